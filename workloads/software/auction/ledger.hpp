// The one place where a bid is accepted, and an audit that sees every such decision, wherever in
// the network it is made.
#pragma once

#include <fmt/core.h>

#include <vector>

#include "workloads/software/auction/auction_rules.hpp"

namespace linkwave::active {

/// An item's state.
struct lot {
  std::uint64_t price = 0;
  address client = 0;
  std::uint64_t request = 0;  ///< `words[0]` of the leading bid

  bool operator==(const lot&) const = default;
};

class ledger {
 public:
  explicit ledger(std::uint32_t items) : highest_(items) {}

  /// Decides a bid or answers a query, from one copy of the item, and returns the reply.
  packet decide(const packet& request, lot& item, address decider) {
    const lot offer{request.words[1], request.source, request.words[0]};
    if (is_bid(request) && offer.price > item.price) record(request.subject, item = offer);
    // A bid whose reply was lost comes again, and may still lead.
    const bool leads = is_bid(request) && item == offer;
    return reply_to(request, decider, leads ? bid_accepted : bid_refused, item.price);
  }

  /// Throws unless this is the highest bid that was accepted.
  void check_final(std::uint32_t item, const lot& sold) const {
    if (sold == highest_[item]) return;
    throw std::runtime_error(
        fmt::format("auction: item {} ends at {}, and a bid of {} was accepted", item, sold.price,
                    highest_[item].price));
  }

  std::uint64_t accepted() const { return accepted_; }

 private:
  void record(std::uint32_t item, const lot& accepted) {
    if (accepted.price <= highest_[item].price) {
      throw std::runtime_error(
          fmt::format("auction: a bid of {} for item {} is accepted after one of {}",
                      accepted.price, item, highest_[item].price));
    }
    highest_[item] = accepted;
    ++accepted_;
  }

  std::vector<lot> highest_;
  std::uint64_t accepted_ = 0;
};

}  // namespace linkwave::active
