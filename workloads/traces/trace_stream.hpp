// The operations of a trace that names no processor, read from its file as they are needed.
#pragma once

#include <optional>

#include "models/protocols/operation.hpp"

namespace linkwave {

class trace_stream : public operation_stream {
 public:
  /// The share of the file that has been read, unless it is a pipe.
  virtual std::optional<double> progress() const = 0;
};

}  // namespace linkwave
