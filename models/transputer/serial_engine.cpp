#include "models/transputer/serial_engine.hpp"

#include "models/kernel/scheduling.hpp"

namespace linkwave {

serial_engine::serial_engine(component& owner, link_port& port, stream_host& host,
                             const link_timing& timing)
    : stepwise_stream(host), port_(port), timing_(timing) {
  owner.spawn_thread((port.basename() + std::string("_receiver")).c_str(), [this] { listen(); });
}

void serial_engine::put(std::uint8_t byte, sim_time time) {
  transmit(0b11U | unsigned{byte} << 2U, timing_.packet, time + timing_.offer_to_packet);
}

void serial_engine::take(sim_time time) {
  transmit(0b01U, timing_.acknowledge, time + timing_.take_to_acknowledge);
}

void serial_engine::transmit(unsigned bits, sim_time duration, sim_time ready) {
  const sim_time start = std::max(ready, line_free_at_);
  line_free_at_ = start + duration;
  bool level = false;
  for (sim_time time = start; time < line_free_at_; time += timing_.bit, bits >>= 1U) {
    if (level != ((bits & 1U) != 0)) port_.out.drive(level = !level, time);
  }
}

bool serial_engine::sample(sim_time time) {
  synchronize(time + timing_.bit / 2, turn::any);
  return port_.in->read();
}

void serial_engine::listen() {
  while (port_.in.size() > 0) {
    sc_core::wait(port_.in->posedge_event());
    const sim_time start = kernel_time();
    if (!sample(start + timing_.bit)) {
      acknowledged(start + timing_.acknowledge + timing_.acknowledge_to_host);
      continue;
    }
    unsigned byte = 0;
    for (unsigned i = 0; i < 8; ++i) byte |= (sample(start + timing_.bit * (2 + i)) ? 1U : 0U) << i;
    arrived(static_cast<std::uint8_t>(byte), start + timing_.packet + timing_.packet_to_host);
  }
}

}  // namespace linkwave
