#include "models/transputer/ims_c004.hpp"

#include <fmt/core.h>

namespace linkwave {
namespace {

/// By command, with its first byte.
constexpr std::array<std::size_t, 7> command_lengths{3, 3, 2, 1, 1, 2, 3};
constexpr std::uint32_t connected_bit = 0x80;

}  // namespace

void ims_c004::config::check(const site& where) const {
  link.check();
  if (where.size_of("link") > c004_links) throw value_error("a C004 has only 32 links");
}

std::vector<port_spec> ims_c004::ports() {
  return {link_port_spec("link", "The links that it switches", port_arity::array),
          link_port_spec("config", "The configuration link")};
}

ims_c004::ims_c004(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : component(name),
      config_link(*this, "config", checked(settings, where).link),
      switch_(*this, "link", c004_links, settings.link, settings.link.bits(c004_delay_bits)),
      engine_(make_link_engine(*this, config_link, *this)) {
  engine_->receive({&latest_, 1});
}

void ims_c004::end_of_elaboration() {
  if (Reset.size() == 0) return;
  spawn_method("reset", Reset->posedge_event(), [this] {
    command_bytes_ = 0;
    disconnect_all(kernel_time());
  });
}

[[gnu::flatten]] void ims_c004::received(sim_time time) {
  command_[command_bytes_++] = latest_;
  if (Reset.size() > 0 && Reset->read()) {
    command_bytes_ = 0;
  } else if (command_[0] >= command_lengths.size() ||
             command_bytes_ == command_lengths[command_[0]]) {
    command_bytes_ = 0;
    obey(command_, time);
  }
  engine_->receive({&latest_, 1, time});
}

void ims_c004::obey(const switch_command& command, sim_time time) {
  // Its latches hold five bits.
  const std::uint32_t one = command[1] % c004_links;
  const std::uint32_t other = command[2] % c004_links;
  ++commands_;
  switch (static_cast<c004_command>(command[0])) {
    case c004_command::connect_input:
      return switch_.connect(one, other, time);
    case c004_command::connect_links:
      switch_.connect(one, other, time);
      return switch_.connect(other, one, time);
    case c004_command::enquire:
      answer_ = static_cast<std::uint8_t>(switch_.state().selection(one) |
                                          (switch_.state().is_connected(one) ? connected_bit : 0));
      return engine_->send({&answer_, 1, time});
    case c004_command::confirm:
      return;
    case c004_command::reset:
      return disconnect_all(time);
    case c004_command::disconnect_output:
      return switch_.disconnect(one, time);
    case c004_command::disconnect_links:
      switch_.disconnect(one, time);
      return switch_.disconnect(other, time);
  }
  throw module_error(name(), fmt::format("there is no command {}", command[0]));
}

void ims_c004::disconnect_all(sim_time time) {
  for (std::uint32_t output = 0; output < c004_links; ++output) switch_.disconnect(output, time);
}

}  // namespace linkwave
