// A link module of a Nó// board: a C011 in mode 1, and the logic that shakes hands with it for the
// processor. That logic answers each edge at once. At transaction level it therefore needs no pins,
// and drives the chip's link engine directly. Source: Alves da Silva (1996), section 5.1.1.6.
#pragma once

#include "models/core/statistics.hpp"
#include "models/transputer/ims_c011.hpp"

namespace linkwave {

/// What the boards have in common.
struct board_settings {
  link_settings link;
  sim_time status_time = 720ns;
  sim_time read_time = 720ns;
  sim_time write_time = 720ns;
  sim_time signal_time = 720ns;
  std::uint32_t handshake_bits = 0;

  void declare(parameter_list& parameters);
  void check(const site& /*where*/) const { link.check(); }
};

class link_module : public component {
 public:
  /// The handshake is padded for a circuit through so many C004s.
  link_module(const sc_core::sc_module_name& name, const board_settings& settings,
              unsigned crossings);
  ~link_module() override;

  link_port& link() { return chip_ ? chip_->link : bare_link_.value(); }
  polled_stream& flags() { return flags_; }

  /// The data port, and the status port after it.
  sim_time in(bool is_status, std::uint32_t& value, sim_time now);
  sim_time in_block(const polled_block& block, polling_cost cost, sim_time now);
  sim_time out_block(const polled_block& block, polling_cost cost, sim_time now);

  std::vector<std::string> unfinished() const override;

 private:
  enum class activity : std::uint8_t { idle, sending, receiving };

  polled_stream flags_;
  std::optional<ims_c011> chip_;
  std::optional<link_port> bare_link_;
  std::unique_ptr<byte_stream> stream_;
  std::uint64_t unsent_ = 0;
  counter bytes_sent_{*this, "bytes_sent", "bytes", "Bytes sent in blocks"};
  counter bytes_received_{*this, "bytes_received", "bytes", "Bytes received in blocks"};
  probe state_probe_{*this,
                     "state",
                     {"idle", "send", "receive"},
                     "The polling loop that the processor is in",
                     probe_view::shown};
};

}  // namespace linkwave
