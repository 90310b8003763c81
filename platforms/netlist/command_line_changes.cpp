#include "platforms/netlist/command_line_changes.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>

namespace linkwave {
namespace {

document typed(const std::string& option, const std::string& argument, const std::string& value) {
  return document::scalar(value, {option + " " + argument, authority::command_line});
}

/// The entry goes last, where it wins over any other that reaches the same parameter.
void put(document& map, const std::string& key, const document& value) {
  map.as_map(quote(map.key));
  std::erase_if(map.items, [&](const document& item) { return item.key == key; });
  document& entry = map[key];
  entry.assign(value);
  entry.key_from = value.from;
}

void choose_workload(document& section, const std::vector<std::string>& names,
                     const registry& catalog) {
  const document first = typed("-w", names.front(), names.front());
  if (names.size() == 1 && catalog.workloads.contains(first.text)) {
    const document* type = section.find("type");
    if (type == nullptr || type->text != first.text) section.assign({.from = first.from});
    return put(section, "type", first);
  }
  document traces{.kind = document::shape::list, .from = first.from};
  for (const std::string& name : names) {
    traces.items.push_back(typed("-w", name, name));
    std::error_code ignored;
    if (is_identifier(name) && !std::filesystem::exists(name, ignored)) {
      traces.items.back().from.fail(
          catalog.workloads.contains(name)
              ? "a generator drives every processor, so it must be the only workload"
              : "there is no such file, and " +
                    unknown_name("workload", name, names_in(catalog.workloads)));
    }
  }
  section.assign({.from = first.from});
  put(section, "trace", traces);
}

void apply_setting(document& platform, const std::string& written) {
  const std::size_t equals = written.find('=');
  const std::string key = boost::trim_copy(written.substr(0, equals));
  const document value = typed("--set", written, boost::trim_copy(written.substr(equals + 1)));
  if (equals == std::string::npos) value.from.fail("write KEY=VALUE");
  constexpr std::string_view workload_prefix = "workload.";
  if (key.starts_with(workload_prefix)) {
    return put(platform["workload"], key.substr(workload_prefix.size()), value);
  }
  if (key.find('.') != std::string::npos) return put(platform["set"], key, value);

  std::vector<std::string> names;
  for (const document& each : platform.section("parameters")) names.push_back(each.key);
  if (std::ranges::find(names, key) == names.end()) {
    value.from.fail(unknown_name("parameter", key, names));
  }
  put(platform["parameters"][key], "default", value);
}

}  // namespace

void apply_request(document& platform, const run_request& request, const registry& catalog) {
  if (!request.workload.empty()) choose_workload(platform["workload"], request.workload, catalog);
  if (request.format) {
    const document format = typed("--format", *request.format, *request.format);
    if (platform["workload"].find("trace") == nullptr)
      format.from.fail("the workload is not a trace");
    put(platform["workload"], "format", format);
  }
  for (const std::string& written : request.settings) apply_setting(platform, written);
  if (request.seed) put(platform, "seed", typed("--seed", *request.seed, *request.seed));
  if (request.warmup) put(platform, "warmup", typed("--warmup", *request.warmup, *request.warmup));
}

}  // namespace linkwave
