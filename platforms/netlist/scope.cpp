#include "platforms/netlist/scope.hpp"

#include <fmt/core.h>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <limits>

#include "models/core/errors.hpp"
#include "models/core/registry.hpp"
#include "platforms/netlist/expression.hpp"

namespace linkwave {
namespace {

constexpr std::size_t most_parameters = 500;

}  // namespace

std::uint64_t count_in(const setting& value, const std::string& what, std::uint64_t minimum,
                       std::uint64_t maximum) {
  std::uint64_t count = 0;
  parameter_list list;
  list.add(what, count, minimum, maximum, "");
  try {
    list.begin()->assign(value.text);
  } catch (const value_error& error) {
    value.from.fail(what + ": " + error.what());
  }
  return count;
}

void scope::declare(const std::vector<document>& parameters) {
  for (const document& declared : parameters) {
    if (!is_identifier(declared.key) || declared.key == "index") {
      declared.key_from.fail(quote(declared.key) + " cannot be the name of a parameter");
    }
    if (entries_.size() >= most_parameters) {
      declared.key_from.fail(fmt::format("more than {} parameters", most_parameters));
    }
    if (declared.kind == document::shape::map) {
      declared.allow_keys({"default", "description", "min", "max"});
    }
    entries_[declared.key].declaration = &declared;
  }
}

void scope::check() const {
  for (const auto& [name, each] : entries_) {
    if (each.declaration == nullptr) continue;
    const setting value = lookup(name, each.declaration->from);
    const document* minimum = each.declaration->find("min");
    const document* maximum = each.declaration->find("max");
    if (minimum == nullptr && maximum == nullptr) continue;
    const auto bound = [&](const document* given, std::uint64_t otherwise) {
      return given == nullptr ? otherwise
                              : count_in(evaluate(*given, given->key), given->key, 0, unlimited);
    };
    count_in(value, name, bound(minimum, 0), bound(maximum, unlimited));
  }
}

std::vector<std::string> scope::own_names() const { return names_in(entries_); }

std::optional<setting> scope::find(const std::string& name) const {
  const auto found = entries_.find(name);
  // A default of `rate: $rate` means the rate outside.
  if (found == entries_.end() || found->second.in_progress) {
    return outer_ == nullptr ? std::nullopt : outer_->find(name);
  }
  const entry& each = found->second;
  if (!each.value) {
    const document* given = each.declaration->find("default");
    each.in_progress = true;
    each.value = evaluate(given == nullptr ? *each.declaration : *given, quote(name));
    each.in_progress = false;
  }
  return each.value;
}

setting scope::lookup(const std::string& name, const origin& from) const {
  if (auto found = find(name)) return std::move(*found);
  std::vector<std::string> visible;
  for (const scope* each = this; each != nullptr; each = each->outer_) {
    if (each->declares(name)) from.fail(fmt::format("the parameter '{}' depends on itself", name));
    for (const auto& entry : each->entries_) visible.push_back(entry.first);
  }
  from.fail(unknown_name("parameter", name, visible));
}

setting scope::mention(const std::string& name, const origin& from) const {
  for (const scope* each = this; each != nullptr; each = each->outer_) {
    if (each->declares(name)) each->entries_.at(name).is_mentioned = true;
  }
  return lookup(name, from);
}

std::vector<origin> scope::unmentioned() const {
  std::vector<origin> places;
  for (const auto& [name, each] : entries_) {
    // Models take the clock without a mention.
    if (!each.is_mentioned && name != "clock") places.push_back(lookup(name, {}).from);
  }
  return places;
}

setting scope::choose(const document& value) const {
  std::vector<std::string> cases;
  boost::split(cases, value.text, boost::is_any_of("|"));
  const auto part = [&](const std::string& text) {
    return evaluate(document::scalar(boost::trim_copy(text), value.from), "a case");
  };
  const setting selector = part(cases.front());
  cases.erase(cases.begin());
  std::vector<std::string> names;
  for (std::string& each : cases) {
    const std::size_t equals = each.find('=');
    if (equals == std::string::npos) value.from.fail("write `$name | case=value | case=value`");
    names.push_back(boost::trim_copy(each.substr(0, equals)));
    each.erase(0, equals + 1);
  }
  try {
    return part(cases[parse_choice(selector.text, names)]);
  } catch (const value_error& error) {
    selector.from.fail(error.what());
  }
}

setting scope::evaluate(const document& value, std::string_view what) const {
  const std::string& text = value.as_scalar(what);
  if (!text.contains('$')) return {text, value.from};
  if (text.starts_with('$') && is_identifier(text.substr(1))) {
    return mention(text.substr(1), value.from);
  }
  if (text.contains('|')) return choose(value);
  origin blamed = value.from;
  const auto operand = [&](const std::string& name) {
    const setting found = mention(name, value.from);
    if (found.from.by > blamed.by) blamed = found.from;
    return static_cast<std::int64_t>(count_in(found, name, 0, unlimited));
  };
  try {
    const std::int64_t result = evaluate_arithmetic(text, operand);
    return {std::to_string(result), blamed};
  } catch (const value_error& error) {
    value.from.fail(fmt::format("in {}: {}", quote(text), error.what()));
  }
}

}  // namespace linkwave
