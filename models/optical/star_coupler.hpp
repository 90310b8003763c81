// A passive star coupler: every input's light reaches every output after one flight time, rounded
// up to whole cycles. Frames that arrive at one instant are delivered in order of wavelength.
// Loss is worked out, and spoils no frame. Left out: crosstalk.
// Source: Carrera Erazo (1999), section 4.2.1.
#pragma once

#include <boost/container/small_vector.hpp>
#include <deque>
#include <map>
#include <queue>

#include "models/core/clock_domain.hpp"
#include "models/optical/subscriptions.hpp"
#include "models/optical/wavelength_channel.hpp"
#include "models/parts/ticket_pool.hpp"
#include "models/protocols/optical_cost.hpp"

namespace linkwave {

class star_coupler : public component {
 public:
  struct config {
    fiber_length length = meters(1);
    slowness light = light_in_fiber;
    std::uint32_t split = 0;
    optics light_budget;
    frequency clock = default_clock;

    void declare(parameter_list& parameters);
  };

  /// `where` gives the sizes of the port arrays `input` and `output`.
  star_coupler(const sc_core::sc_module_name& name, const config& settings, const site& where);

  static std::vector<port_spec> ports();

  /// On a shared wavelength, slots follow the order of the inputs.
  target_socket<launch_protocol>& input(std::size_t index) { return inputs_.at(index).socket; }
  target_socket<drop_protocol>& output(std::size_t index) { return outputs_.at(index).socket; }

 private:
  struct input_port : launch_protocol::forward {
    input_port(star_coupler& owner, const std::string& name) : star(owner), socket(name, *this) {}

    sim_time launch(const frame& message, std::uint32_t channel, sim_time ready,
                    sim_time duration) override {
      return star.launch(*band[channel], message,
                         {sender, star.frames_.next_ticket(), ready, duration});
    }
    sim_time earliest_start(std::uint32_t channel, sim_time ready,
                            sim_time duration) const override {
      return band[channel]->access->earliest_start({sender, 0, ready, duration});
    }
    void count_overhead(std::uint32_t bits) override { star.overhead_bits_ += bits; }

    star_coupler& star;
    target_socket<launch_protocol> socket;
    boost::container::small_vector<wavelength_channel*, 1> band;
    std::uint32_t sender = 0;
  };

  struct output_port : drop_protocol::forward {
    output_port(star_coupler& owner, const std::string& name) : star(owner), socket(name, *this) {}

    void identify(std::uint32_t number) override;
    const sim_time& next_delivery() const override { return star.due_at_; }
    void select(std::uint32_t wavelength) override {
      star.stations_[station][place].wavelength = wavelength;
    }
    void subscribe(std::uint64_t subject) override { star.subscriptions_.add(subject, station); }
    void unsubscribe(std::uint64_t subject) override {
      star.subscriptions_.remove(subject, station);
    }

    std::uint32_t station = 0;
    std::size_t place = 0;  // among its station's receivers
    star_coupler& star;
    target_socket<drop_protocol> socket;
  };

  struct tuned_receiver {
    std::uint32_t wavelength;
    frame_sink* sink;
  };

  /// A frame on its way. One wavelength never has two that arrive together.
  struct arrival {
    sim_time time = never;
    std::uint32_t wavelength = 0;
    std::uint32_t ticket = 0;
    auto operator<=>(const arrival&) const = default;
  };

  void end_of_elaboration() override;
  void start_of_simulation() override;
  optical_cost::bit_counts count_bits();
  void open_channels();
  void join_channel(input_port& port);

  sim_time launch(wavelength_channel& channel, const frame& message, const access_request& request);
  arrival arrival_of(const wavelength_channel& channel, const access_grant& grant) const;
  void expect(sim_time time);
  void deliver_due_frames();
  void deliver(const frame& message, std::uint32_t wavelength, sim_time time);
  void deliver_to(std::uint32_t station, const frame& message, std::uint32_t wavelength,
                  sim_time time);

  config config_;
  std::uint64_t seed_;
  clock_domain clock_{config_.clock};
  sim_time flight_ = clock_.round_up(flight_time(config_.length, config_.light));
  std::deque<input_port> inputs_;
  std::deque<output_port> outputs_;
  std::map<std::uint32_t, wavelength_channel> channels_;
  std::vector<wavelength_channel*> contested_;  // where a later request can still get in first
  std::vector<boost::container::small_vector<tuned_receiver, 4>> stations_;
  subscriptions subscriptions_;

  ticket_pool<frame> frames_;
  std::priority_queue<arrival, std::vector<arrival>, std::greater<>> certain_;
  sc_core::sc_event due_;
  sim_time due_at_ = never;
  counter overhead_bits_{*this, "overhead_bits", "bits",
                         "Headers, signaling and further hops of messages"};
  optical_cost cost_{*this, config_.light_budget,
                     [this](const time_window&) { return count_bits(); }};
};

}  // namespace linkwave
