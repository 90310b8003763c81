// Whatever takes a trace piece by piece: a writer of some format, or a tally.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "workloads/traces/checked_operations.hpp"

namespace linkwave {

class trace_sink {
 public:
  virtual ~trace_sink() = default;

  /// A processor's next operations. Processors may take turns in any order.
  virtual void put(std::uint32_t processor, std::span<const operation> operations) = 0;
  virtual void put_private(std::uint32_t owner, private_range range) = 0;
  /// Text for people, such as where the trace came from.
  virtual void put_note(std::string_view text) = 0;

  /// After the last piece.
  virtual void finish() {}
};

/// Where a writer's bytes go.
using byte_sink = std::function<void(std::string_view)>;

}  // namespace linkwave
