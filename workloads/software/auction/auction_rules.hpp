// The settings and messages of an English auction, which all its routines share.
// Source: Carrera Erazo (1999), section 7.3, and Tables 7.1 and 7.2.
#pragma once

#include "models/core/site.hpp"
#include "workloads/software/active/network_memory.hpp"

namespace linkwave::active {

enum class auction_scheme : std::uint8_t {
  sequential,
  distributed,
  update,
  filter,
  partitioned,
  network_memory,
};

struct auction_rules {
  auction_scheme scheme = auction_scheme::network_memory;
  std::uint32_t buyers = 512;
  std::uint32_t bids = 1024;
  std::uint32_t items = 64;
  byte_count item_size = bytes(32);
  byte_count message_size = bytes(256);
  percentage raises{25};
  percentage skew;
  percentage queries;
  std::uint32_t processors = 4;
  std::uint32_t update_after = 200;
  sim_time service_time = 200us;
  sim_time update_time = 100us;
  sim_time read_time = 100us;
  sim_time timeout = 10s;
  network_memory::config memory;

  void declare(parameter_list& parameters);
  void check(const site& where) const;

  std::uint32_t message_bytes() const { return static_cast<std::uint32_t>(message_size.value); }
};

/// A request's `subject` is its item. `words[0]` names its buyer and is echoed in the reply, and
/// `words[1]` is the offer, or in a reply the item's price.
enum auction_label : std::uint8_t {
  new_bid,
  new_query,
  screened_bid,  ///< a router has let it through, or sent it on to the item's router
  screened_query,
  bid_accepted,
  bid_refused,   ///< also the answer to a query
  redirection,   ///< `words[1]` is the address to use from now on
  price_update,  ///< `body` has all prices, or else `words[1]` has that of `subject`
  client_finished,
  client_dismissed,
};

inline bool is_bid(const packet& request) {
  return request.label == new_bid || request.label == screened_bid;
}

inline packet reply_to(const packet& request, address from, auction_label label,
                       std::uint64_t word) {
  return {from, request.source, request.bytes, label, request.subject, {request.words[0], word}};
}

}  // namespace linkwave::active
