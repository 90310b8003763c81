// The 8259A interrupt controller, in fully nested mode: input 0 has the highest priority, and an
// interrupt in service blocks its own level and lower ones until its end-of-interrupt command.
// Left out: the initialization words, rotation and a second, cascaded controller.
// Source: Intel, 8259A data sheet.
#pragma once

#include <array>
#include <deque>

#include "models/core/statistics.hpp"
#include "models/kernel/component.hpp"
#include "models/protocols/io.hpp"

namespace linkwave {

class i8259 : public component, io_protocol::forward, interrupt_protocol::forward {
 public:
  struct config {
    sim_time access_time = 720ns;

    void declare(parameter_list& parameters);
    static void check(const site& where);
  };

  i8259(const sc_core::sc_module_name& name, const config& settings, const site& where = {});
  static std::vector<port_spec> ports();

  target_socket<irq_protocol>& irq(std::size_t level) { return inputs_.at(level).socket; }
  target_socket<io_protocol> bus{"bus", *this};
  target_socket<interrupt_protocol> cpu{"cpu", *this};

 private:
  static constexpr unsigned levels = 8;

  struct input : irq_protocol::forward {
    input(i8259& owner, unsigned index)
        : controller(owner), number(index), socket(socket_name("irq", index), *this) {}
    void request(sim_time from) override { controller.request(number, from); }
    unsigned level() const override { return number; }

    i8259& controller;
    unsigned number;
    target_socket<irq_protocol> socket;
  };

  port_range decoded() const override { return {pic_port::command, pic_port::mask}; }
  sim_time in(std::uint16_t port, std::uint32_t& value, sim_time now) override;
  sim_time out(std::uint16_t port, std::uint32_t value, sim_time now) override;
  sim_time raised_at() const override;
  unsigned acknowledge(sim_time now) override;
  void request(unsigned level, sim_time from);
  /// The requests that are neither masked nor blocked, a bit each.
  unsigned eligible() const;

  config config_;
  std::array<sim_time, levels> from_{};
  unsigned requested_ = 0;  // now or later
  unsigned in_service_ = 0;
  unsigned masked_ = 0;
  bool shows_in_service_ = false;
  std::deque<input> inputs_;
  counter interrupts_{*this, "interrupts", "interrupts", "Interrupts acknowledged"};
};

}  // namespace linkwave
