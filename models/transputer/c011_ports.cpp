#include "models/transputer/c011_ports.hpp"

namespace linkwave {

c011_ports::c011_ports(component& owner, link_port& link)
    : IAck(owner, "IAck", "The far end has taken the byte", probe_view::shown),
      Q(owner, "Q", "The byte received", probe_view::shown),
      QValid(owner, "QValid", "Q holds a byte", probe_view::shown),
      engine_(make_link_engine(owner, link, *this)),
      i_release_(link.settings().bits(c011_release_bits)),
      q_release_(link.settings().bits(handshake_bits{}.take_to_acknowledge)) {
  IAck.power_up();
  Q.power_up();
  QValid.power_up();
  owner.spawn_thread("follow_i_valid", [this] {
    if (IValid.size() > 0) follow_i_valid();
  });
  owner.spawn_thread("follow_q_ack", [this] {
    if (QAck.size() > 0) follow_q_ack();
  });
}

void c011_ports::follow_i_valid() {
  for (;;) {
    if (!IValid->read()) sc_core::wait(IValid->posedge_event());
    const std::uint8_t byte = I->read();
    engine_->send({&byte, 1, kernel_time()});
    sc_core::wait(IValid->negedge_event());
    IAck.drive(false, kernel_time() + i_release_);
  }
}

void c011_ports::byte_waiting(std::uint8_t byte, sim_time time) {
  Q.drive(byte, time);
  if (q_port_is_free_) return QValid.drive(true, time);
  held_back_ = time;
}

void c011_ports::follow_q_ack() {
  for (;;) {
    sc_core::wait(QAck->posedge_event());
    q_port_is_free_ = false;
    if (QValid.read()) engine_->receive({nullptr, 1, kernel_time()});
    sc_core::wait(QAck->negedge_event());
    q_port_is_free_ = true;
    if (held_back_ != never) QValid.drive(true, std::exchange(held_back_, never));
  }
}

}  // namespace linkwave
