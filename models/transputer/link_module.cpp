#include "models/transputer/link_module.hpp"

#include <fmt/core.h>

#include "models/transputer/link_switch.hpp"

namespace linkwave {
namespace {

/// The host's side of mode 1's two handshakes.
class handshake_logic : public stepwise_stream {
 public:
  handshake_logic(component& owner, c011_ports& chip, stream_host& host)
      : stepwise_stream(host),
        i_(owner, "I", "The byte to send"),
        i_valid_(owner, "IValid", "I holds a byte", probe_view::shown),
        q_ack_(owner, "QAck", "The processor has read Q", probe_view::shown) {
    i_.power_up();
    i_valid_.power_up();
    q_ack_.power_up();
    chip.I(i_);
    chip.IValid(i_valid_);
    chip.QAck(q_ack_);
    owner.spawn_method("follow_i_ack", chip.IAck.value_changed_event(), [this, &chip] {
      if (!chip.IAck.read()) return acknowledged(kernel_time());
      i_valid_.drive(false, kernel_time());
    });
    owner.spawn_method("follow_q_valid", chip.QValid.value_changed_event(), [this, &chip] {
      if (chip.QValid.read()) return arrived(chip.Q.read(), kernel_time());
      q_ack_.drive(false, kernel_time());
    });
  }

 private:
  void put(std::uint8_t byte, sim_time time) override {
    i_.drive(byte, time);
    i_valid_.drive(true, time);
  }
  void take(sim_time time) override { q_ack_.drive(true, time); }

  output_pin<std::uint8_t> i_;
  output_pin<bool> i_valid_;
  output_pin<bool> q_ack_;
};

/// The output is ready again only when IAck has fallen.
constexpr handshake_bits whole_handshake{
    .acknowledge_to_host = handshake_bits{}.acknowledge_to_host + c011_release_bits};

polled_stream::timing timing_for(const board_settings& board, unsigned crossings) {
  const link_timing chip(board.link, whole_handshake);
  const sim_time switches = board.link.bits(c004_delay_bits) * crossings;
  const sim_time homeward = chip.homeward() + switches;
  const sim_time natural = chip.outward() + switches + homeward;
  return {board.status_time, board.read_time, board.write_time,
          std::max(board.link.bits(board.handshake_bits), natural) - natural, homeward};
}

}  // namespace

void board_settings::declare(parameter_list& parameters) {
  link.declare(parameters);
  parameters.add("status_time", status_time, "A bus cycle that reads a flag, or selects a chip");
  parameters.add("read_time", read_time, "A bus cycle that reads data");
  parameters.add("write_time", write_time, "A bus cycle that writes data");
  parameters.add("signal_time", signal_time, "A bus cycle that pulses an interrupt line");
  parameters.add("handshake_bits", handshake_bits, 0, 10'000,
                 "A byte's handshake is padded to at least so many bit times");
}

link_module::link_module(const sc_core::sc_module_name& name, const board_settings& settings,
                         unsigned crossings)
    : component(name), flags_(timing_for(settings, crossings)) {
  if (settings.link.level == link_level::pin) {
    chip_.emplace("c011", ims_c011::config{settings.link});
    stream_ = std::make_unique<handshake_logic>(*this, chip_->pins(), flags_);
  } else {
    bare_link_.emplace(*this, "link", settings.link);
    stream_ = make_link_engine(*this, *bare_link_, flags_, whole_handshake);
  }
  flags_.drive(*stream_);
}

link_module::~link_module() = default;

sim_time link_module::in(bool is_status, std::uint32_t& value, sim_time now) {
  if (!is_status) return flags_.read(value, now);
  now = flags_.await_status(now);
  value =
      (flags_.input_present_at() <= now ? 1U : 0U) | (flags_.output_ready_at() <= now ? 2U : 0U);
  return now;
}

sim_time link_module::in_block(const polled_block& block, polling_cost cost, sim_time now) {
  state_probe_.set(now, activity::receiving);
  now = flags_.read_block(block, cost, now);
  state_probe_.set(now, activity::idle);
  bytes_received_ += block.length;
  return now;
}

sim_time link_module::out_block(const polled_block& block, polling_cost cost, sim_time now) {
  state_probe_.set(now, activity::sending);
  unsent_ = block.length;
  now = flags_.write_block(block, cost, now);
  bytes_sent_ += std::exchange(unsent_, 0);
  state_probe_.set(now, activity::idle);
  return now;
}

std::vector<std::string> link_module::unfinished() const {
  if (unsent_ == 0) return {};
  return {fmt::format("the far end does not take a block of {} bytes", unsent_)};
}

}  // namespace linkwave
