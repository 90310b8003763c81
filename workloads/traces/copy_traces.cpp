#include "workloads/traces/copy_traces.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "models/core/errors.hpp"
#include "workloads/traces/champsim_trace.hpp"
#include "workloads/traces/lwt_format.hpp"
#include "workloads/traces/lwz_reader.hpp"
#include "workloads/traces/operation_codec.hpp"
#include "workloads/traces/trace_file.hpp"

namespace linkwave {
namespace {

class trace_copier {
 public:
  trace_copier(trace_sink& sink, const copy_monitor& monitor) : sink_(sink), monitor_(monitor) {}

  void copy_lwt(line_reader& lines) {
    read_lwt(lines, most_processors, [&](const lwt_record& record) {
      if (record.range) {
        sink_.put_private(record.processor, *record.range);
      } else {
        put(record.processor, {&record.action, 1}, lines.name(), lines);
      }
    });
  }

  void copy_lwz(byte_source& bytes) {
    block_decoder decoder(most_processors);
    for (lwz_reader blocks(bytes, most_processors); blocks.next();) {
      const std::span<const std::uint8_t> content = blocks.content();
      if (blocks.type() == lwz::block_type::private_range) {
        sink_.put_private(blocks.processor(), blocks.range());
      } else if (blocks.type() == lwz::block_type::note) {
        sink_.put_note(std::string(content.begin(), content.end()));
      } else {
        decoder.start(content);
      }
      try {
        while (!decoder.done()) put(blocks.processor(), decoder.next_batch(), bytes.name(), bytes);
      } catch (const value_error& error) {
        blocks.fail(error.what());
      }
    }
  }

  void copy_stream(trace_stream& stream, std::uint32_t processor, const std::string& name) {
    for (auto batch = stream.next_batch(); !batch.empty(); batch = stream.next_batch()) {
      put(processor, batch, name, stream);
    }
  }

  bool found_operations() const { return operations_ > 0; }

 private:
  void put(std::uint32_t processor, std::span<const operation> batch, const std::string& name,
           const auto& reader) {
    constexpr std::uint64_t between_reports = 1U << 16U;
    sink_.put(processor, batch);
    operations_ += batch.size();
    if (operations_ < next_report_) return;
    next_report_ = operations_ + between_reports;
    monitor_(name, reader.progress());
  }

  trace_sink& sink_;
  const copy_monitor& monitor_;
  std::uint64_t operations_ = 0;
  std::uint64_t next_report_ = 0;
};

std::string format_label(const trace_file& file) {
  const bool cloudsuite =
      file.format == trace_format::champsim && is_cloudsuite(file.bytes->head());
  return name_of(file.format) + (cloudsuite ? " (CloudSuite)" : "");
}

}  // namespace

std::vector<std::string> copy_traces(const std::vector<std::string>& paths,
                                     std::optional<trace_format> format, trace_sink& sink,
                                     const copy_monitor& monitor) {
  if (std::ranges::count(paths, "-") > 1) throw input_error("-", "standard input is named twice");
  if (paths.size() > most_processors) {
    throw input_error(paths.back(), fmt::format("at most {} traces combine", most_processors));
  }
  trace_copier copier(sink, monitor);
  std::vector<std::string> labels;
  std::optional<trace_format> earlier;
  std::string last_name;
  for (std::uint32_t number = 0; number < paths.size(); ++number) {
    trace_file file(paths[number], format);
    if (file.format == trace_format::simgrid) {
      throw input_error(file.name, "a simgrid trace holds MPI calls, and is not a memory trace");
    }
    check_mixture(file, earlier.value_or(file.format));
    earlier = file.format;
    last_name = file.name;
    labels.push_back(format_label(file));
    if (file.format == trace_format::lwt) {
      copier.copy_lwt(*file.lines);
    } else if (file.format == trace_format::lwz) {
      copier.copy_lwz(*file.bytes);
    } else {
      copier.copy_stream(*file.take_stream(), number, file.name);
    }
  }
  if (!copier.found_operations()) throw input_error(last_name, "the trace has no operations");
  return labels;
}

}  // namespace linkwave
