// Reliable, ordered messages over any network of datagrams, in the manner of TCP: windows,
// cumulative and delayed acknowledgments that ride on data, and retransmission. Connections need no
// handshake, two messages never share a segment, and the receiver always has room.
#pragma once

#include "models/cluster/reassembly.hpp"
#include "models/cluster/send_window.hpp"
#include "models/core/statistics.hpp"
#include "models/kernel/alarm.hpp"

namespace linkwave::cluster {

class reliable_transport : public component,
                           transport_protocol::forward,
                           datagram_protocol::backward {
 public:
  struct config {
    byte_count header = bytes(40);
    byte_count window = kibibytes(64);
    sim_time ack_delay = 40ms;
    sim_time timeout = 200ms;
    unsigned retries = 15;

    void declare(parameter_list& parameters);
  };

  reliable_transport(const sc_core::sc_module_name& name, const config& settings,
                     const site& where = {});
  static std::vector<port_spec> ports();

  target_socket<transport_protocol> host{"host", *this};
  initiator_socket<datagram_protocol> network{"network", *this};

 private:
  struct connection {
    std::uint32_t peer;
    send_window out;
    reassembly in;
    sim_time acknowledge_by = never;
    sim_time heard_at{};
    sim_time peer_booted{};
    sim_time stamp_offset{};  // of the last data segment, from its arrival
  };

  void attach(std::uint32_t address) override;
  void send(transport_message&& message) override;
  sim_time last_heard(std::uint32_t peer) override { return connection_to(peer).heard_at; }
  sim_time last_streamed() const override { return streamed_at_; }
  void set_power(bool on) override;
  void receive(datagram_ptr&& packet) override;

  connection& connection_to(std::uint32_t peer);
  connection& connect(std::uint32_t peer);
  void take(segment* owned);
  void fill_window(connection& link);
  void emit(connection& link, std::unique_ptr<segment> next);
  void serve_timers();

  config config_;
  window_rules rules_{};
  std::uint32_t address_ = 0;
  sim_time streamed_at_{};
  sim_time booted_at_{};                                  // `never` while it is off
  std::vector<std::unique_ptr<connection>> connections_;  // by peer

  counter retransmissions_{*this, "retransmissions", "segments", "Segments that were sent again"};
  // It is never put back, so a timer that is restarted or stopped costs no kernel event.
  alarm_clock timers_{*this, "timers", turn::processor, [this] { serve_timers(); }};
};

}  // namespace linkwave::cluster
