// What both boards of Nó// have: a slot on the PC-AT bus, and module 0, the link to the crossbar.
// Source: Alves da Silva (1996), section 5.1.1.6.
#pragma once

#include <fmt/core.h>

#include "models/protocols/board.hpp"
#include "models/transputer/link_module.hpp"

namespace linkwave {

class interface_board : public component, protected io_protocol::forward, protected no_calls {
 public:
  link_port& link() { return link_.port; }
  target_socket<io_protocol> bus{"bus", *this};

 protected:
  interface_board(const sc_core::sc_module_name& name, const board_settings& settings)
      : component(name), settings_(settings) {}

  static std::vector<port_spec> ports_with(std::vector<port_spec> own) {
    own.push_back(target_port<io_protocol>("bus", "Ports 0x300 to 0x37f"));
    own.push_back(link_port_spec("link", "Module 0, to the crossbar"));
    return own;
  }

  /// The module whose data port this is.
  virtual link_module& module_at(std::uint16_t port) {
    if (port != board_port::link_data) no_such_port(port);
    return module_0_;
  }

  port_range decoded() const final { return {board_port::first, board_port::last}; }
  void expect_node(std::uint32_t number) override {
    expect_place("link of the crossbar", number, link().far_number().value_or(number));
  }
  void expect_place(const char* what, std::uint32_t expected, std::uint32_t actual) const {
    if (expected == actual) return;
    throw module_error(name(), fmt::format("it must be wired to number {}, and not {}, as its {}",
                                           expected, actual, what));
  }

  sim_time in(std::uint16_t port, std::uint32_t& value, sim_time now) override {
    return module_at(port & 0xfffeU).in((port & 1U) != 0, value, now);
  }
  sim_time out(std::uint16_t port, std::uint32_t value, sim_time now) override {
    return module_at(port).flags().write(value, now);
  }
  [[gnu::flatten]] sim_time in_block(std::uint16_t port, const polled_block& block,
                                     polling_cost cost, sim_time now) final {
    return module_at(port).in_block(block, cost, now);
  }
  [[gnu::flatten]] sim_time out_block(std::uint16_t port, const polled_block& block,
                                      polling_cost cost, sim_time now) final {
    return module_at(port).out_block(block, cost, now);
  }

  board_settings settings_;
  link_module module_0_{"module0", settings_, 1};

 private:
  link_connector link_{"link", module_0_.link()};
};

}  // namespace linkwave
