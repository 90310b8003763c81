// A workload whose operations also go to a sink as the machine takes them. What a program does
// can depend on the order in which it is granted locks, so only a run can tell its streams.
#pragma once

#include <map>
#include <memory>

#include "models/protocols/workload.hpp"
#include "workloads/traces/trace_sink.hpp"

namespace linkwave {

class recorded_workload : public workload {
 public:
  /// Throws value_error if the workload is software, which has no streams of operations.
  recorded_workload(std::unique_ptr<workload> recorded, trace_sink& sink);

  const job& layout() const override { return recorded_->layout(); }
  operation_stream* stream(std::uint32_t processor) override;
  std::optional<double> progress() const override { return recorded_->progress(); }
  void verify() const override { recorded_->verify(); }

 private:
  std::unique_ptr<workload> recorded_;
  std::map<std::uint32_t, std::unique_ptr<operation_stream>> streams_;  // by processor
};

}  // namespace linkwave
