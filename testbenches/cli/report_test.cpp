// Reports as headless Chromium shows them, the profile behind them, and graphs.
#include <unistd.h>

#include "testbenches/cli/sweep_support.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(report, workspace)

namespace {

/// Runs after the page's own scripts. `BODY` is that of an async function.
constexpr const char* page_probe = R"(<script>
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const texts = (selector, root) => all(selector, root).map((each) => each.textContent);
const figure = (title) =>
  all("figure").find((each) => each.querySelector("span").firstChild.data === title);
const traces = (title) => figure(title).querySelector(".js-plotly-plot").data;
const saved = (title) => new Promise((resolve) => {
  saveSvg = (_, svg) => resolve(new DOMParser().parseFromString(svg, "image/svg+xml"));
  figure(title).querySelector("button").click();
});
(async () => { BODY })().catch((error) => error.stack).then((found) => {
  document.documentElement.textContent = encodeURIComponent(JSON.stringify(found));
});
</script>)";

/// What the script returns in out/report.html. The page must log no error.
nlohmann::json in_browser(const std::string& script) {
  std::string probe = page_probe;
  write_file("page.html",
             read_file("out/report.html") + probe.replace(probe.find("BODY"), 4, script));
  const command_result run = shell(fmt::format(
      "chromium --headless {} --disable-gpu --disable-quic --no-first-run --disable-sync "
      "--disable-background-networking --disable-component-update --user-data-dir=browser "
      "--enable-logging=stderr --window-size=1240,900 --virtual-time-budget=20000 --dump-dom "
      "\"file://$PWD/page.html\" | /usr/bin/python3 -c 'import re, sys, urllib.parse; "
      "print(urllib.parse.unquote(re.sub(\"<.*?>\", \"\", sys.stdin.read())))'",
      geteuid() == 0 ? "--no-sandbox" : ""));
  BOOST_TEST(!run.err.contains("CONSOLE"), run.err);
  BOOST_TEST_REQUIRE(nlohmann::json::accept(run.out), run.out.substr(0, 200) << run.err);
  nlohmann::json found = nlohmann::json::parse(run.out);
  BOOST_TEST_REQUIRE(found.is_object(), found);
  return found;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_sweeps_page_plots_its_table, *boost::unit_test::tolerance(1e-9)) {
  write_file("study.yaml", R"(format: 1
workload: {type: radix, n: 512, radix: 16}
sweep: {platform: [optnet, netcache], nodes: [4, 2, 16]}
seeds: 2
baseline: {platform: optnet}
published: {source: Table 9, where: {platform: optnet, nodes: 2}, figure: speedup, value: 2,
            tolerance: 5%})");
  sweep_study();
  const auto found = in_browser(R"js(
    const found = { lines: traces("Simulated time"), stack: traces("Time breakdown") };
    found.error_bars = all(".errorbar path", figure("Simulated time")).length;
    found.svg_text = texts("text", await saved("Speedup"));
    found.published = texts("td", all("table")[0]);
    const nodes = () => texts("#points td:nth-child(2)").join(" ");
    found.orders = [1, 2].map(() => (all("#points th button")[1].click(), nodes()));
    const against = all("select")[0];
    against.value = "platform";
    against.dispatchEvent(new Event("change"));
    found.bars = traces("Simulated time");
    found.fetched = performance.getEntriesByType("resource").length;
    return found;)js");
  const auto row = read_csv()[5];
  const auto& line = found["lines"][1];
  BOOST_TEST(line["name"] == "netcache");
  BOOST_TEST(line["mode"] == "lines+markers");
  BOOST_TEST(line["x"].dump() == "[2,4,16]");
  const double unit = number(row["time_ns"]) / line["y"][2].get<double>();
  BOOST_TEST((std::abs(unit - 1e3) < 1e-6 || std::abs(unit - 1e6) < 1e-3), unit);
  BOOST_TEST(line["error_y"]["array"][2].get<double>() * unit == number(row["time_ns_ci95"]));
  BOOST_TEST(found["error_bars"] == 6);
  double stacked = 0;
  for (const auto& part : found["stack"]) stacked += part["x"][5].get<double>();
  BOOST_TEST(stacked == number(row["normalized_time"]));
  BOOST_TEST(contains(found["svg_text"].dump(), R"("optnet","netcache")"));
  BOOST_TEST(found["published"].dump() ==
             R"(["speedup","Table 9","2","1","−1","−50%","5%","miss"])");
  BOOST_TEST(found["orders"].dump() == R"(["2 2 4 4 16 16","16 16 4 4 2 2"])");
  BOOST_TEST(found["bars"].size() == 3);
  BOOST_TEST(found["bars"][2]["type"] == "bar");
  BOOST_TEST(found["bars"][2]["y"][1] == line["y"][2]);
  BOOST_TEST(found["fetched"] == 0);
}

BOOST_AUTO_TEST_CASE(saturation_is_marked_and_the_pareto_front_has_the_points_that_none_beats) {
  write_file("study.yaml", R"(format: 1
workload: {type: traffic, messages: 200}
sweep:
  platform: [lambdanet-cluster, optimul, rainbow, star-track, teranet]
  workload.load: [3Gb/s, 1Gb/s])");
  sweep_study();
  const auto found = in_browser(R"js(
    const front = () => texts("#pareto td:first-child");
    const choose = async (menu, value) => {
      await new Promise((drawn) => setTimeout(drawn, 100));
      Object.assign(all("#pareto select")[menu], { value }).dispatchEvent(new Event("change"));
      return front();
    };
    const found = { tally: texts("p")[1], latency: traces("Latency"), heavy: front() };
    found.kinds = traces("Pareto front").map((each) => each.x.length);
    found.light = await choose(5, "1Gb/s");
    found.margin = await choose(0, "optical_margin_db");
    found.reversed = await choose(1, "lower is better");
    return found;)js");
  BOOST_TEST(contains(found["tally"], "2 of them saturated"));
  BOOST_TEST(found["latency"][1]["x"].dump() == "[1000000000]");
  BOOST_TEST(found["latency"][2]["hovertext"][1] == "optimul: saturated");
  BOOST_TEST(found["kinds"].dump() == "[2,1]");
  BOOST_TEST(found["heavy"].dump() == R"(["star-track","lambdanet-cluster"])");
  BOOST_TEST(found["light"].dump() == R"(["star-track","optimul","lambdanet-cluster"])");
  BOOST_TEST(found["margin"].dump() == R"(["teranet","lambdanet-cluster"])");
  BOOST_TEST(found["reversed"].dump() == R"(["lambdanet-cluster"])");
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_the_page_and_its_plots) {
  const std::string name = "<b>R&D %{y} <!--<script>.lwt";
  const std::string description = "</script><img src=x onerror=alert(1)>";
  write_file(name, "0 compute 1\n");
  write_file("stuck<i>.lwt", "0 barrier 1\n1 compute 1\n");
  small_study(fmt::format("description: '{}'\nsweep: {{workload: ['{}', 'stuck<i>.lwt']}}",
                          description, name));
  BOOST_TEST(shell("linkwave sweep study.yaml --out out").status == 3);
  const auto found = in_browser(R"(return {
    description: texts("p")[0], cell: texts("#points td")[0], reason: texts("td.prose")[0],
    tick: texts(".xtick text", figure("Simulated time"))[0],
    saved: texts(".ytick text", await saved("Time breakdown"))[0], markup: all("b, i, img").length };)");
  BOOST_TEST(found["description"] == description);
  for (const char* place : {"cell", "tick", "saved"}) BOOST_TEST(found[place] == name);
  BOOST_TEST(contains(found["reason"], "stuck<i>.lwt:1"));
  BOOST_TEST(found["markup"] == 0);
}

BOOST_AUTO_TEST_CASE(a_runs_page_has_its_breakdown_timelines_histograms_and_diagram) {
  BOOST_TEST(
      shell("linkwave run netcache -w remote_access --out out && linkwave report out").status == 0);
  const auto found = in_browser(R"(
    await all("img")[0].decode();
    return { parts: traces("Time breakdown").map((each) => each.name),
             memory: traces("node[*].memory.utilization").map((each) => each.name),
             misses: traces("node[*].l2.read_miss_cycles")[0],
             diagram: texts("text", await saved("Modules")) };)");
  BOOST_TEST(found["parts"].dump() == R"(["busy","read","write","sync","idle"])");
  BOOST_TEST(found["memory"].dump() == R"(["mean of 16","busiest"])");
  // A request waits for its slot in a TDMA round of sixteen cycles, each equally likely.
  BOOST_TEST(found["misses"]["y"].size() == 16);
  for (const double percent : found["misses"]["y"]) BOOST_TEST(std::abs(percent - 100.0 / 16) < 2);
  BOOST_TEST(contains(found["diagram"].dump(), "fiber_ring"));
}

BOOST_AUTO_TEST_CASE(a_profile_changes_no_result_and_covers_the_measured_window,
                     *boost::unit_test::tolerance(1e-9)) {
  const std::string run = "netcache --set workload.n=48 --warmup 100us";
  const auto results = run_json(run + " --out out");
  BOOST_TEST(results == run_json(run));
  const auto profile = nlohmann::json::parse(read_file("out/profile.json"));
  const auto entry = [&](const char* list, const char* path) {
    return *std::ranges::find_if(profile[list],
                                 [&](const auto& each) { return each["path"] == path; });
  };
  const auto waits = entry("histograms", "star.request[*].wait_cycles");
  double frames = 0;
  for (const auto& bucket : waits["buckets"]) frames += bucket[2].get<double>();
  BOOST_TEST(frames == results["stats"]["star.request[0].frames"].get<double>());

  const auto busy = entry("timelines", "star.request[*].utilization");
  const double whole = results["time_ns"];
  const double slice = profile["slice_ns"];
  double left = whole;
  double used = 0;
  for (const double share : busy["mean"]) {
    used += share * std::min(slice, left);
    left -= slice;
  }
  BOOST_TEST(used / whole == results["stats"]["star.request[0].utilization"].get<double>());
}

BOOST_AUTO_TEST_CASE(a_point_of_a_sweep_has_a_report_and_on_request_a_profile) {
  const auto has_profile = [](const std::string& rest) {
    small_study(rest);
    sweep_study();
    BOOST_TEST(shell("linkwave report out/points/default").status == 0);
    return read_file("out/points/default/report.html").contains(R"("buckets":[[)");
  };
  BOOST_TEST(!has_profile(""));
  BOOST_TEST(has_profile("profile: true"));
}

BOOST_AUTO_TEST_CASE(a_report_refuses_what_is_not_a_run_and_replaces_only_its_own_page) {
  expect_failure("linkwave report nowhere", 2, {"nowhere: this is not a folder that"});
  write_file("other/results.json", R"({"format": 1, "status")");
  expect_failure("linkwave report other", 2, {"not the whole results"});
  run_json("uniprocessor --set workload.n=8 --out out");
  expect_failure("linkwave report out && PATH='" PROGRAM_FOLDER "' linkwave report out", 0,
                 {"no diagram", "Graphviz"});
  write_file("out/report.html", "mine");
  expect_failure("linkwave report out", 2, {"will not replace"});
  BOOST_TEST(read_file("out/report.html") == "mine");
}

BOOST_AUTO_TEST_CASE(a_graph_has_every_module_and_connection_or_one_of_each_kind) {
  const std::string counted = shell(
                                  "linkwave graph netcache --set nodes=3 --expand | gc -n -e | "
                                  "awk '{print $1 \" modules and \" $2 \" connections\"}'")
                                  .out;
  BOOST_TEST(shell("linkwave check netcache --set nodes=3").out == "netcache: ok, " + counted);
  BOOST_TEST(shell("linkwave graph netcache -o a.svg").status == 0);
  BOOST_TEST(contains(read_file("a.svg"), "node × 16"));
  BOOST_TEST(shell("linkwave graph netcache | grep -c fiber_ring").out == "1\n");
  expect_failure("linkwave graph netcache -o a.yaml", 2, {"must end in"});
  expect_failure("PATH='" PROGRAM_FOLDER "' linkwave graph netcache -o b.svg", 1, {"Graphviz"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
