#include "cli/report/run_report.hpp"

#include "cli/host/atomic_file.hpp"
#include "cli/host/digest.hpp"
#include "cli/output/console.hpp"
#include "cli/output/json.hpp"
#include "cli/output/saved_run.hpp"
#include "cli/report/graph.hpp"
#include "cli/report/page.hpp"

namespace linkwave {
namespace {

namespace fs = std::filesystem;

/// Graphviz needs minutes for more, and nobody could read them.
constexpr std::ptrdiff_t most_diagram_lines = 1000;

void add_diagram(json& data, const fs::path& results, const registry& catalog) {
  try {
    const std::string config = to_text(data["results"]["config"]);
    const experiment plan =
        prepare({parse_yaml(config, results, authority::user_file)}, {}, catalog);
    const std::string dot = dot_graph(plan.machine, false);
    if (std::ranges::count(dot, '\n') > most_diagram_lines) {
      throw limit_error("the platform has too many kinds of module; use `linkwave graph`");
    }
    data["diagram"] = render_graph(dot, "svg");
  } catch (const std::runtime_error& error) {
    data["no_diagram"] = error.what();
    complain(std::string("the report has no diagram: ") + error.what());
  }
}

}  // namespace

fs::path report_run(const fs::path& folder, const registry& catalog) {
  const fs::path results = folder / results_file;
  if (!fs::is_regular_file(results)) {
    throw input_error(folder, "this is not a folder that `run --out` or `sweep --out` has written");
  }
  const std::string text = file_text(results);
  json data{{"results", parse_stored(text)}};
  for (const char* key : {"status", "time_ns", "summary", "stats", "config"}) {
    if (!data["results"].contains(key)) {
      throw input_error(results, "these are not the whole results of a run, in format 1");
    }
  }
  fs::path page = folder / report_file;
  if (fs::exists(page) && !is_our_page(page)) {
    throw input_error(page, "linkwave did not write this file, and will not replace it");
  }
  json profile = parse_stored(file_text(folder / profile_file));
  if (profile["results_digest"] == digest_of(text)) data["profile"] = std::move(profile);
  add_diagram(data, results, catalog);
  // A page is made to be passed on, and the folders of the traces are nobody else's business.
  json& workload = data["results"]["config"]["workload"];
  if (workload.contains("trace")) {
    for (json& path : workload["trace"]) path = fs::path(path.get<std::string>()).filename();
  }
  write_page(page, {}, [&](const json_sink& write) { write(to_text(data)); });
  return page;
}

}  // namespace linkwave
