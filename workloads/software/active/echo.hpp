// Each client sends requests at a steady rate, and the server returns them. Lost ones stay lost.
#pragma once

#include <deque>
#include <optional>

#include "models/core/durations.hpp"
#include "models/core/site.hpp"
#include "models/protocols/active_node.hpp"

namespace linkwave::active {

class echo : public application, routine {
 public:
  struct config {
    std::uint32_t requests = 1000;
    byte_count size = bytes(256);
    sim_time interval = 1ms;
    sim_time service_time{};

    void declare(parameter_list& parameters);
  };

  echo(const config& settings, const site& where) : config_(checked(settings, where)) {}
  void deploy(std::span<node* const> nodes) override;

 private:
  class caller : public routine {
   public:
    explicit caller(echo& owner) : echo_(owner) {}

   private:
    sim_time next_alarm() const override {
      return sent_ == echo_.config_.requests ? never : echo_.config_.interval * sent_;
    }
    void wake(node& here) override;
    void receive(node& here, const packet& reply) override;

    echo& echo_;
    std::uint32_t sent_ = 0;
  };

  /// As the server.
  void receive(node& here, const packet& request) override;

  config config_;
  address server_ = 0;
  std::deque<caller> callers_;
  std::optional<counter> replies_;
  std::optional<time_distribution> latency_;
};

}  // namespace linkwave::active
