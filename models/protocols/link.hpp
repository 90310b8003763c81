// An INMOS link: a wire in each direction between two equal ends. At pin level the wires are
// sc_signals. At transaction level a sender follows the circuit, and hands over whole blocks.
#pragma once

#include "models/protocols/pin.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

enum class link_level : std::uint8_t { transaction, pin };

/// Both ends of a link must agree on these.
struct link_settings {
  link_level level = link_level::transaction;
  bit_rate rate = megabits_per_second(10);

  void declare(parameter_list& parameters);
  void check() const;
  /// The time of so many bits, which may be a fraction.
  sim_time bits(double count) const;
  bool operator==(const link_settings&) const = default;
};

inline constexpr double data_packet_bits = 11;
inline constexpr double acknowledge_bits = 2;

class block_engine;

/// Where a circuit ends, if it does, and the delay of the switches on the way.
struct link_route {
  block_engine* end = nullptr;
  sim_time delay{};
};

/// What lies behind one end of a link.
class link_device {
 public:
  virtual ~link_device() = default;
  /// The rest of the route of a packet that arrives here.
  virtual link_route onward() = 0;
};

class link_port : public sc_core::sc_object {
 public:
  link_port(component& owner, const std::string& name, link_settings settings,
            probe_view view = probe_view::hidden);

  /// Joins two ends, in both directions.
  void bind(link_port& other);
  bool connected() const { return peer_ != nullptr; }
  const link_settings& settings() const { return settings_; }

  void attach(link_device& device) { device_ = &device; }
  /// The route of a packet that leaves here.
  link_route follow() const { return peer_ == nullptr ? link_route{} : peer_->device_->onward(); }

  /// A link of a crossbar has a number, by which the far end can check its wiring.
  void set_number(std::uint32_t number) { number_ = number; }
  std::optional<std::uint32_t> far_number() const {
    return connected() ? peer_->number_ : std::nullopt;
  }

  /// LinkIn and LinkOut, at pin level. To drive a chip yourself, bind `in` to your own signal.
  input_pin<bool> in;
  output_pin<bool> out;

 private:
  link_settings settings_;
  std::optional<std::uint32_t> number_;
  link_device* device_ = nullptr;
  link_port* peer_ = nullptr;
};

/// Shows a link of an inner chip as a port of the module around it.
struct link_connector : sc_core::sc_object {
  link_connector(const std::string& name, link_port& inner)
      : sc_object(name.c_str()), port(inner) {}
  link_port& port;
};

port_spec link_port_spec(std::string name, std::string description,
                         port_arity arity = port_arity::one);

}  // namespace linkwave
