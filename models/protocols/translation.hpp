// The translation protocol: a processor passes its operations through a memory management unit.
#pragma once

#include "models/protocols/operation.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

struct translation_protocol {
  static constexpr const char* name = "translation";

  /// The calls come from the processor's thread, and may wait.
  struct forward : protocol_interface {
    /// First. Takes the stream's values, if any, and returns them as physical operations see them.
    virtual value_source* begin(value_source* values) = 0;

    /// Takes some operations off the front of the batch, and returns them with physical addresses.
    /// The processor does them all before it calls again, so interrupts are taken here.
    virtual std::span<const operation> translate(std::span<const operation>& batch) = 0;

    /// After the last operation.
    virtual void finish() = 0;
  };

  struct backward : protocol_interface {
    virtual sim_time local_time() const = 0;
    /// Returns once every earlier reference has been performed.
    virtual void complete_references() = 0;
    /// The processor is idle between these two. Returns its new local time, which is not before
    /// `end`.
    virtual void pause() = 0;
    virtual sim_time resume(sim_time end) = 0;
  };
};

}  // namespace linkwave
