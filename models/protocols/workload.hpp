// A workload, and the modules that run one.
#pragma once

#include <cstdint>
#include <optional>

#include "models/protocols/operation.hpp"

namespace linkwave {

class warmup;
class workload_host;

class workload {
 public:
  virtual ~workload() = default;

  virtual const job& layout() const = 0;

  /// Null for a processor that has nothing to do, and for a workload that is software.
  virtual operation_stream* stream(std::uint32_t /*processor*/) { return nullptr; }

  /// The fraction that has been handed out, if that is known.
  virtual std::optional<double> progress() const { return std::nullopt; }

  /// After a completed run: throws std::runtime_error if the program's result is wrong.
  virtual void verify() const {}
};

struct assignment {
  std::uint32_t number;  ///< of the processor
  workload* work;
  warmup* warming = nullptr;
  /// Every host of the machine, by number. The first `workers` of them take the workload's shares.
  std::span<workload_host* const> hosts;
  std::uint32_t workers = 1;
};

/// A module that takes one processor's share of a workload, before the simulation starts.
class workload_host {
 public:
  virtual ~workload_host() = default;
  /// Throws value_error if the workload needs what this host lacks.
  virtual void assign(const assignment& task) = 0;
  /// A host that only serves the others, such as a control node, is numbered after the workers.
  virtual bool is_worker() const { return true; }
};

}  // namespace linkwave
