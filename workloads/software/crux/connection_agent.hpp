// The two lower layers of a node's microkernel: it asks the control node for connections and for
// nodes, and takes the calls that the control node puts through.
// Source: Alves da Silva (1996), sections 5.2.3, 6.1 and 7.5.1.
#pragma once

#include <functional>

#include "models/core/probe.hpp"
#include "models/core/statistics.hpp"
#include "models/protocols/node.hpp"
#include "workloads/software/crux/protocol.hpp"

namespace linkwave::crux {

struct kernel_costs {
  sim_time system_call = 100ns;
  sim_time message_call = 1us;
  sim_time disconnect = 1us;

  void declare(parameter_list& parameters);
};

class connection_agent {
 public:
  struct connection {
    std::uint16_t peer;
    /// The control node has named the peer, which is not how a node's own call ends.
    bool was_called;
  };

  connection_agent(instruments& owner, protocol_settings protocol, kernel_costs costs);
  void start(computer& cpu);
  computer& cpu() const { return *cpu_; }
  const protocol_settings& protocol() const { return protocol_; }

  /// These bracket a call from user code.
  void enter_kernel();
  void leave_kernel();

  connection Connect(request wish);
  /// Sleeps, without asking, until the control node connects this node. Returns the caller.
  std::uint16_t await_call();
  void Disconnect();
  /// These return the node, or `no_node`.
  std::uint16_t Allocate(std::uint16_t node) { return ask({service::allocate, node}); }
  void Deallocate() { ask({service::deallocate}); }

  /// Under the forced policy: moves the data of a call that comes while the node does other things.
  std::function<void(std::uint16_t caller)> on_call;
  void interrupted(unsigned irq) { take_call(word_behind(irq)); }

 private:
  enum class step : std::uint8_t { user, asking, connected, releasing };

  std::uint16_t ask(request wish);
  word W_SendReceive(request wish);
  void INTRtc();
  word next_word() { return word_behind(cpu_->halt()); }
  word word_behind(unsigned irq);
  std::uint16_t await_connection(word announcement);
  void take_call(word announcement);
  void show(step next) const {
    if (step_probe_.enabled()) step_probe_.set(cpu_->now(), next);
  }

  protocol_settings protocol_;
  kernel_costs costs_;
  computer* cpu_ = nullptr;
  mean_cycles wait_;
  probe step_probe_;
};

}  // namespace linkwave::crux
