// A duplex link between two nodes. Each way has a finite queue, and a packet takes bits ÷ rate and
// then length ÷ speed. Left out: framing overhead, which a packet's size can include.
// Source: Carrera Erazo (1999), Table 7.1.
#pragma once

#include "models/core/probe.hpp"
#include "models/core/random_stream.hpp"
#include "models/core/statistics.hpp"
#include "models/protocols/trunk.hpp"
#include "models/router/packet_pipe.hpp"
#include "models/router/waiting_line.hpp"

namespace linkwave::active {

class wan_link : public component {
 public:
  struct config {
    bit_rate rate = megabits_per_second(2480);
    fiber_length length = meters(0);
    slowness light = light_in_fiber;
    std::uint32_t queue = 1024;
    percentage loss;

    void declare(parameter_list& parameters);
  };

  wan_link(const sc_core::sc_module_name& name, const config& settings, const site& where = {});
  static std::vector<port_spec> ports();

  initiator_socket<trunk_protocol>& a() { return a_.socket; }
  initiator_socket<trunk_protocol>& b() { return b_.socket; }

 private:
  /// One end, with the way that leads from it.
  class link_end : trunk_protocol::backward {
   public:
    link_end(wan_link& owner, const std::string& name, link_end& other, std::uint64_t seed);

    initiator_socket<trunk_protocol> socket;

   private:
    address far_end() const override { return other_.socket->self(); }
    sim_time flight() const override { return link_.flight_; }
    void send(packet&& message, sim_time ready) override;

    wan_link& link_;
    link_end& other_;
    waiting_line line_;
    sim_time free_at_{};
    std::uint32_t last_bytes_ = 0;  // sizes repeat, and dividing is slow
    sim_time last_duration_{};
    random_stream random_;
    packet_pipe in_flight_;
    utilization busy_;
    probe label_probe_;
  };

  config config_;
  sim_time flight_ = flight_time(config_.length, config_.light);
  counter packets_{*this, "packets", "packets", "Packets that crossed it, either way"};
  counter dropped_{*this, "dropped", "packets", "Packets that found its queue full"};
  counter corrupted_{*this, "corrupted", "packets", "Packets lost on the way"};
  link_end a_;
  link_end b_;
};

}  // namespace linkwave::active
