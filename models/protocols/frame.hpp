// A message between the network interfaces of a multiprocessor, on any of its networks.
#pragma once

#include "models/parts/byte_run.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

/// Every receiver on a frame's wavelength sees its light. The simulator calls only the stations
/// that would act on it: the destination, and the audience.
enum class audience : std::uint8_t { none, subscribers, subscribers_and_source, everyone };

inline constexpr std::uint32_t no_station = 0xffffffff;

struct frame {
  std::uint64_t subject = 0;  ///< such as a block's address; what stations subscribe to
  std::uint64_t detail = 0;   ///< the controllers' own
  sim_time not_before{};      ///< for a request: when its sender can take the answer
  sim_time addressed_at{};    ///< when a tunable transmitter learns its destination
  shared_bytes data;
  /// A flag of the sender's that goes out as the last bit, so it may change until then.
  const bool* withdrawn = nullptr;
  std::uint32_t bits = 0;
  std::uint32_t source = 0;
  std::uint32_t destination = 0;
  std::uint32_t requester = 0;  ///< the station whose miss it serves
  std::uint32_t number = 0;     ///< the controllers' own
  std::uint8_t kind = 0;        ///< the controllers' own
  audience also = audience::none;
  /// It only ends a wait, so it may be handed over early, with its time of arrival.
  bool wakes_only = false;
  /// For a request: the answer is to carry values.
  bool wants_data = false;
};

struct frame_sink : protocol_interface {
  /// `arrival` is when the last bit is in: now, or later for a frame that only wakes.
  virtual void receive(const frame& message, sim_time arrival) = 0;
};

/// From a network interface to a network that routes each frame to its destination.
struct routed_protocol {
  static constexpr const char* name = "routed";

  struct forward : protocol_interface {
    /// The port's place in the network, which is the `destination` of its frames.
    virtual std::uint32_t position() const = 0;
    virtual std::uint32_t stations() const = 0;
    virtual void send(const frame& message, sim_time ready) = 0;
  };
  using backward = frame_sink;
};

}  // namespace linkwave
