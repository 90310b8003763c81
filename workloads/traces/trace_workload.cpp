#include "workloads/traces/trace_workload.hpp"

#include <fmt/core.h>

#include "models/core/errors.hpp"
#include "workloads/traces/lwt_format.hpp"

namespace linkwave {

trace_workload::trace_workload(const std::vector<std::string>& paths,
                               std::optional<trace_format> format, std::uint32_t processors)
    : spools_(processors) {
  for (const std::string& path : paths) {
    auto lines = std::make_unique<line_reader>(path);
    const trace_format own_format = format ? *format : recognize(*lines);
    if (own_format == trace_format::lwt) {
      load_lwt(*lines);
    } else if (references_.size() < processors) {
      references_.emplace_back(std::move(lines), own_format);
    } else {
      throw input_error(path, fmt::format("each of the {} traces needs a processor, and the "
                                          "machine has {}",
                                          paths.size(), processors));
    }
    if (!names_.empty() && !references_.empty()) {
      throw input_error(path, "lwt traces cannot be mixed with other formats");
    }
  }
  for (std::uint32_t processor = 0; processor < processors; ++processor) {
    if (trace_workload::stream(processor) != nullptr) job_.participants.push_back(processor);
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
