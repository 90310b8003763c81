#include "platforms/netlist/expander.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "platforms/netlist/wiring.hpp"

namespace linkwave {
namespace {

constexpr std::size_t deepest_composite = 32;
constexpr std::size_t longest_module_name = 128;
constexpr std::size_t text_per_step = 32;

/// A value on its way down the hierarchy to a parameter. Later ones win.
struct override_rule {
  module_path path;
  given_setting given;
};

using override_rules = std::vector<override_rule>;

/// Flattens `l2: {size: 4KiB}` and `l2.size: 4KiB` alike.
void collect_rules(const document& entry, module_path path, const scope& names,
                   override_rules& rules) {
  for (path_step& step : parse_path(entry.key, entry.key_from, names))
    path.push_back(std::move(step));
  if (entry.kind != document::shape::map) {
    return rules.push_back(
        {std::move(path), {names.evaluate(entry, quote(entry.key)), entry.key_from}});
  }
  for (const document& item : entry.items) collect_rules(item, path, names, rules);
}

/// What it costs to work out a part of a document once.
std::size_t steps_in(const document& node) {
  std::size_t steps = 1 + (node.key.size() + node.text.size()) / text_per_step;
  for (const document& item : node.items) steps += item.key == "description" ? 0 : steps_in(item);
  return steps;
}

class expander {
 public:
  expander(const document& platform, const registry& catalog)
      : catalog_(catalog), result_(catalog) {
    for (const document& composite : platform.section("composites")) {
      if (catalog.models.contains(composite.key)) {
        composite.key_from.fail(quote(composite.key) + " is already the name of a model");
      }
      composite.as_map("a composite");
      composite.allow_keys({"description", "parameters", "modules", "connect", "ports"});
      composites_[composite.key] = &composite;
    }
  }

  netlist take() { return std::move(result_); }

  /// An unused composite that could not stand alone was meant to change an included one.
  void refuse_stray_composites() const {
    for (const auto& [name, definition] : composites_) {
      const std::vector<document>& members = definition->section("modules");
      const auto has_type = [](const document& each) { return each.find("type") != nullptr; };
      if (used_.contains(name) || definition->key_from.by == authority::shipped ||
          (!members.empty() && std::ranges::all_of(members, has_type))) {
        continue;
      }
      definition->key_from.fail("this changes an " +
                                unknown_name("composite", name, {used_.begin(), used_.end()}));
    }
  }

  /// Fills a platform or composite with its modules, and wires them.
  void fill(instance& inside, const document& definition, const scope& names,
            const override_rules& rules) {
    std::map<std::string, override_rules> by_member;
    for (const document& each : definition.section("modules")) by_member[each.key];
    for (const override_rule& rule : rules) {
      const auto member = by_member.find(rule.path[0].name);
      if (member == by_member.end()) {
        rule.given.named_at.fail(unknown_name("module", rule.path[0].name, names_in(by_member)));
      }
      member->second.push_back(rule);
    }
    for (const document& each : definition.section("modules"))
      add_member(inside, each, names, by_member[each.key]);
    wire(inside, definition, names, result_);
  }

 private:
  void add_member(instance& inside, const document& declared, const scope& names,
                  const override_rules& rules) {
    if (!is_identifier(declared.key) || declared.key == "workload" ||
        declared.key.size() > longest_module_name) {
      declared.key_from.fail(quote(declared.key) + " cannot be the name of a module");
    }
    declared.as_map("a module");
    std::optional<std::size_t> count;
    if (const document* given = declared.find("count")) {
      count = count_in(names.evaluate(*given, "'count'"), "the count of " + declared.key, 0,
                       netlist::most_modules);
    }
    for (const override_rule& rule : rules) {
      check_index(rule.path[0], count, rule.given.named_at);
      if (rule.path.size() == 1) rule.given.named_at.fail(quote(declared.key) + " is a module");
      if (count == 0) check_names(declared, std::span(rule.path).subspan(1), rule.given.named_at);
    }
    // Passing over a setting for another element is far cheaper than a step.
    result_.spend(count.value_or(1) * (steps_in(declared) + rules.size() / 64), declared.key_from);
    instance::member& member = inside.members[declared.key];
    member.is_array = count.has_value();
    const std::string path = inside.path.empty() ? declared.key : inside.path + "." + declared.key;
    for (std::uint32_t index = 0; index < count.value_or(1); ++index) {
      scope element(&names);
      if (count) element.define("index", {std::to_string(index), declared.key_from});
      member.elements.push_back(instantiate(count ? fmt::format("{}[{}]", path, index) : path,
                                            declared, element,
                                            rules_for(declared, element, rules, index)));
    }
  }

  /// A setting that reaches no module, because an array is empty, must still be spelt right.
  void check_names(const document& declared, std::span<const path_step> path,
                   const origin& from) const {
    const document* type = declared.find("type");
    std::vector<std::string> valid;
    if (type == nullptr || path.empty()) return;
    if (const auto model = catalog_.models.find(type->text); model != catalog_.models.end()) {
      valid = model->second.draft()->parameters().names();
    } else if (const auto found = composites_.find(type->text); found != composites_.end()) {
      for (const document& each :
           found->second->section(path.size() > 1 ? "modules" : "parameters")) {
        if (each.key == path[0].name) return check_names(each, path.subspan(1), from);
        valid.push_back(each.key);
      }
    } else {
      return;
    }
    if (std::ranges::contains(valid, path[0].name)) return;
    from.fail(unknown_name(path.size() > 1 ? "module" : "parameter", path[0].name, valid));
  }

  /// The declaration's own values, and then those from outside, relative to one element.
  static override_rules rules_for(const document& declared, const scope& names,
                                  const override_rules& outer, std::uint32_t index) {
    override_rules rules;
    rules.reserve(declared.items.size() + outer.size());
    for (const document& item : declared.items) {
      if (item.key != "type" && item.key != "count") collect_rules(item, {}, names, rules);
    }
    for (const auto& [path, given] : outer) {
      if (path[0].index.value_or(index) == index)
        rules.push_back({{path.begin() + 1, path.end()}, given});
    }
    return rules;
  }

  instance instantiate(std::string path, const document& declared, const scope& names,
                       const override_rules& rules) {
    if (++instances_ > netlist::most_modules) {
      declared.key_from.fail(fmt::format("more than {} modules", netlist::most_modules));
    }
    for (const override_rule& rule : rules) {
      result_.spend(rule.path.size() + rule.given.value.text.size() / text_per_step,
                    declared.key_from);
    }
    const setting type = type_of(declared, names);
    instance made{std::move(path)};
    if (const auto composite = composites_.find(type.text); composite != composites_.end()) {
      add_composite(made, *composite->second, names, rules);
    } else {
      made.module = add_model(made.path, type, names, rules);
    }
    return made;
  }

  setting type_of(const document& declared, const scope& names) const {
    const document* given = declared.find("type");
    if (given == nullptr)
      declared.key_from.fail("the module " + quote(declared.key) + " has no `type`");
    setting type = names.evaluate(*given, "'type'");
    if (composites_.contains(type.text) || catalog_.models.contains(type.text)) return type;
    std::vector<std::string> types = names_in(catalog_.models);
    for (const auto& composite : composites_) types.push_back(composite.first);
    type.from.fail(unknown_name("type", type.text, types));
  }

  void add_composite(instance& made, const document& definition, const scope& outer,
                     const override_rules& rules) {
    if (++depth_ > deepest_composite) {
      definition.key_from.fail(quote(definition.key) + " contains itself, or nests too deeply");
    }
    used_.insert(definition.key);
    result_.spend(steps_in(definition), definition.key_from);
    scope names(&outer);
    names.declare(definition.section("parameters"));
    override_rules inner;
    for (const override_rule& rule : rules) {
      const std::string& name = rule.path[0].name;
      if (rule.path.size() > 1) {
        inner.push_back(rule);
      } else if (names.declares(name)) {
        check_index(rule.path[0], std::nullopt, rule.given.named_at);
        names.define(name, rule.given.value);
      } else {
        std::vector<std::string> valid = names.own_names();
        for (const document& each : definition.section("modules"))
          valid.push_back(each.key + ".NAME");
        rule.given.named_at.fail(made.path + ": " + unknown_name("parameter", name, valid));
      }
    }
    names.check();
    fill(made, definition, names, inner);
    --depth_;
  }

  std::size_t add_model(const std::string& path, const setting& type, const scope& names,
                        const override_rules& rules) {
    given_settings given;
    if (const auto clock = names.find("clock"); clock && has_clock(type.text)) {
      given["clock"] = {*clock, clock->from};
    }
    for (const override_rule& rule : rules) {
      check_index(rule.path[0], std::nullopt, rule.given.named_at);
      if (rule.path.size() > 1) {
        rule.given.named_at.fail(fmt::format("{} is a {}, which has no module {}", path, type.text,
                                             quote(rule.path[0].name)));
      }
      given[rule.path[0].name] = rule.given;
    }
    return result_.add_module(path, type, std::move(given));
  }

  bool has_clock(const std::string& type) {
    const auto [known, is_new] = clocked_.try_emplace(type);
    if (is_new)
      known->second = catalog_.models.at(type).draft()->parameters().find("clock") != nullptr;
    return known->second;
  }

  const registry& catalog_;
  netlist result_;
  std::map<std::string, const document*> composites_;
  std::set<std::string> used_;
  std::map<std::string, bool> clocked_;
  std::size_t instances_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

netlist expand(const document& platform, const scope& names, const registry& catalog) {
  if (platform.section("modules").empty()) platform.from.fail("the platform has no `modules`");
  override_rules rules;
  for (const document& entry : platform.section("set")) collect_rules(entry, {}, names, rules);
  expander expansion(platform, catalog);
  instance top;
  expansion.fill(top, platform, names, rules);
  expansion.refuse_stray_composites();
  netlist result = expansion.take();
  for (const document& port : platform.section("ports"))
    result.leave_open(port.key, top.exports.at(port.key), port.key_from);
  return result;
}

}  // namespace linkwave
