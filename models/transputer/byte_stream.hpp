// A stream of bytes with a handshake for each: what a link's end offers to the logic behind it.
// Nothing here waits. Every call names the time of its effect, which may lie ahead of the kernel.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "models/core/units.hpp"

namespace linkwave {

/// Without `data`, zeros are sent and what comes in is dropped.
template <class Byte>
struct burst {
  Byte* data = nullptr;
  std::uint64_t length = 0;
  sim_time start{};
  sim_time pace{};

  /// Field by field: a wide load of the caller's narrow stores would stall.
  void assign(const burst& other) {
    data = other.data;
    length = other.length;
    start = other.start;
    pace = other.pace;
  }
  void skip(std::uint64_t count) {
    length -= count;
    if (data != nullptr) data += count;
  }
  std::uint8_t front() const { return data == nullptr ? 0 : *data; }
};

/// The first byte is offered at `start`, and each other `pace` after the last was acknowledged.
using outgoing_burst = burst<const std::uint8_t>;
/// Each byte is taken `pace` after it is there and the host is free, which it is from `start`.
using incoming_burst = burst<std::uint8_t>;

class stream_host {
 public:
  virtual ~stream_host() = default;
  /// The burst's last byte has been acknowledged.
  virtual void sent(sim_time time) = 0;
  /// A byte has come that no burst takes.
  virtual void byte_waiting(std::uint8_t byte, sim_time time) = 0;
  /// The burst's last byte has been taken.
  virtual void received(sim_time time) = 0;
};

/// It holds one burst in each direction, of at least a byte.
class byte_stream {
 public:
  explicit byte_stream(stream_host& host) : host_(host) {}
  virtual ~byte_stream() = default;
  virtual void send(const outgoing_burst& bytes) = 0;
  virtual void receive(const incoming_burst& bytes) = 0;

 protected:
  stream_host& host_;
  outgoing_burst out_;
  incoming_burst in_;
};

/// A stream that moves its bursts one byte at a time.
class stepwise_stream : public byte_stream {
 public:
  using byte_stream::byte_stream;

  void send(const outgoing_burst& bytes) final {
    out_ = bytes;
    put(out_.front(), out_.start);
  }
  void receive(const incoming_burst& bytes) final {
    in_ = bytes;
    if (held_) take_held_byte();
  }

 protected:
  virtual void put(std::uint8_t byte, sim_time time) = 0;
  virtual void take(sim_time time) = 0;

  void acknowledged(sim_time time) {
    if (out_.length == 0) return;
    out_.skip(1);
    if (out_.length == 0) return host_.sent(time);
    put(out_.front(), time + out_.pace);
  }
  void arrived(std::uint8_t byte, sim_time time) {
    held_ = {byte, time};
    if (in_.length == 0) return host_.byte_waiting(byte, time);
    take_held_byte();
  }

 private:
  void take_held_byte() {
    const auto [byte, arrival] = *std::exchange(held_, std::nullopt);
    in_.start = std::max(arrival, in_.start) + in_.pace;
    if (in_.data != nullptr) *in_.data = byte;
    in_.skip(1);
    take(in_.start);
    if (in_.length == 0) host_.received(in_.start);
  }

  std::optional<std::pair<std::uint8_t, sim_time>> held_;
};

}  // namespace linkwave
