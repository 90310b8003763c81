#include "workloads/traces/trace_workload.hpp"

#include <fmt/core.h>

#include "models/core/errors.hpp"
#include "workloads/traces/lwt_format.hpp"

namespace linkwave {

void trace_workload::load(std::unique_ptr<line_reader> lines, trace_format format) {
  const std::string name = lines->name();
  if (format == trace_format::lwt) {
    load_lwt(*lines);
  } else if (references_.size() < spools_.size()) {
    references_.emplace_back(std::move(lines), format);
  } else {
    throw input_error(
        name, fmt::format("each trace needs a processor, and the machine has {}", spools_.size()));
  }
  if (!names_.empty() && !references_.empty()) {
    throw input_error(name, "lwt traces cannot be mixed with other formats");
  }
}

void trace_workload::finish_loading() {
  for (std::uint32_t processor = 0; processor < spools_.size(); ++processor) {
    if (stream(processor) != nullptr) job_.participants.push_back(processor);
  }
  if (job_.participants.empty()) throw input_error(names_.at(0), "the trace has no operations");
}

void trace_workload::load_lwt(line_reader& lines) {
  const std::string& name = names_.emplace_back(lines.name());
  const auto processors = static_cast<std::uint32_t>(spools_.size());
  try {
    for (std::string_view line; lines.next(line);) {
      const auto record = parse_lwt(line, processors);
      if (!record) continue;
      if (record->private_bytes) {
        job_.memory.add_private(record->processor, record->action.value, *record->private_bytes);
        continue;
      }
      auto& spool = spools_[record->processor];
      if (!spool) spool = std::make_unique<operation_spool>(spill_);
      spool->append(record->action, name, lines.number());
    }
  } catch (const value_error& error) {
    throw input_error(lines.position(), std::string("as lwt, ") + error.what());
  }
}

operation_stream* trace_workload::stream(std::uint32_t processor) {
  if (processor < references_.size()) return &references_[processor];
  return spools_.at(processor).get();
}

std::optional<double> trace_workload::progress() const {
  if (!references_.empty()) return references_.front().progress();
  double delivered = 0;
  double all = 0;
  for (const std::uint32_t processor : job_.participants) {
    delivered += static_cast<double>(spools_[processor]->delivered());
    all += static_cast<double>(spools_[processor]->appended());
  }
  return delivered / all;
}

}  // namespace linkwave
