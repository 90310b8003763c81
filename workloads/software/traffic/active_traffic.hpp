// Traffic among the clients and servers of an active network. A message is one packet, and one that
// is dropped stays lost.
#pragma once

#include <deque>

#include "models/protocols/active_node.hpp"
#include "workloads/software/traffic/generator.hpp"

namespace linkwave::traffic {

class active_traffic : public form<active::application> {
 public:
  active_traffic(const settings& chosen, std::uint64_t seed) : chosen_(chosen), seed_(seed) {}
  void deploy(std::span<active::node* const> nodes) override;

 private:
  class endpoint : public active::routine {
   public:
    endpoint(active_traffic& whole, std::uint32_t number) : whole_(whole), number_(number) {}

   private:
    sim_time next_alarm() const override { return whole_.load_->upcoming(number_).made_at; }
    void wake(active::node& here) override;
    void receive(active::node& here, const active::packet& message) override;

    active_traffic& whole_;
    std::uint32_t number_;
  };

  settings chosen_;
  std::uint64_t seed_;
  std::vector<active::node*> hosts_;  // by their numbers in the pattern
  std::deque<endpoint> endpoints_;
};

}  // namespace linkwave::traffic
