// Data that circulates among the active routers, in packets that serve as tokens. A request waits
// in the first active router that it meets until its packet passes, so all see one order of
// changes. Source: Carrera Erazo (1999), sections 7.2 and 7.3.2.
#pragma once

#include <deque>
#include <unordered_set>

#include "models/core/statistics.hpp"
#include "workloads/software/active/circulation.hpp"

namespace linkwave::active {

/// What an application keeps in the memory, and how it reads and updates that.
class memory_contents {
 public:
  virtual ~memory_contents() = default;

  virtual std::any initial_data(std::uint32_t number) const = 0;
  virtual std::uint32_t data_bytes(std::uint32_t number) const = 0;
  /// A request with the source and `words[0]` of one that waits is taken for its repeat.
  virtual bool is_request(const packet& message) const = 0;
  virtual std::uint32_t packet_for(const packet& request) const = 0;
  /// The router's time to take a request in.
  virtual sim_time handling_time(const packet& request) const = 0;
  /// Reads or updates the data, and returns the reply.
  virtual packet serve(const packet& request, std::any& data, address router) = 0;
};

class network_memory {
 public:
  struct config {
    std::uint32_t packets = 4;
    sim_time forward_time = 100us;
    sim_time reply_time = 50us;
    sim_time timeout = 10s;
  };

  /// Installs its routine in each router of the ring. `owner` starts it, and gets it back.
  network_memory(const config& settings, memory_contents& contents, std::span<node* const> ring,
                 node& owner);

  // For the owner's routine to call.
  void start(node& here);
  /// Asks the first router to send each packet home as it passes.
  void end(node& here);
  /// Returns whether the packet was the memory's own.
  bool receive(node& here, const packet& message);
  sim_time next_alarm() const { return std::min(ends_.next_alarm(), repeat_end_at_); }
  void wake(node& here);

  /// A packet's data once it is home, and else null.
  const std::any* final_data(std::uint32_t number) const { return returned_.at(number).get(); }

 private:
  struct waiting_requests {
    std::vector<packet> in_order;
    std::unordered_set<std::uint64_t> names;
  };

  class member : public routine {
   public:
    member(network_memory& memory, address next)
        : memory_(memory), next_(next), waiting_(memory.config_.packets) {}

   private:
    bool intercepts(const packet& message) const override {
      return memory_.contents_.is_request(message);
    }
    bool is_expected(const packet& message) const override {
      return message.label >= memory_packet;
    }
    void receive(node& here, const packet& message) override;
    void hold(node& here, const packet& request);
    void forward(node& here, packet token);
    sim_time next_alarm() const override { return hops_.next_alarm(); }
    void wake(node& here) override { hops_.send_again(here); }

    network_memory& memory_;
    address next_;
    circulation hops_{memory_.config_.packets, memory_.config_.timeout};
    std::vector<waiting_requests> waiting_;  // by memory packet
  };

  void count_hop(const packet& token, address router);

  config config_;
  memory_contents& contents_;
  std::vector<address> ring_;
  address owner_;
  std::deque<member> members_;
  circulation ends_{config_.packets, config_.timeout};
  sim_time repeat_end_at_ = never;
  std::vector<std::shared_ptr<const std::any>> returned_;
  std::vector<std::uint64_t> hops_made_;

  counter laps_;
  formula lap_rate_;
};

}  // namespace linkwave::active
