// An i486 DX2-66 as software sees it: operations, port I/O and interrupts. Its cache and write
// buffers are the usual modules, on its memory port. Left out: instruction decoding, the pipeline,
// and the memory traffic of the system's own code.
// Sources: Intel's clock counts for real mode; Alves da Silva (1996), section 5.1.1.1.
#pragma once

#include <deque>

#include "models/cpu/processor_core.hpp"
#include "models/kernel/scheduling.hpp"
#include "models/protocols/node.hpp"

namespace linkwave {

class i486 : public processor_core, computer, interrupt_protocol::backward, no_calls {
 public:
  struct config {
    processor_core::config core{.clock = megahertz(66)};
    byte_count ram = mebibytes(4);
    delay in_time = cycles(14);
    delay out_time = cycles(16);
    delay interrupt_time = cycles(26);
    delay return_time = cycles(15);

    void declare(parameter_list& parameters);
  };

  /// `where` gives the size of the port array `io`.
  i486(const sc_core::sc_module_name& name, const config& settings, const site& where);
  static std::vector<port_spec> ports();
  std::vector<unused_parameter> unused() const override;

  target_socket<node_protocol> software{"software", *this};
  std::deque<initiator_socket<io_protocol>> io;
  initiator_socket<interrupt_protocol> intr{"intr", *this};

 private:
  void end_of_elaboration() override;
  void expect_node(std::uint32_t number) override;
  void boot(const assignment& task, bool counts) override;
  void switch_to(privilege level) override;
  sim_time now() const override { return now_; }
  sim_time time_of(const delay& duration) override;
  byte_count ram() const override { return ram_; }

  void execute(std::span<const operation> batch) override;
  void spend(sim_time duration) override;
  void interact(const operation& next) override;
  void rest() override;

  std::uint32_t in(std::uint16_t port) override;
  void out(std::uint16_t port, std::uint32_t value) override;
  void in_block(std::uint16_t port, const polled_block& block) override;
  void out_block(std::uint16_t port, const polled_block& block) override;
  io_protocol::forward& begin_access(std::uint16_t port);
  void prepare_for_access();

  unsigned halt() override;
  void end_interrupt() override;
  void raised(sim_time time) override;
  bool sleep_until(sim_time limit);
  unsigned enter_interrupt();
  void advance_to(sim_time time);

  byte_count ram_;
  bool has_cycles_ = false;
  sim_time in_time_;
  sim_time out_time_;
  sim_time interrupt_time_;
  sim_time return_time_;
  std::vector<std::pair<port_range, io_protocol::forward*>> devices_;
  privilege level_ = privilege::user;
  bool may_hold_writes_ = false;
  bool counts_ = false;
  bool asleep_ = false;
  wakeup wakeup_;
  counter accesses_{*this, "port_accesses", "accesses", "INs and OUTs, with one for each byte"};
};

}  // namespace linkwave
