// Trace files as a workload. An lwt file names its processors. In the other formats each file is
// one processor's, in the order given. All share one address space.
#pragma once

#include "models/protocols/workload.hpp"
#include "workloads/traces/operation_spool.hpp"
#include "workloads/traces/reference_trace.hpp"

namespace linkwave {

class trace_workload : public workload {
 public:
  explicit trace_workload(std::uint32_t processors) : spools_(processors) {}

  /// These throw input_error.
  void load(std::unique_ptr<line_reader> lines, trace_format format);
  void finish_loading();

  const job& layout() const override { return job_; }
  operation_stream* stream(std::uint32_t processor) override;
  std::optional<double> progress() const override;

 private:
  /// A barrier needs to know every processor, so an lwt file is read to its end before the run.
  void load_lwt(line_reader& lines);

  job job_;
  spill_file spill_;
  std::deque<std::string> names_;
  std::vector<std::unique_ptr<operation_spool>> spools_;  // by processor
  std::deque<reference_trace> references_;
};

}  // namespace linkwave
