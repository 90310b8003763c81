#include "workloads/software/crux/crossbar_driver.hpp"

#include <bit>

#include "models/protocols/board.hpp"

namespace linkwave::crux {

crossbar_driver::crossbar_driver(instruments& owner, disconnect_command disconnects)
    : disconnects_(disconnects),
      bytes_(owner, "crossbar.configuration_bytes", "bytes", "Bytes on the configuration link"),
      in_use_(owner, "crossbar.utilization", "Share of time that at least one circuit is held"),
      circuits_probe_(owner, "circuits", probe_style::level, "Circuits held", probe_view::shown) {
  in_use_.about->headline = "crossbar_utilization";
}

void crossbar_driver::start(computer& cpu, std::uint32_t links) {
  cpu_ = &cpu;
  layout_ = clos_layout(links);
  spines_in_use_.resize(layout_.leaves());
  spine_of_.resize(links);
}

void crossbar_driver::CB_Conecta(std::uint32_t one, std::uint32_t other) {
  const std::uint32_t taken =
      spines_in_use_[layout_.leaf_of(one)] | spines_in_use_[layout_.leaf_of(other)];
  spine_of_[one] = spine_of_[other] = static_cast<std::uint32_t>(std::countr_one(taken));
  configure(c004_command::connect_links, one, other);
  if (circuits_++ == 0) in_use_since_ = cpu_->now();
  circuits_probe_.set(cpu_->now(), circuits_);
}

void crossbar_driver::CB_Desconecta(std::uint32_t one, std::uint32_t other) {
  configure(c004_command::disconnect_links, one, other);
  if (--circuits_ == 0) in_use_.add(in_use_since_, cpu_->now());
  circuits_probe_.set(cpu_->now(), circuits_);
}

void crossbar_driver::configure(c004_command command, std::uint32_t one, std::uint32_t other) {
  if (layout_.leaf_of(one) == layout_.leaf_of(other)) {
    return instruct(layout_.leaf_of(one), command, layout_.link_of(one), layout_.link_of(other));
  }
  const std::uint32_t spine = spine_of_[one];
  for (const std::uint32_t end : {one, other}) {
    spines_in_use_[layout_.leaf_of(end)] ^= 1U << spine;
    instruct(layout_.leaf_of(end), command, layout_.link_of(end), layout_.link_to(spine));
  }
  instruct(layout_.leaves() + spine, command, layout_.leaf_of(one), layout_.leaf_of(other));
}

void crossbar_driver::instruct(std::uint32_t chip, c004_command command, std::uint32_t one,
                               std::uint32_t other) {
  if (std::exchange(selected_chip_, chip) != chip) cpu_->out(board_port::config_chip, chip);
  const auto code = static_cast<std::uint8_t>(command);
  if (command == c004_command::disconnect_links && disconnects_ == disconnect_command::free) {
    return cpu_->out(board_port::config_at_once, code | one << 8U | other << 16U);
  }
  const std::array message{code, static_cast<std::uint8_t>(one), static_cast<std::uint8_t>(other),
                           static_cast<std::uint8_t>(c004_command::confirm)};
  cpu_->out_block(board_port::config_data, {message.data(), nullptr, message.size()});
  bytes_ += message.size();
}

}  // namespace linkwave::crux
