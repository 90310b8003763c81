#include "workloads/traces/open_traces.hpp"

#include <filesystem>

#include "models/core/errors.hpp"
#include "workloads/traces/simgrid_format.hpp"
#include "workloads/traces/simgrid_trace.hpp"
#include "workloads/traces/trace_workload.hpp"

namespace linkwave {

std::unique_ptr<workload> open_traces(const std::vector<std::string>& paths,
                                      std::optional<trace_format> format,
                                      std::uint32_t processors) {
  auto messages = std::make_unique<simgrid_trace>(processors);
  auto operations = std::make_unique<trace_workload>(processors);
  std::optional<bool> is_simgrid;
  for (const std::string& path : paths) {
    auto lines = std::make_unique<line_reader>(path);
    const trace_format own = format ? *format : recognize(*lines);
    if (is_simgrid.value_or(own == trace_format::simgrid) != (own == trace_format::simgrid)) {
      throw input_error(path, "simgrid traces cannot be mixed with other formats");
    }
    is_simgrid = own == trace_format::simgrid;
    if (*is_simgrid) {
      messages->load(*lines);
    } else {
      operations->load(std::move(lines), own);
    }
  }
  if (is_simgrid.value_or(false)) {
    messages->finish_loading();
    return messages;
  }
  operations->finish_loading();
  return operations;
}

std::vector<std::string> files_behind(const std::vector<std::string>& paths) {
  std::vector<std::string> files = paths;
  for (const std::string& path : paths) {
    std::error_code absent;
    if (path == "-" || !std::filesystem::is_regular_file(path, absent)) continue;
    line_reader lines(path);
    if (const auto members = read_index(lines)) {
      files.insert(files.end(), members->begin(), members->end());
    }
  }
  return files;
}

}  // namespace linkwave
