#include "testbenches/support/small_runs.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <set>
#include <sstream>

#include "platforms/netlist/platform_file.hpp"

namespace linkwave::testing {
namespace {

std::set<std::string> parameters_of(const std::string& platform) {
  std::set<std::string> names;
  const document root = load_platform(platform).root;
  for (const document& each : root.section("parameters")) names.insert(each.key);
  return names;
}

std::string small_workload(const std::string& platform) {
  const std::string sort = " -w radix --set workload.radix=64 --set workload.n=";
  if (platform == "disk")
    return " --set workload.count=200 --set workload.read_percent=50 --set workload.outstanding=8 "
           "--set workload.span=8MiB";
  if (platform == "active-network") return " --set workload.bids=4 --set workload.buyers=16";
  const std::set<std::string> names = parameters_of(platform);
  if (names.contains("frame_bytes")) return " -w halo";
  if (names.contains("page")) return sort + "8192 --set memory=16KiB --set page=1KiB --set nodes=4";
  return names.contains("l1_size") ? sort + "2048" : "";
}

}  // namespace

std::map<std::string, std::string> small_runs() {
  std::map<std::string, std::string> runs;
  for (const auto& row : printed_table("linkwave list", "Platforms")) {
    runs[row[0]] = row[0] + small_workload(row[0]);
  }
  return runs;
}

std::vector<trace_machine> trace_machines() {
  std::vector<trace_machine> machines;
  for (const std::string& platform : shipped_platforms()) {
    const std::set<std::string> names = parameters_of(platform);
    for (const char* count : {"nodes", "readers"}) {
      if (!names.contains(count)) continue;
      machines.push_back(
          {platform, count, names.contains("flop_rate"), names.contains("frame_bytes")});
    }
  }
  return machines;
}

std::vector<std::vector<std::string>> printed_table(const std::string& command,
                                                    const std::string& title) {
  std::istringstream lines(shell(command).out);
  std::string line;
  while (std::getline(lines, line) && !line.starts_with(title)) continue;
  std::vector<std::vector<std::string>> rows;
  while (std::getline(lines, line) && !line.empty()) {
    rows.emplace_back();
    for (boost::trim(line); !line.empty(); boost::trim(line.erase(0, line.find("  ")))) {
      rows.back().push_back(line.substr(0, line.find("  ")));
    }
  }
  BOOST_TEST(!rows.empty(), command << " has no " << title);
  return rows;
}

std::map<std::string, std::string> statistic_units(const std::string& platform) {
  std::map<std::string, std::string> units;
  for (const auto& row : printed_table("linkwave describe " + platform, "Statistics")) {
    units[row[0]] = row[1];
  }
  return units;
}

}  // namespace linkwave::testing
