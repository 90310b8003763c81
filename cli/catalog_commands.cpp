#include "cli/catalog_commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/library_listing.hpp"
#include "cli/output/console.hpp"
#include "cli/study/study.hpp"
#include "cli/sweep/sweep_command.hpp"
#include "models/core/path_pattern.hpp"
#include "models/kernel/component.hpp"
#include "models/parts/medium_access.hpp"
#include "models/parts/tag_array.hpp"
#include "platforms/netlist/machine.hpp"

namespace linkwave {
namespace {

using rows = std::vector<std::vector<std::string>>;

/// Taking thousands of modules apart is slow, and the process is about to end.
void elaborate_for_good(const experiment& plan, bool with_workload) {
  [[maybe_unused]] static const machine& built = *new machine(plan, with_workload);
}

/// Keeps the first row for each first cell.
rows distinct(rows all) {
  std::set<std::string> seen;
  std::erase_if(all, [&](const auto& row) { return !seen.insert(row[0]).second; });
  return all;
}

std::string parameter_table(const parameter_list& parameters) {
  rows listed;
  for (const parameter& each : parameters) {
    const std::string values = each.minimum.empty()
                                   ? fmt::format("{}", fmt::join(each.choices, "|"))
                                   : each.minimum + " to " + each.maximum;
    listed.push_back({each.name, each.text(), values, each.description});
  }
  return table("Parameters (default, values)", listed);
}

std::string port_table(const std::vector<port_spec>& ports) {
  rows listed;
  for (const port_spec& port : ports) {
    listed.push_back({port.name + (port.arity == port_arity::array ? "[*]" : ""),
                      fmt::format("{} {}{}", port.speaks->name, name_of(port.role),
                                  port.arity == port_arity::optional ? ", optional" : ""),
                      port.description});
  }
  return table("Ports", listed);
}

/// The statistics and probes of every component that exists, one row for each kind.
std::string instrument_tables(bool with_paths) {
  rows statistics;
  rows probes;
  for (const component* each : all_components()) {
    const std::string prefix = with_paths ? each->name() + std::string(".") : "";
    for (const statistic* figure : each->statistics) {
      statistics.push_back({with_wild_indices(prefix + figure->about->name), figure->about->unit,
                            figure->about->meaning});
    }
    for (const probe* signal : each->probes) {
      const std::string states = fmt::format(": {}", fmt::join(signal->about->states, ", "));
      probes.push_back({with_wild_indices(prefix + signal->about->name),
                        signal->about->meaning + (signal->about->states.empty() ? "" : states)});
    }
  }
  return table("Statistics", distinct(statistics)) + table("Probes", distinct(probes));
}

std::string describe_model(const std::string& name, const catalog_entry<component>& entry) {
  site where;
  for (const port_spec& port : entry.ports) {
    if (port.arity == port_arity::array) where.port_sizes[port.name] = 2;
  }
  const auto draft = entry.draft();
  const auto sample = draft->build(name, where);
  return fmt::format("{} (model): {}\n", name, entry.description) +
         parameter_table(draft->parameters()) + port_table(entry.ports) + instrument_tables(false);
}

std::string describe_platform(const run_request& request, const registry& catalog) {
  const std::string& name = request.platform;
  const document root = load_platform(name).root;
  const experiment plan = prepare(request, catalog);
  // A workload may add statistics. That of a user's file may need settings or traces to come.
  const bool with_workload = plan.workload && (plan.inputs.empty() || !request.workload.empty());
  if (plan.machine.open_ports().empty()) elaborate_for_good(plan, with_workload);
  scope values;
  values.declare(root.section("parameters"));
  rows modules;
  for (const netlist::module& each : plan.machine.modules()) {
    modules.push_back({with_wild_indices(each.path), each.type});
  }
  return fmt::format("{} (platform): {}\n{}: {}\n", name, text_under(root, "description"),
                     request.workload.empty() ? "Default workload" : "Workload",
                     plan.workload ? plan.workload->name() : "none") +
         declared_parameter_table(root, &values) + composite_table(root) +
         table("Modules", distinct(modules)) + instrument_tables(true);
}

template <class Product>
rows entry_rows(const catalog<Product>& entries) {
  rows listed;
  for (const auto& [name, entry] : entries) listed.push_back({name, entry.description});
  return listed;
}

rows policy_rows() {
  const auto joined = [](const auto& list) {
    return fmt::format("{}", fmt::join(list.names(), ", "));
  };
  return {{"access:", joined(access_policies())}, {"replacement:", joined(replacement_policies())}};
}

}  // namespace

std::string check_file(const run_request& request, const registry& catalog) {
  if (is_study(request.platform)) {
    if (!request.workload.empty() || request.format || !request.settings.empty()) {
      throw input_error(request.platform, "-w, --format and --set are for a platform, not a study");
    }
    return check_study(request.platform, catalog);
  }
  const experiment plan = prepare(request, catalog);
  const bool reads_standard_input = std::ranges::contains(plan.inputs, "-");
  if (plan.machine.open_ports().empty())
    elaborate_for_good(plan, plan.workload && !reads_standard_input);
  return fmt::format("{}: ok, {} modules and {} connections\n", request.platform,
                     plan.machine.modules().size(), plan.machine.links().size());
}

std::string list_catalog(const registry& catalog) {
  rows platforms;
  for (const std::string& name : shipped_platforms()) {
    platforms.push_back({name, text_under(load_platform(name).root, "description")});
  }
  rows studies;
  for (const std::string& name : names_in(shipped_studies())) {
    studies.push_back({name, study(study_source::find(name)).description()});
  }
  return table("Platforms", platforms).substr(1) + table("Studies", studies) +
         table("Workloads", entry_rows(catalog.workloads)) +
         table("Trace formats", {{fmt::format("{}", fmt::join(trace_format_names, ", "))}}) +
         table("Policies", policy_rows()) + table("Models", entry_rows(catalog.models)) +
         list_library();
}

std::string describe_entry(const run_request& request, const registry& catalog) {
  if (!request.workload.empty()) return describe_platform(request, catalog);
  const std::string& name = request.platform;
  if (const auto model = catalog.models.find(name); model != catalog.models.end()) {
    return describe_model(name, model->second);
  }
  if (const auto generator = catalog.workloads.find(name); generator != catalog.workloads.end()) {
    return fmt::format("{} (workload): {}\n", name, generator->second.description) +
           parameter_table(generator->second.draft()->parameters());
  }
  if (const auto shipped = shipped_studies().find(name); shipped != shipped_studies().end()) {
    return fmt::format("# {} (study)\n{}", name, shipped->second);
  }
  std::vector<std::string> names = shipped_platforms();
  std::error_code ignored;
  if (std::ranges::contains(names, name) || std::filesystem::exists(name, ignored)) {
    return describe_platform(request, catalog);
  }
  if (std::string entry = describe_library_entry(name); !entry.empty()) return entry;
  std::ranges::copy(library_names(), std::back_inserter(names));
  for (const auto& shipped : shipped_studies()) names.push_back(shipped.first);
  for (const auto& model : catalog.models) names.push_back(model.first);
  for (const auto& generator : catalog.workloads) names.push_back(generator.first);
  throw input_error("describe", unknown_name("name", name, names));
}

}  // namespace linkwave
