// A CRUX process, as its program sees it: the microkernel's calls. A node runs one process, and a
// program is a plain sequential function. The bytes of its messages really cross the links.
// Source: Alves da Silva (1996), section 5.2.3.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "models/core/units.hpp"

namespace linkwave::crux {

class process;
using program = std::function<void(process&)>;

/// The first part of every process's image (the dissertation's annex A.3).
inline constexpr std::uint64_t descriptor_bytes = 200;

/// Misuse, such as a node that does not exist, throws input_error.
class process {
 public:
  virtual ~process() = default;

  virtual std::uint32_t node() const = 0;
  virtual sim_time now() const = 0;

  virtual void compute(delay duration) = 0;
  /// References to the node's own memory, through its cache. They move no data.
  virtual void load(std::uint64_t address, std::uint32_t size) = 0;
  virtual void store(std::uint64_t address, std::uint32_t size) = 0;

  /// Messages are synchronous, and both sides must give the same length.
  virtual void Send(std::uint32_t node, std::span<const std::byte> message) = 0;
  virtual void Receive(std::uint32_t node, std::span<std::byte> message) = 0;
  /// Returns the sender.
  virtual std::uint32_t ReceiveAny(std::span<std::byte> message) = 0;

  /// Allocates a free worker, and sends it an image of so many bytes. Both fail if there is none.
  virtual bool CreateProcess(std::uint32_t node, program code, std::uint64_t image_bytes) = 0;
  virtual std::optional<std::uint32_t> CreateAnyProcess(program code,
                                                        std::uint64_t image_bytes) = 0;
  /// Ends this process and frees its node, as returning from a created process does.
  [[noreturn]] virtual void RemoveProcess() = 0;

  /// Reserves a worker for a later CreateProcess.
  virtual bool Allocate(std::uint32_t node) = 0;
  virtual std::optional<std::uint32_t> AllocateAny() = 0;

  /// The layer below Send and Receive, for a protocol of your own. It needs the mutual policy.
  virtual void Connect(std::uint32_t node) = 0;
  virtual std::uint32_t ConnectAny() = 0;
  virtual void CB_Send(std::span<const std::byte> bytes) = 0;
  virtual void CB_Recv(std::span<std::byte> bytes) = 0;
  virtual void Disconnect() = 0;
};

/// The bytes of a plain value, to send or to receive into.
template <class Value>
auto bytes_of(Value& value) {
  if constexpr (std::is_const_v<Value>) {
    return std::as_bytes(std::span(&value, 1));
  } else {
    return std::as_writable_bytes(std::span(&value, 1));
  }
}

}  // namespace linkwave::crux
