// What the auction installs in active routers. Source: Carrera Erazo (1999), section 7.3.2.
#pragma once

#include "workloads/software/auction/ledger.hpp"

namespace linkwave::active {

/// Refuses a bid that is below the price that the server last reported.
class bid_filter : public routine {
 public:
  explicit bid_filter(const auction_rules& rules) : rules_(rules), prices_(rules.items) {}

 private:
  bool intercepts(const packet& message) const override { return message.label == new_bid; }
  void receive(node& here, const packet& message) override;
  void learn_prices(const packet& update);

  const auction_rules& rules_;
  std::vector<std::uint64_t> prices_;
};

/// Sells its share of the items, and sends requests for the others on to their routers.
class item_partition : public routine {
 public:
  item_partition(const auction_rules& rules, ledger& audit, std::vector<address> routers)
      : rules_(rules), ledger_(audit), routers_(std::move(routers)), lots_(rules.items) {}

  const lot& item(std::uint32_t number) const { return lots_[number]; }

 private:
  bool intercepts(const packet& message) const override { return message.label <= new_query; }
  void receive(node& here, const packet& request) override;

  const auction_rules& rules_;
  ledger& ledger_;
  std::vector<address> routers_;
  std::vector<lot> lots_;
};

/// The items as a network memory's contents. Packet p of n has every nth item from p.
class circulating_lots : public memory_contents {
 public:
  circulating_lots(const auction_rules& rules, ledger& audit) : rules_(rules), ledger_(audit) {}

  const lot& final_item(const network_memory& memory, std::uint32_t number) const;

 private:
  std::uint32_t packets() const { return rules_.memory.packets; }
  std::uint32_t items_in(std::uint32_t number) const {
    return divide_up(rules_.items - number, packets());
  }

  std::any initial_data(std::uint32_t number) const override {
    return std::vector<lot>(items_in(number));
  }
  std::uint32_t data_bytes(std::uint32_t number) const override {
    return items_in(number) * static_cast<std::uint32_t>(rules_.item_size.value);
  }
  bool is_request(const packet& message) const override { return message.label <= new_query; }
  std::uint32_t packet_for(const packet& request) const override {
    return request.subject % packets();
  }
  sim_time handling_time(const packet& request) const override {
    return is_bid(request) ? rules_.update_time : rules_.read_time;
  }
  packet serve(const packet& request, std::any& data, address router) override;

  const auction_rules& rules_;
  ledger& ledger_;
};

}  // namespace linkwave::active
