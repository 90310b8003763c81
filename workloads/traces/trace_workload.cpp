#include "workloads/traces/trace_workload.hpp"

#include <fmt/core.h>

#include "models/core/errors.hpp"
#include "workloads/traces/lwt_format.hpp"
#include "workloads/traces/lwz_reader.hpp"

namespace linkwave {

void trace_workload::load(trace_file& file) {
  if (file.format == trace_format::lwt) return load_lwt(*file.lines);
  if (file.format == trace_format::lwz) return load_lwz(*file.bytes);
  if (references_.size() == processors()) {
    throw input_error(file.name, fmt::format("each trace needs a processor, and the machine has {}",
                                             processors()));
  }
  references_.push_back(file.take_stream());
}

void trace_workload::finish_loading() {
  for (std::uint32_t processor = 0; processor < spools_.size(); ++processor) {
    if (spools_[processor]) spools_[processor]->finish_appending();
    if (stream(processor) != nullptr) job_.participants.push_back(processor);
  }
  if (job_.participants.empty()) throw input_error(names_.at(0), "the trace has no operations");
}

[[gnu::always_inline]] inline operation_spool& trace_workload::spool_of(std::uint32_t processor) {
  auto& spool = spools_[processor];
  if (!spool) [[unlikely]] {
    spool = std::make_unique<operation_spool>(spill_, processor, processors());
  }
  return *spool;
}

[[gnu::flatten]] void trace_workload::load_lwt(line_reader& lines) {
  const std::string& name = names_.emplace_back(lines.name());
  read_lwt(lines, processors(), [&](const lwt_record& record) {
    if (record.range) {
      job_.memory.add_private(record.processor, record.range->first, record.range->size);
    } else {
      spool_of(record.processor).append(record.action, name, lines.number());
    }
  });
}

void trace_workload::load_lwz(byte_source& bytes) {
  const std::string& name = names_.emplace_back(bytes.name());
  for (lwz_reader blocks(bytes, processors()); blocks.next();) {
    if (blocks.type() == lwz::block_type::operations) {
      spool_of(blocks.processor()).append(blocks.content(), name);
    } else if (blocks.type() == lwz::block_type::private_range) {
      job_.memory.add_private(blocks.processor(), blocks.range().first, blocks.range().size);
    }
  }
}

operation_stream* trace_workload::stream(std::uint32_t processor) {
  if (processor < references_.size()) return references_[processor].get();
  return spools_.at(processor).get();
}

std::optional<double> trace_workload::progress() const {
  if (!references_.empty()) return references_.front()->progress();
  double delivered = 0;
  double all = 0;
  for (const std::uint32_t processor : job_.participants) {
    delivered += static_cast<double>(spools_[processor]->delivered());
    all += static_cast<double>(spools_[processor]->appended());
  }
  return delivered / all;
}

}  // namespace linkwave
