#include "cli/sweep/run_record.hpp"

#include <array>

#include "cli/output/json.hpp"
#include "cli/output/saved_run.hpp"

namespace linkwave {
namespace {

const std::vector<std::string> status_names{"completed", "deadlock", "limit",  "timeout",
                                            "bad_input", "crashed",  "failed", "pending"};

figure make_figure(std::string name, std::string unit, const json& value) {
  if (value.is_null()) return {std::move(name), std::move(unit)};
  return {std::move(name), std::move(unit), value.get<double>(), value.dump()};
}

json stored_figures(const std::vector<figure>& figures) {
  json list = json::array();
  for (const figure& each : figures) {
    list.push_back({each.name, each.unit, each.value ? json::parse(each.text) : json()});
  }
  return list;
}

std::vector<figure> restored_figures(const json& list) {
  std::vector<figure> figures;
  for (const json& each : list) figures.push_back(make_figure(each.at(0), each.at(1), each.at(2)));
  return figures;
}

}  // namespace

std::string name_of(point_status status) { return status_names[static_cast<std::size_t>(status)]; }

void run_record::take_figures(const run_results& results) {
  summary = {make_figure("time_ns", "ns", in_nanoseconds(results.window.length()))};
  for (const auto& [name, value] : results.summary) {
    summary.push_back(make_figure(name, results.unit_of(name), to_json(value)));
  }
  for (const statistic_kind& kind : by_kind(results.statistics)) {
    reading pooled;
    for (const measurement* each : kind.members) pooled.pool(each->value);
    statistics.push_back(make_figure(kind.path, kind.first().about->unit, to_json(pooled)));
  }
}

const figure* run_record::find(const std::string& name) const {
  for (const auto* list : {&summary, &statistics}) {
    const auto found = std::ranges::find(*list, name, &figure::name);
    if (found != list->end()) return &*found;
  }
  return nullptr;
}

std::string run_record::serialize() const {
  const json stored{{"format", 1},
                    {"fingerprint", fingerprint},
                    {"status", name_of(status)},
                    {"reason", reason},
                    {"results_bytes", results_bytes},
                    {"summary", stored_figures(summary)},
                    {"statistics", stored_figures(statistics)}};
  return to_text(stored) + "\n";
}

run_record run_record::parse(const std::string& text) {
  try {
    const json stored = parse_stored(text);
    if (stored.is_null()) return {};
    return {stored.at("fingerprint"),
            static_cast<point_status>(
                parse_choice(stored.at("status").get<std::string>(), status_names)),
            stored.at("reason"),
            stored.at("results_bytes"),
            restored_figures(stored.at("summary")),
            restored_figures(stored.at("statistics"))};
  } catch (const json::exception&) {
    return {};
  } catch (const value_error&) {
    return {};
  }
}

}  // namespace linkwave
