#include "platforms/netlist/command_line_changes.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>

namespace linkwave {
namespace {

document typed(const std::string& option, const std::string& argument, const std::string& value) {
  return document::scalar(value, {option + " " + argument, authority::command_line});
}

/// The entry goes last, where it wins over any other that reaches the same parameter.
void put(document& map, const std::string& key, const document& value,
         const origin* key_from = nullptr) {
  map.as_map(quote(map.key));
  std::erase_if(map.items, [&](const document& item) { return item.key == key; });
  document& entry = map[key];
  entry.assign(value);
  entry.key_from = key_from == nullptr ? value.from : *key_from;
}

/// `names` is a generator's name, a trace, or a list of traces.
void choose_workload(document& section, const document& names, const registry& catalog) {
  const std::vector<const document*> listed = names.as_list();
  if (listed.size() == 1 && catalog.workloads.contains(listed.front()->text)) {
    const document& generator = *listed.front();
    const document* type = section.find("type");
    if (type == nullptr || type->text != generator.text) section.assign({.from = generator.from});
    return put(section, "type", generator);
  }
  for (const document* trace : listed) {
    const std::string& name = trace->text;
    std::error_code ignored;
    if (is_identifier(name) && !std::filesystem::exists(name, ignored)) {
      trace->from.fail(catalog.workloads.contains(name)
                           ? "a generator drives every processor, so it must be the only workload"
                           : "there is no such file, and " +
                                 unknown_name("workload", name, names_in(catalog.workloads)));
    }
  }
  section.assign({.from = names.from});
  put(section, "trace", names);
}

void apply_setting(document& platform, const std::string& key, const origin& key_from,
                   const document& value) {
  constexpr std::string_view workload_prefix = "workload.";
  if (key.starts_with(workload_prefix)) {
    return put(platform["workload"], key.substr(workload_prefix.size()), value, &key_from);
  }
  if (key.contains('.')) return put(platform["set"], key, value, &key_from);

  std::vector<std::string> names;
  for (const document& each : platform.section("parameters")) names.push_back(each.key);
  if (!std::ranges::contains(names, key)) {
    key_from.fail(unknown_name("parameter", key, names));
  }
  put(platform["parameters"][key], "default", value);
}

document parse_option(const std::string& written) {
  const std::size_t equals = written.find('=');
  document value = typed("--set", written, boost::trim_copy(written.substr(equals + 1)));
  if (equals == std::string::npos) value.from.fail("write KEY=VALUE");
  value.key = boost::trim_copy(written.substr(0, equals));
  return value;
}

void apply_change(document& platform, const document& change, const registry& catalog) {
  if (change.key == "seed" || change.key == "warmup") return put(platform, change.key, change);
  if (change.key != "workload") return apply_setting(platform, change.key, change.key_from, change);
  if (change.kind == document::shape::map) return platform["workload"].assign(change);
  choose_workload(platform["workload"], change, catalog);
}

}  // namespace

void refuse_conflicting_settings(const run_request& request) {
  std::map<std::string, document> given;
  for (const std::string& written : request.settings) {
    const document value = parse_option(written);
    const document& first = given.emplace(value.key, value).first->second;
    if (first.text != value.text) {
      value.from.fail("the key " + quote(value.key) + " is already given at " + first.from.place);
    }
  }
}

void apply_request(document& platform, const run_request& request, const registry& catalog) {
  if (!request.workload.empty()) {
    document names{.kind = document::shape::list};
    for (const std::string& name : request.workload) names.items.push_back(typed("-w", name, name));
    names.from = names.items.front().from;
    choose_workload(platform["workload"], names, catalog);
  }
  if (request.format) {
    const document format = typed("--format", *request.format, *request.format);
    if (platform["workload"].find("trace") == nullptr)
      format.from.fail("the workload is not a trace");
    put(platform["workload"], "format", format);
  }
  for (const std::string& written : request.settings) {
    const document value = parse_option(written);
    apply_setting(platform, value.key, value.from, value);
  }
  if (request.seed) put(platform, "seed", typed("--seed", *request.seed, *request.seed));
  if (request.warmup) put(platform, "warmup", typed("--warmup", *request.warmup, *request.warmup));
  for (const document& change : request.changes) apply_change(platform, change, catalog);
}

}  // namespace linkwave
