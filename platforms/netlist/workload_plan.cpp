#include "platforms/netlist/workload_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "workloads/traces/open_traces.hpp"

namespace linkwave {

workload_plan::workload_plan(const document& section, const scope& names, const registry& catalog) {
  section.as_map("'workload'");
  if (section.find("trace") != nullptr) {
    plan_traces(section);
  } else {
    plan_generator(section, names, catalog);
  }
}

void workload_plan::plan_traces(const document& section) {
  for (const document& item : section.items) {
    if (item.key == "trace") {
      for (const document* path : item.as_list()) {
        if (path->as_scalar("a trace").empty()) path->from.fail("the trace's name is empty");
        traces_.push_back(path->text);
      }
      if (traces_.empty()) item.from.fail("no trace is named");
      if (std::ranges::count(traces_, "-") > 1) item.from.fail("standard input is named twice");
    } else if (item.key == "format") {
      format_ = parse_trace_format(item.as_scalar("'format'"), item.from.place);
    } else if (item.key == "lba_size") {
      parameter_list list;
      list.add(item.key, lba_size_.emplace(), bytes(1), mebibytes(1), "");
      configure(list, {{item.key, {{item.as_scalar("'lba_size'"), item.from}, item.key_from}}},
                "workload");
    } else {
      item.key_from.fail("the workload is a trace: " +
                         unknown_name("key", item.key, {"trace", "format", "lba_size"}));
    }
  }
}

void workload_plan::plan_generator(const document& section, const scope& names,
                                   const registry& catalog) {
  const document* type = section.find("type");
  if (type == nullptr) section.from.fail("a workload needs a `type` or a `trace`");
  const setting chosen = names.evaluate(*type, "'type'");
  const auto entry = catalog.workloads.find(type_ = chosen.text);
  if (entry == catalog.workloads.end()) {
    chosen.from.fail(unknown_name("workload", type_, names_in(catalog.workloads)));
  }
  given_settings given;
  for (const document& item : section.items) {
    if (item.key != "type")
      given[item.key] = {names.evaluate(item, quote(item.key)), item.key_from};
  }
  generator_ = entry->second.draft();
  configure(generator_->parameters(), given, "workload");
  try {
    generator_->check({});
  } catch (const value_error& error) {
    blame(error, given, section.from).fail(std::string("workload: ") + error.what());
  }
}

std::unique_ptr<workload> workload_plan::build(const site& where) const {
  if (!generator_) return open_traces(traces_, format_, where.processors, lba_size_);
  try {
    return wrapper_(generator_->build(type_, where));
  } catch (const value_error& error) {
    throw input_error(type_, error.what());
  }
}

std::string workload_plan::name() const {
  return generator_ ? type_ : fmt::format("{}", fmt::join(traces_, ", "));
}

document workload_plan::resolved() const {
  document section;
  const auto put = [&](const std::string& key, const std::string& text) {
    section[key].assign(document::scalar(text, {}));
  };
  if (generator_) {
    put("type", type_);
    for (const parameter& each : generator_->parameters()) put(each.name, each.text());
    return section;
  }
  document& paths = section["trace"];
  paths.kind = document::shape::list;
  for (const std::string& path : traces_) {
    paths.items.push_back(
        document::scalar(path == "-" ? path : std::filesystem::absolute(path).string(), {}));
  }
  if (format_) put("format", name_of(*format_));
  if (lba_size_) put("lba_size", to_text(*lba_size_));
  return section;
}

}  // namespace linkwave
