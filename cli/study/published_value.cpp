#include "cli/study/published_value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

const document& required(const document& entry, const char* key) {
  const document* found = entry.find(key);
  if (found == nullptr) entry.from.fail(fmt::format("a published value needs `{}`", key));
  found->as_scalar(quote(key));
  return *found;
}

std::size_t only_point(const document& entry, const design_space& space) {
  const document* where = entry.find("where");
  const document anywhere{.from = entry.from};
  const document& wanted = where == nullptr ? anywhere : *where;
  const std::vector<std::size_t> found = space.select(wanted);
  if (found.size() > 1) {
    wanted.from.fail(fmt::format("`where` must choose one point, but {} fit, such as {} and {}",
                                 found.size(), quote(space.label(found[0])),
                                 quote(space.label(found[1]))));
  }
  return found.front();
}

}  // namespace

published_value::published_value(const document& entry, const design_space& space) {
  entry.as_map("a published value");
  entry.allow_keys({"name", "source", "where", "figure", "relative_to", "value", "low", "high",
                    "tolerance", "note"});
  figure = required(entry, "figure");
  source = required(entry, "source").text;
  name = entry.find("name") == nullptr ? figure.text : required(entry, "name").text;
  if (const document* given = entry.find("note")) note = given->text;
  at_point = only_point(entry, space);
  if (const document* other = entry.find("relative_to")) {
    relative_to = space.counterparts(*other)[at_point];
    if (!relative_to) other->from.fail("no such point matches " + quote(space.label(at_point)));
  }
  read_bounds(entry);
}

published_value::term published_value::read_term(const document& written) {
  term made{written.as_scalar(quote(written.key)), written.from};
  const std::string_view text = made.text;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), made.number);
  made.unit.assign(std::find_if(end, text.end(), [](char c) { return c != ' '; }), text.end());
  const auto one = amount::parse("1 " + (made.in_hundredths() ? "" : made.unit));
  if (text.find(',') != std::string_view::npos) {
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
  const auto one =
      amount::parse("1 " + (relative_to ? "" : figure_unit)).value_or(amount{.grains = 1});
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
      std::clamp(value, low_ ? low_->number : 0,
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
