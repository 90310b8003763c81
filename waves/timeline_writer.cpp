#include "waves/timeline_writer.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

namespace linkwave {
namespace {

std::string json_text(const std::string& text) { return nlohmann::json(text).dump(); }

std::string microseconds(std::chrono::nanoseconds time) {
  return fmt::format("{}.{:03}", time / 1us, (time % 1us).count());
}

/// Perfetto would round a slice's start and length apart, and drop the neighbor that it then
/// overlaps.
std::chrono::nanoseconds rounded(sim_time time) {
  return std::chrono::round<std::chrono::nanoseconds>(time);
}

}  // namespace

timeline_writer::timeline_writer(const std::filesystem::path& path, const signal_list& signals)
    : wave_writer(path) {
  append(R"({"displayTimeUnit":"ns","traceEvents":[)");
  std::map<std::string, std::size_t> processes;
  for (const wave_signal& signal : signals) {
    const std::size_t dot = signal.path.find('.');
    const auto [process, is_new] =
        processes.emplace(signal.path.substr(0, dot), processes.size() + 1);
    // No thread may have a process's number.
    track row{
        signal.source->about->style,
        json_text(signal.path.substr(dot + 1)),
        {},
        fmt::format(R"("pid":{},"tid":{})", process->second, signals.size() + tracks_.size() + 1)};
    for (const std::string& state : signal.source->about->states)
      row.states.push_back(json_text(state));
    const auto label = [&](const char* kind, const std::string& name) {
      append(fmt::format(R"({{"ph":"M","name":"{}_name",{},"args":{{"name":{}}}}})", kind,
                         row.place, name));
    };
    if (!tracks_.empty()) append(",\n");
    label("thread", row.name);
    if (is_new) {
      append(",\n");
      label("process", json_text(process->first));
    }
    tracks_.push_back(std::move(row));
  }
}

void timeline_writer::begin(sim_time time, const std::vector<signal_value>& values) {
  advance(time);
  for (std::uint32_t signal = 0; signal < values.size(); ++signal) change(signal, values[signal]);
}

void timeline_writer::change(std::uint32_t signal, signal_value value) {
  track& row = tracks_[signal];
  if (row.style == probe_style::level) {
    return append(
        fmt::format(",\n"
                    R"({{"ph":"C","name":{},{},"ts":{},"args":{{"value":{}}}}})",
                    row.name, row.place, microseconds(rounded(now_)), value.number));
  }
  end_slice(row);
  row.value = value;
  row.since = now_;
}

void timeline_writer::end_slice(const track& row) {
  const bool floats = row.style == probe_style::address || row.style == probe_style::number;
  if (!row.value.is_driven || (!floats && row.value.number == 0) || row.since == now_) return;
  std::string name = row.name;
  if (row.style == probe_style::state) name = row.states.at(row.value.number);
  if (row.style == probe_style::number) name = fmt::format(R"("{}")", row.value.number);
  if (row.style == probe_style::address || row.style == probe_style::byte) {
    name = fmt::format(R"("{:#x}")", row.value.number);
  }
  append(
      fmt::format(",\n"
                  R"({{"ph":"X","name":{},{},"ts":{},"dur":{}}})",
                  name, row.place, microseconds(rounded(row.since)),
                  microseconds(rounded(now_) - rounded(row.since))));
}

void timeline_writer::close() {
  for (const track& row : tracks_) end_slice(row);
  append("\n]}\n");
  wave_writer::close();
}

}  // namespace linkwave
