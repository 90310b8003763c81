#include "cli/study/published_value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

const document& required(const document& entry, const char* key) {
  const document* found = entry.find(key);
  if (found == nullptr) entry.from.fail(fmt::format("a published value needs `{}`", key));
  found->as_scalar(quote(key));
  return *found;
}

/// Null if the entry has none of the keys.
const document* one_of(const document& entry, const std::vector<std::string>& keys) {
  const document* found = nullptr;
  for (const document& each : entry.items) {
    if (!std::ranges::contains(keys, each.key)) continue;
    if (found != nullptr) {
      each.key_from.fail(fmt::format("`{}` cannot go with `{}`", each.key, found->key));
    }
    found = &each;
  }
  return found;
}

/// The points of `where`, which may differ only on the axes that are pooled.
std::vector<std::size_t> chosen_points(const document& entry, const document* pooled,
                                       const design_space& space) {
  const document* where = entry.find("where");
  const document anywhere{.from = entry.from};
  const document& wanted = where == nullptr ? anywhere : *where;
  std::vector<std::size_t> found = space.select(wanted);
  const std::vector<bool> may_differ = space.axes_moved_by(pooled == nullptr ? anywhere : *pooled);
  for (const std::size_t other : found) {
    if (space.agree(found.front(), other, may_differ)) continue;
    wanted.from.fail(
        fmt::format("`where` must choose one point{}, but {} fit, such as {} and {}",
                    pooled == nullptr ? "" : " for each value of `" + pooled->key + "`",
                    found.size(), quote(space.label(found.front())), quote(space.label(other))));
  }
  return found;
}

/// In the order of `pooling`.
const std::vector<std::string> pooling_keys{"mean_over", "max_over", "min_over"};

}  // namespace

published_value::published_value(const document& entry, const design_space& space) {
  entry.as_map("a published value");
  entry.allow_keys({"name", "source", "where", "figure", "relative_to", "excess_over", "mean_over",
                    "max_over", "min_over", "value", "low", "high", "tolerance", "note"});
  figure = required(entry, "figure");
  source = required(entry, "source").text;
  if (const document* given = entry.find("note")) note = given->text;
  read_parts(entry, space);
  read_bounds(entry);
  name = entry.find("name") == nullptr ? figure_text() : required(entry, "name").text;
}

void published_value::read_parts(const document& entry, const design_space& space) {
  const document* pooled = one_of(entry, pooling_keys);
  if (pooled != nullptr) {
    if (pooled->as_list().empty()) pooled->from.fail("no axis is named here");
    pooling_ =
        static_cast<pooling>(std::ranges::find(pooling_keys, pooled->key) - pooling_keys.begin());
    pooling_text_ = pooled->key.substr(0, pooled->key.find('_')) + " over";
    for (const document* each : pooled->as_list()) pooling_text_ += " " + each->text;
  }
  for (const std::size_t each : chosen_points(entry, pooled, space)) parts.push_back({each});
  const document* other = one_of(entry, {"relative_to", "excess_over"});
  if (other == nullptr) return;
  is_excess_ = other->key == "excess_over";
  const auto counterparts = space.counterparts(*other);
  for (auto& [at_point, divisor] : parts) {
    divisor = counterparts[at_point];
    if (!divisor) other->from.fail("no such point matches " + quote(space.label(at_point)));
  }
}

double published_value::pooled(const std::vector<double>& values) const {
  const auto [smallest, largest] = std::ranges::minmax(values);
  double value = std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  if (pooling_ != pooling::mean) value = pooling_ == pooling::largest ? largest : smallest;
  return is_excess_ ? value - 1 : value;
}

std::string published_value::figure_text() const {
  return figure.text + (pooling_text_.empty() ? "" : ", " + pooling_text_);
}

published_value::term published_value::read_term(const document& written) {
  term made{written.as_scalar(quote(written.key)), written.from};
  const std::string_view text = made.text;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), made.number);
  made.unit.assign(std::find_if(end, text.end(), [](char c) { return c != ' '; }), text.end());
  const auto one = amount::parse("1 " + (made.in_hundredths() ? "" : made.unit));
  if (text.contains(',')) {
    written.from.fail(quote(text) + " has a comma; write a decimal point, and no separators");
  }
  if (error != std::errc{} || !std::isfinite(made.number) || made.number < 0 || !one) {
    written.from.fail(quote(text) + " is not a number such as 14, 0.7, 70%, 119cycles or 3.2s");
  }
  made.one = *one;
  return made;
}

void published_value::read_bounds(const document& entry) {
  if (const document* low = entry.find("low")) low_ = read_term(*low);
  if (const document* high = entry.find("high")) high_ = read_term(*high);
  const document* value = entry.find("value");
  if ((value != nullptr) == (low_ || high_)) {
    entry.from.fail("a published value has either `value`, or one or both of `low` and `high`");
  }
  if (value != nullptr) low_ = high_ = read_term(*value);
  if (low_ && high_ && in_own_unit(*high_) < low_->number) {
    high_->from.fail("the band ends before it starts");
  }
  tolerance_ = read_term(required(entry, "tolerance"));
  if (tolerance_.unit != "%" && tolerance_.number != 0) in_own_unit(tolerance_);
}

double published_value::in_own_unit(const term& other) const {
  if (other.one.unit() != first_bound().one.unit()) {
    other.from.fail(fmt::format("{} is not the same kind of quantity as {}", quote(other.text),
                                quote(first_bound().text)));
  }
  return other.number * (other.scale() / first_bound().scale());
}

double published_value::scale_from(const std::string& figure_unit) const {
  const term& own = first_bound();
  const auto one = amount::parse("1 " + (parts.front().divisor ? "" : figure_unit))
                       .value_or(amount{.grains = 1});
  if (one.unit() != own.one.unit()) {
    own.from.fail(fmt::format("{} cannot be compared with {}, which is {}", quote(own.text),
                              figure.text,
                              one.unit().empty() ? "a plain number" : "in " + figure_unit));
  }
  return one.value() / own.scale();
}

published_value::comparison published_value::compare(double measured,
                                                     const std::string& figure_unit) const {
  constexpr double rounding = 1e-12;
  const double value = measured * scale_from(figure_unit);
  const double nearest =
      std::clamp(value, low_ ? low_->number : std::numeric_limits<double>::lowest(),
                 high_ ? in_own_unit(*high_) : std::numeric_limits<double>::max());
  const bool relative = tolerance_.unit == "%" || tolerance_.number == 0;
  const double allowed = relative ? nearest * tolerance_.number / 100 : in_own_unit(tolerance_);
  const double difference = value - nearest;
  return {value, difference, nearest == 0 ? std::nullopt : std::optional(difference / nearest),
          std::abs(difference) <= allowed + nearest * rounding};
}

std::string published_value::text() const {
  if (!low_) return "at most " + high_->text;
  if (!high_) return "at least " + low_->text;
  return low_->text == high_->text ? low_->text : low_->text + " to " + high_->text;
}

}  // namespace linkwave
