// A platform's `workload` section, checked and ready to be built for a machine.
#pragma once

#include <functional>

#include "models/protocols/workload.hpp"
#include "platforms/netlist/netlist.hpp"
#include "workloads/traces/trace_format.hpp"

namespace linkwave {

class workload_plan {
 public:
  /// Throws input_error. No trace is opened yet.
  workload_plan(const document& section, const scope& names, const registry& catalog);

  std::unique_ptr<workload> build(const site& where) const;

  /// Makes `build` pass a generator through this, which may throw value_error.
  using wrapper = std::function<std::unique_ptr<workload>(std::unique_ptr<workload>)>;
  void wrap(wrapper around) { wrapper_ = std::move(around); }

  /// The generator's name, or the traces' paths.
  std::string name() const;
  const std::vector<std::string>& traces() const { return traces_; }

  /// The section again, with every parameter, and with paths that work from any folder.
  document resolved() const;

 private:
  void plan_traces(const document& section);
  void plan_generator(const document& section, const scope& names, const registry& catalog);

  std::string type_;
  std::unique_ptr<blueprint<workload>> generator_;
  wrapper wrapper_ = std::identity{};
  std::vector<std::string> traces_;
  std::optional<trace_format> format_;
  std::optional<byte_count> lba_size_;
};

}  // namespace linkwave
