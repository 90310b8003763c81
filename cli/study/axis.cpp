#include "cli/study/axis.hpp"

#include <fmt/core.h>

#include "models/core/errors.hpp"
#include "platforms/netlist/scope.hpp"

namespace linkwave {
namespace {

/// A workload in one line: `gauss n=64`, or `a.din b.din`.
std::string workload_label(const document& node) {
  std::string label = node.text;
  for (const document& item : node.items) {
    const bool is_name = item.key.empty() || item.key == "type" || item.key == "trace";
    label += (label.empty() ? "" : " ") + (is_name ? "" : item.key + "=") + workload_label(item);
  }
  return label;
}

std::string meaning_of(const axis::value& each) {
  return each.number ? each.number->text() : each.label;
}

amount range_term(const document& term) {
  const std::string& text = term.as_scalar(quote(term.key));
  const std::optional<amount> number = amount::parse(text);
  if (!number) {
    term.from.fail(quote(text) +
                   " is neither a whole number nor a quantity such as 16KiB or 2.5ms");
  }
  return *number;
}

amount term_like(const amount& first, const document& term) {
  const amount number = range_term(term);
  if (number.unit() != first.unit()) {
    term.from.fail(fmt::format("{} is not the same kind of quantity as the range's start, {}",
                               quote(term.text), first.text()));
  }
  return number;
}

}  // namespace

void too_many_runs(const origin& from) {
  from.fail(fmt::format("the study has more than the limit of {} runs", most_runs));
}

axis::value axis::interpret(const document& written) const {
  if (name_ == "workload" && !written.items.empty()) return {written, workload_label(written)};
  value result{written, written.as_scalar(quote(name_))};
  if (name_ != "workload" && name_ != "platform") result.number = amount::parse(result.label);
  if (result.number && result.number->unit().empty()) result.label = result.number->text();
  return result;
}

axis::choice axis::add(const document& written) {
  value made = interpret(written);
  const auto [entry, is_new] = by_meaning_.emplace(meaning_of(made), values_.size());
  if (is_new) values_.push_back(std::move(made));
  return entry->second;
}

axis::choice axis::find(const document& written) const {
  const value wanted = interpret(written);
  const auto found = by_meaning_.find(meaning_of(wanted));
  if (found != by_meaning_.end()) return found->second;
  std::vector<std::string> labels;
  labels.reserve(values_.size());
  for (const value& each : values_) labels.push_back(each.label);
  written.from.fail(name_ + ": " + unknown_name("value", wanted.label, labels));
}

std::vector<axis::choice> axis::add_all(const document& values) {
  std::vector<choice> added;
  for (const document* each : values.as_list()) {
    document written = *each;
    written.key = name_;
    written.key_from = values.key_from;
    if (written.kind == document::shape::map && name_ != "workload") {
      const std::vector<choice> range = add_range(written);
      added.insert(added.end(), range.begin(), range.end());
    } else {
      added.push_back(add(written));
    }
    if (added.size() > most_runs) too_many_runs(written.from);
  }
  if (added.empty()) values.from.fail(quote(name_) + " has no values");
  return added;
}

std::vector<axis::choice> axis::add_range(const document& range) {
  range.allow_keys({"from", "to", "step", "times"});
  const document* from = range.find("from");
  const document* to = range.find("to");
  const document* step = range.find("step");
  const document* times = range.find("times");
  if (from == nullptr || to == nullptr || (step == nullptr) == (times == nullptr)) {
    range.from.fail("a range has `from`, `to`, and either `step` or `times`");
  }
  amount next = range_term(*from);
  const std::uint64_t last = term_like(next, *to).grains;
  const std::uint64_t stride = step == nullptr ? 0 : term_like(next, *step).grains;
  const std::uint64_t factor =
      times == nullptr
          ? 1
          : count_in({times->as_scalar("'times'"), times->from}, "times", 2, unlimited);
  if (last < next.grains) to->from.fail("the range ends before it starts");
  if (stride == 0 && (factor == 1 || next.grains == 0)) range.from.fail("the range never advances");
  if (stride != 0 && (last - next.grains) / stride >= most_runs) too_many_runs(range.from);

  document written{document::shape::scalar, "", range.from, range.key, range.key_from};
  std::vector<choice> added;
  for (uint128 grains = next.grains; grains <= last; grains = grains * factor + stride) {
    next.grains = static_cast<std::uint64_t>(grains);
    written.text = next.text();
    added.push_back(add(written));
  }
  return added;
}

std::optional<std::string_view> axis::unit() const {
  for (const value& each : values_) {
    if (!each.number || each.number->unit() != values_.front().number->unit()) return std::nullopt;
  }
  return values_.front().number->unit();
}

}  // namespace linkwave
