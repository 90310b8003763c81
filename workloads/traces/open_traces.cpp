#include "workloads/traces/open_traces.hpp"

#include <filesystem>

#include "workloads/traces/block_trace.hpp"
#include "workloads/traces/simgrid_format.hpp"
#include "workloads/traces/simgrid_trace.hpp"
#include "workloads/traces/trace_workload.hpp"

namespace linkwave {

std::unique_ptr<workload> open_traces(const std::vector<std::string>& paths,
                                      std::optional<trace_format> format, std::uint32_t processors,
                                      std::optional<byte_count> lba_size) {
  auto blocks = std::make_unique<block_trace>(lba_size.value_or(bytes(sector_bytes)));
  auto messages = std::make_unique<simgrid_trace>(processors);
  auto operations = std::make_unique<trace_workload>(processors);
  std::optional<trace_format> earlier;
  for (const std::string& path : paths) {
    trace_file file(path, format);
    check_mixture(file, earlier.value_or(file.format));
    earlier = file.format;
    if (lba_size && file.format != trace_format::spc) {
      throw input_error(file.name,
                        "`lba_size` is for spc traces, and this is " + name_of(file.format));
    }
    if (file.format == trace_format::simgrid) {
      messages->load(*file.lines);
    } else if (is_block_trace(file.format)) {
      blocks->load(file);
    } else {
      operations->load(file);
    }
  }
  if (earlier && is_block_trace(*earlier)) return blocks;
  if (earlier == trace_format::simgrid) {
    messages->finish_loading();
    return messages;
  }
  operations->finish_loading();
  return operations;
}

std::vector<std::string> member_files(const workload& opened) {
  const auto* trace = dynamic_cast<const simgrid_trace*>(&opened);
  return trace == nullptr ? std::vector<std::string>{} : trace->files();
}

std::vector<std::string> files_behind(const std::vector<std::string>& paths) {
  std::vector<std::string> files = paths;
  for (const std::string& path : paths) {
    std::error_code absent;
    if (path == "-" || !std::filesystem::is_regular_file(path, absent)) continue;
    auto bytes = std::make_unique<byte_source>(path);
    if (bytes->head().contains('\0')) continue;
    line_reader lines(std::move(bytes));
    if (const auto members = read_index(lines)) {
      files.insert(files.end(), members->begin(), members->end());
    }
  }
  return files;
}

}  // namespace linkwave
