// Trace files as a workload. An lwt or lwz file names its processors. In the other formats each
// file is one processor's, in the order given. All share one address space.
#pragma once

#include "models/protocols/workload.hpp"
#include "workloads/traces/operation_spool.hpp"
#include "workloads/traces/trace_file.hpp"

namespace linkwave {

class trace_workload : public workload {
 public:
  explicit trace_workload(std::uint32_t processors) : spools_(processors) {}

  /// These throw input_error.
  void load(trace_file& file);
  void finish_loading();

  const job& layout() const override { return job_; }
  operation_stream* stream(std::uint32_t processor) override;
  std::optional<double> progress() const override;

 private:
  /// A barrier needs to know every processor, so these read to the end before the run.
  void load_lwt(line_reader& lines);
  void load_lwz(byte_source& bytes);

  std::uint32_t processors() const { return static_cast<std::uint32_t>(spools_.size()); }
  operation_spool& spool_of(std::uint32_t processor);

  job job_;
  spill_file spill_;
  std::deque<std::string> names_;
  std::vector<std::unique_ptr<operation_spool>> spools_;  // by processor
  std::vector<std::unique_ptr<trace_stream>> references_;
};

}  // namespace linkwave
