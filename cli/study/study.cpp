#include "cli/study/study.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "models/core/errors.hpp"
#include "models/core/registry.hpp"
#include "platforms/netlist/gml_file.hpp"
#include "platforms/netlist/platform_file.hpp"
#include "platforms/netlist/scope.hpp"

namespace linkwave {
namespace {

constexpr std::array run_keys{"platform", "workload", "seed", "warmup"};
/// A platform file has none of these.
constexpr std::array telling_keys{"platform", "sweep", "points"};

document read_root(const study_source& source) {
  // As with the command line, a study's value is the one to blame when several conflict.
  document root = parse_yaml(source.text, source.name, authority::command_line);
  check_heading(
      root, "study",
      {"format", "description", "platform", "workload", "set", "seed", "warmup", "sweep", "points",
       "exclude", "seeds", "baseline", "measure", "timeout", "profile", "slurm", "published"});
  return root;
}

std::vector<document> common_values(const document& root) {
  std::vector<document> values;
  for (const char* key : run_keys) {
    if (const document* given = root.find(key)) values.push_back(*given);
  }
  for (const document& each : root.section("set")) {
    if (std::ranges::contains(run_keys, each.key)) {
      each.key_from.fail(quote(each.key) + " belongs at the top of the study, not under `set`");
    }
    values.push_back(each);
  }
  return values;
}

template <class Parser>
auto parsed(const document& value, const Parser& parser) {
  try {
    return parser(value.as_scalar(quote(value.key)));
  } catch (const value_error& error) {
    value.from.fail(value.key + ": " + error.what());
  }
}

std::uint64_t count_of(const document& value, std::uint64_t minimum, std::uint64_t maximum) {
  return count_in({value.as_scalar(quote(value.key)), value.from}, value.key, minimum, maximum);
}

std::uint64_t positive(const document& value, dimension kind) {
  const auto grains = parsed(value, [&](const auto& text) { return parse_quantity(text, kind); });
  if (grains == 0) value.from.fail(value.key + " must be more than zero");
  return grains;
}

bool flag_of(const document& value) {
  bool flag = false;
  parameter_list list;
  list.add(value.key, flag, "");
  parsed(value, list.begin()->assign);
  return flag;
}

slurm_settings read_slurm(const document& section) {
  section.as_map("'slurm'");
  section.allow_keys({"partition", "account", "qos", "time", "memory", "chunk", "array_size"});
  slurm_settings made;
  for (const document& each : section.items) {
    if (each.key == "chunk") {
      made.chunk = count_of(each, 1, most_runs);
    } else if (each.key == "array_size") {
      made.array_size = count_of(each, 1, most_runs);
    } else if (each.key == "time") {
      const sim_time limit{positive(each, dimension::time)};
      made.options.push_back(
          fmt::format("--time={}", std::chrono::ceil<std::chrono::minutes>(limit).count()));
    } else if (each.key == "memory") {
      made.options.push_back(
          fmt::format("--mem={}M", divide_up(positive(each, dimension::size), mebibytes(1).value)));
    } else {
      made.options.push_back(fmt::format("--{}={}", each.key, each.as_scalar(quote(each.key))));
    }
  }
  return made;
}

}  // namespace

study_source study_source::find(const std::string& name) {
  if (const auto found = shipped_studies().find(name); found != shipped_studies().end()) {
    return {name + ".yaml", std::string(found->second)};
  }
  std::error_code ignored;
  if (!std::filesystem::exists(name, ignored)) {
    throw input_error(name, "there is no such file, and " +
                                unknown_name("shipped study", name, names_in(shipped_studies())));
  }
  return {name, read_yaml_file(name)};
}

bool is_study(const std::string& name) {
  if (shipped_studies().contains(name)) return true;
  std::error_code ignored;
  if (shipped_files().contains(name) || is_gml(name) ||
      !std::filesystem::is_regular_file(name, ignored))
    return false;
  const document root = parse_yaml(read_yaml_file(name), name, authority::user_file);
  return std::ranges::any_of(telling_keys,
                             [&](const char* key) { return root.find(key) != nullptr; });
}

study::study(study_source from)
    : source(std::move(from)),
      root(read_root(source)),
      common(common_values(root)),
      space(root, common) {
  read_seeds();
  if (const document* given = root.find("timeout"))
    timeout = sim_time{positive(*given, dimension::time)};
  if (const document* given = root.find("profile")) profile = flag_of(*given);
  if (const document* given = root.find("slurm")) slurm = read_slurm(*given);
  if (const document* given = root.find("baseline")) baselines = space.counterparts(*given);
  if (const document* given = root.find("measure")) {
    for (const document* each : given->as_list()) {
      measures.push_back(document::scalar(each->as_scalar("a statistic"), each->from));
    }
  }
  if (const document* given = root.find("published")) {
    for (const document* each : given->as_list()) published.emplace_back(*each, space);
  }
}

void study::read_seeds() {
  const document* given = root.find("seeds");
  if (given == nullptr) return;
  seeds = count_of(*given, 1, unlimited);
  if (seeds > most_runs || runs() > most_runs) too_many_runs(given->from);
  if (std::ranges::contains(space.axes(), "seed", &axis::name)) {
    given->key_from.fail("`seed` is an axis, so the study cannot have `seeds` too");
  }
  if (const document* first = root.find("seed"))
    first_seed_ = count_of(*first, 0, unlimited - seeds);
}

std::string study::description() const {
  const document* given = root.find("description");
  return given == nullptr ? "" : given->text;
}

std::optional<std::uint64_t> study::seed_of(std::size_t run) const {
  if (seeds == 1) return std::nullopt;
  return first_seed_ + run % seeds;
}

std::string study::label_of(std::size_t run) const {
  const auto seed = seed_of(run);
  return space.label(run / seeds) + (seed ? fmt::format(" seed={}", *seed) : "");
}

std::vector<document> study::changes_of(std::size_t run) const {
  std::vector<document> changes = common;
  const auto change = [&](const document& value) {
    std::erase_if(changes, [&](const document& each) { return each.key == value.key; });
    changes.push_back(value);
  };
  for (std::size_t i = 0; i < space.axes().size(); ++i) {
    const axis::value* chosen = space.value(run / seeds, i);
    if (chosen == nullptr) continue;
    change(chosen->written);
    // What a workload on an axis says of itself wins over `set`, as every axis does.
    for (const document& own : chosen->written.items) {
      const auto overruled = std::ranges::find(common, "workload." + own.key, &document::key);
      if (overruled == common.end()) continue;
      std::erase_if(changes, [&](const document& each) {
        return each.key == overruled->key && each.from.place == overruled->from.place;
      });
    }
  }
  if (const auto seed = seed_of(run)) {
    change({document::shape::scalar, std::to_string(*seed), root.find("seeds")->from, "seed"});
  }
  for (const char* first : {"workload", "platform"}) {
    std::ranges::stable_partition(changes, [&](const document& each) { return each.key == first; });
  }
  if (changes.empty() || changes.front().key != "platform") {
    root.from.fail("the study names no `platform`");
  }
  return changes;
}

}  // namespace linkwave
