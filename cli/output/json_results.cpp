#include "cli/output/json_results.hpp"

#include <sys/resource.h>

#include <charconv>
#include <fstream>

#include "cli/output/json.hpp"

namespace linkwave {
namespace {

/// Keys are distinct, so this skips the ordered map's search for an earlier one.
void append(json& object, const std::string& key, json value) {
  object.get_ref<json::object_t&>().emplace_back(key, std::move(value));
}

json scalar_to_json(const std::string& text) {
  if (text == "true" || text == "false") return text == "true";
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? json(number) : json(text);
}

json document_to_json(const document& node) {
  if (node.kind == document::shape::nothing) return {};
  if (node.kind == document::shape::scalar) return scalar_to_json(node.text);
  json result = node.kind == document::shape::map ? json::object() : json::array();
  for (const document& item : node.items) {
    if (result.is_object()) {
      append(result, item.key, document_to_json(item));
    } else {
      result.push_back(document_to_json(item));
    }
  }
  return result;
}

/// getrusage's figure would include the memory of the process that started this one.
std::uint64_t peak_memory_bytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") continue;
  std::uint64_t kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024;
}

json host_figures() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const auto seconds = [](const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {{"version", LINKWAVE_VERSION},
          {"cpu_seconds", seconds(usage.ru_utime) + seconds(usage.ru_stime)},
          {"peak_memory_bytes", peak_memory_bytes()}};
}

}  // namespace

std::string_view name_of(run_status status) {
  constexpr std::array names{"completed", "deadlock", "limit", "interrupted"};
  return names.at(static_cast<std::size_t>(status));
}

std::string config_text(const experiment& plan) {
  return to_text(document_to_json(plan.config), 2) + "\n";
}

std::string json_results(const experiment& plan, const run_results& results) {
  json summary = json::object();
  for (const auto& [name, figure] : results.summary) append(summary, name, to_json(figure));
  json stats = json::object();
  stats.get_ref<json::object_t&>().reserve(results.statistics.size());
  for (const measurement& each : results.statistics) append(stats, each.path, to_json(each.value));

  json all = json::object();
  all.get_ref<json::object_t&>().reserve(16);
  all["format"] = 1;
  all["status"] = name_of(results.outcome.status);
  if (!results.outcome.reasons.empty()) all["reasons"] = results.outcome.reasons;
  all["seed"] = plan.seed;
  all["time_ns"] = in_nanoseconds(results.window.length());
  all["warmup_ns"] = in_nanoseconds(results.window.from);
  all["summary"] = std::move(summary);
  all["stats"] = std::move(stats);
  all["config"] = document_to_json(plan.config);
  all["host"] = host_figures();
  return to_text(all, 2) + "\n";
}

}  // namespace linkwave
