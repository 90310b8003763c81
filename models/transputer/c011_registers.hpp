// Mode 2 of the IMS C011. By RS1 and RS0 its registers are input data, output data, input status
// and output status. Bit 0 of a status is its flag, and bit 1 enables its interrupt.
#pragma once

#include "models/transputer/link_engine.hpp"
#include "models/transputer/polled_stream.hpp"

namespace linkwave {

class c011_registers : io_protocol::forward, no_calls {
 public:
  enum offset : std::uint8_t { input_data, output_data, input_status, output_status };

  c011_registers(component& owner, link_port& link, std::uint16_t base, sim_time access_time);

  target_socket<io_protocol> bus{"bus", *this};
  initiator_socket<irq_protocol> input_int{"input_int", *this};
  initiator_socket<irq_protocol> output_int{"output_int", *this};

 private:
  port_range decoded() const override { return {base_, base_ + std::uint32_t{output_status}}; }
  sim_time in(std::uint16_t port, std::uint32_t& value, sim_time now) override;
  sim_time out(std::uint16_t port, std::uint32_t value, sim_time now) override;
  sim_time in_block(std::uint16_t port, const polled_block& block, polling_cost cost,
                    sim_time now) override;
  sim_time out_block(std::uint16_t port, const polled_block& block, polling_cost cost,
                     sim_time now) override;
  void update_interrupts();

  std::uint16_t base_;
  polled_stream flags_;
  std::unique_ptr<byte_stream> engine_;
  bool input_enabled_ = false;
  bool output_enabled_ = false;
};

}  // namespace linkwave
