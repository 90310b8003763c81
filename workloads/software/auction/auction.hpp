// An English auction with real bids and prices, under six schemes. Every run checks that an item's
// accepted bids rise, and that it is sold for the highest. Source: Carrera Erazo (1999),
// section 7.3.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>

#include "workloads/software/auction/auction_server.hpp"
#include "workloads/software/auction/buyers.hpp"
#include "workloads/software/auction/router_routines.hpp"

namespace linkwave::active {

class auction : public application {
 public:
  using config = auction_rules;

  auction(const config& settings, const site& where)
      : rules_(checked(settings, where)), seed_(where.seed) {}

  void deploy(std::span<node* const> nodes) override;
  std::optional<double> progress() const override;
  void verify() const override;

 private:
  void deploy_routers(std::span<node* const> nodes, node& server, auction_server::plan& plan);
  const lot& sold(std::uint32_t item) const;

  auction_rules rules_;
  std::uint64_t seed_;
  ledger ledger_{rules_.items};
  circulating_lots lots_{rules_, ledger_};
  std::optional<bidding_statistics> statistics_;
  std::optional<network_memory> memory_;
  std::optional<auction_server> server_;
  std::deque<buyers> clients_;
  std::deque<bid_filter> filters_;
  std::deque<item_partition> partitions_;
};

}  // namespace linkwave::active
