// A workload, and the modules that run one.
#pragma once

#include <cstdint>
#include <optional>

#include "models/protocols/operation.hpp"

namespace linkwave {

class warmup;

class workload {
 public:
  virtual ~workload() = default;

  virtual const job& layout() const = 0;

  /// Null for a processor that has nothing to do.
  virtual operation_stream* stream(std::uint32_t processor) = 0;

  /// The fraction that has been handed out, if that is known.
  virtual std::optional<double> progress() const = 0;

  /// After a completed run: throws std::runtime_error if the program's result is wrong.
  virtual void verify() const {}
};

struct assignment {
  std::uint32_t number;  ///< of the processor
  workload* work;
  warmup* warming = nullptr;
};

/// A module that takes one processor's share of a workload, before the simulation starts.
class workload_host {
 public:
  virtual ~workload_host() = default;
  virtual void assign(const assignment& task) = 0;
};

}  // namespace linkwave
