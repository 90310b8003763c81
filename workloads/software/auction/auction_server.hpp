// The auction's server. It decides bids itself, on one processor or several, and may keep the
// routers' filters up to date. Where routers decide, it sends each client to its nearest one.
// Source: Carrera Erazo (1999), section 7.3.2.
#pragma once

#include <map>
#include <set>

#include "workloads/software/auction/ledger.hpp"

namespace linkwave::active {

class auction_server : public routine {
 public:
  struct plan {
    std::size_t clients = 0;
    std::vector<address> filters;
    std::map<address, address> redirections;  ///< by client
    network_memory* memory = nullptr;
  };

  auction_server(const auction_rules& rules, ledger& audit, plan given, instruments& owner);

  const lot& item(std::uint32_t number) const { return lots_[number]; }

 private:
  std::uint32_t processors() const override {
    return rules_.scheme == auction_scheme::distributed ? rules_.processors : 1;
  }
  std::uint32_t processor_for(const packet& message) const override {
    return message.subject % processors();
  }
  void start(node& here) override;
  void receive(node& here, const packet& message) override;
  sim_time next_alarm() const override {
    return plan_.memory == nullptr ? never : plan_.memory->next_alarm();
  }
  void wake(node& here) override { plan_.memory->wake(here); }

  void decide(node& here, const packet& request);
  void update_filters(node& here, packet update);
  void dismiss(node& here, const packet& message);

  const auction_rules& rules_;
  ledger& ledger_;
  plan plan_;
  std::vector<lot> lots_;
  std::uint32_t refused_ = 0;  // since the last update
  std::set<address> finished_;

  counter decided_;
  counter updates_;
};

}  // namespace linkwave::active
