#include "platforms/netlist/platform_modules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "models/kernel/warmup.hpp"
#include "models/protocols/portable_workload.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {
namespace {

/// A composite's instance: a level of the hierarchy, and nothing more.
class group : public sc_core::sc_module {
 public:
  group(const sc_core::sc_module_name& name, const std::function<void()>& build_members)
      : sc_module(name) {
    build_members();
  }
};

}  // namespace

struct platform_modules::branch {
  std::string name;
  const netlist::module* module = nullptr;
  std::vector<branch> members;
  std::map<std::string_view, std::size_t> groups;  // their places among the members

  void insert(std::string_view path, const netlist::module& leaf) {
    const std::size_t dot = path.find('.');
    const std::string_view first = path.substr(0, dot);
    if (dot == std::string_view::npos) return members.push_back({std::string(first), &leaf});
    const auto [group, is_new] = groups.try_emplace(first, members.size());
    if (is_new) members.push_back({std::string(first)});
    members[group->second].insert(path.substr(dot + 1), leaf);
  }
};

platform_modules::platform_modules(const experiment& plan, const sc_core::sc_object* around)
    : plan_(plan), around_(around) {
  branch top;
  for (const netlist::module& each : plan.machine.modules()) top.insert(each.path, each);
  build(top);
  for (const auto& [initiator, target] : plan.machine.links()) {
    plan.machine.spec_of(initiator).speaks->bind(socket(initiator), socket(target));
  }
  for (const auto& module : modules_) {
    if (auto* host = dynamic_cast<workload_host*>(module.get())) hosts_.push_back(host);
  }
}

platform_modules::~platform_modules() = default;

void platform_modules::build(const branch& level) {
  for (const branch& each : level.members) {
    if (each.module != nullptr) {
      modules_.push_back(each.module->draft->build(each.name, each.module->where));
    } else {
      auto made = std::make_unique<group>(each.name.c_str(), [&] { build(each); });
      modules_.push_back(std::move(made));
    }
  }
}

sc_core::sc_object& platform_modules::socket(const netlist::endpoint& end) const {
  const port_spec& spec = plan_.machine.spec_of(end);
  const std::string name =
      prefix() + plan_.machine.modules()[end.module].path + "." +
      (spec.arity == port_arity::array ? socket_name(spec.name, end.index.value_or(0)) : spec.name);
  sc_core::sc_object* found = sc_core::sc_find_object(name.c_str());
  if (found == nullptr)
    throw std::logic_error("the model declares a port without a socket: " + name);
  return *found;
}

std::string platform_modules::prefix() const {
  return around_ == nullptr ? "" : around_->name() + std::string(".");
}

void platform_modules::assign_workload() {
  const origin& platform = plan_.config.from;
  if (!plan_.workload) platform.fail("the platform names no workload; choose one with -w");
  const auto others = std::ranges::stable_partition(hosts_, &workload_host::is_worker);
  const auto processors = static_cast<std::uint32_t>(hosts_.size() - others.size());
  if (processors == 0 || processors > most_processors) {
    platform.fail(fmt::format("the platform has {} processors, and a workload needs 1 to {}",
                              processors, most_processors));
  }
  workload_ = plan_.workload->build({.seed = plan_.seed, .processors = processors});
  // No netlist can take a name with a dollar sign.
  auto warming = std::make_unique<warmup>("$warmup", plan_.warmup);
  warmup_ = warming.get();
  modules_.push_back(std::move(warming));
  try {
    if (const auto* portable = dynamic_cast<portable_workload*>(workload_.get())) {
      workload_ = portable->form_for(*hosts_.front());
    }
    for (std::uint32_t number = 0; number < hosts_.size(); ++number) {
      hosts_[number]->assign({number, workload_.get(), warmup_, hosts_, processors});
    }
  } catch (const value_error& error) {
    throw input_error(plan_.workload->name(), error.what());
  }
}

run_results platform_modules::results(const run_outcome& outcome) const {
  run_results results{outcome, {sim_time::zero(), outcome.end}};
  if (warmup_ != nullptr) results.window.from = warmup_->ended_at().value_or(sim_time::zero());
  if (workload_ && outcome.status == run_status::completed) {
    if (!warmup_->ended_at() || (results.window.from > 0ns && results.window.length() <= 0ns)) {
      const std::uint64_t wanted = plan_.warmup.references;
      plan_.config.find("warmup")->from.fail(
          wanted > 0 && warmup_->references_left() == wanted
              ? "this run makes no references or disk requests, so give the warm-up as a time"
              : "the warm-up takes the whole run, so nothing is measured");
    }
    workload_->verify();
  }
  results.statistics = measure(results.window, around_);
  results.summary = summarize(results.statistics);
  return results;
}

}  // namespace linkwave
