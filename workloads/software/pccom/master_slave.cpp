#include "workloads/software/pccom/master_slave.hpp"

#include <fmt/core.h>

#include <numeric>

namespace linkwave::pccom {
namespace {

constexpr std::int32_t data_count = 10;
constexpr int data_type = 1;
constexpr int result_type = 2;
constexpr int partial_type = 77;
/// A multiply and an add on an i486 at 66 MHz, with their loads and the loop: about 40 cycles.
constexpr sim_time term_time = 600ns;

double work(node_session& pc, const std::vector<double>& data) {
  double sum = 0;
  for (const double each : data) sum += pc.pcmypid() * each;
  pc.self.compute(term_time * std::ssize(data));

  message letter;
  letter.pckr8(one(sum));
  require(pc.pcnsenn(pc.pcmypid() % pc.pcnumpro() + 1, partial_type, letter), "PCNSENN");
  double passed = 0;
  require(pc.pcnrecv(any, partial_type, letter), "PCNRECV");
  require(letter.pcunkr8(one(passed)), "PCUNKR8");
  return sum + passed;
}

}  // namespace

void master_slave::config::declare(parameter_list& parameters) {
  parameters.add("processes", processes, 0, 1024, "NUMPRO; 0 for one on each worker");
  parameters.add("enrollment", enroll, {"automatic", "explicit"},
                 "The first PCs that answer, or PCs 0 and up by name");
  settings::declare(parameters);
}

master_slave::master_slave(const config& choices, const site& where)
    : application(where, checked(choices, where)),
      results_(choices.processes > 0 ? choices.processes : workers()) {
  std::vector<std::uint32_t> cpus(choices.enroll == enrollment::listed ? results_.size() : 0);
  std::iota(cpus.begin(), cpus.end(), 0);
  configure(static_cast<std::uint32_t>(results_.size()), cpus);
  start_host([this](host_session& pc) { master(pc); });
  start_nodes(slave);
}

void master_slave::master(host_session& pc) {
  require(pc.pchopen(), "PCHOPEN");
  message letter;
  letter.pcki4(one(data_count));
  letter.pckr8(std::vector(data_count, 1.0));
  require(pc.pchbrdct(data_type, letter), "PCHBRDCT");
  for (int node = 1; node <= pc.pcnumpro(); ++node) {
    require(pc.pchrecv(node, result_type, letter), "PCHRECV");
    require(letter.pcunkr8(one(results_[node - 1])), "PCUNKR8");
  }
}

void master_slave::slave(node_session& pc) {
  if (pc.pcnopen() != error::none) return;
  message letter;
  require(pc.pcnrecv(session::pchostid(), data_type, letter), "PCNRECV");
  std::int32_t count = 0;
  require(letter.pcunki4(one(count)), "PCUNKI4");
  std::vector<double> data(count);
  require(letter.pcunkr8(data), "PCUNKR8");
  require(pc.pcbarr(pc.pcnumpro()), "PCBARR");

  const double result = work(pc, data);
  letter.pcinits();
  letter.pckr8(one(result));
  require(pc.pcnsenh(result_type, letter), "PCNSENH");
}

void master_slave::prepare(const cluster::host& any_node, instruments& owner) {
  application::prepare(any_node, owner);
  for (std::size_t node = 0; node < results_.size(); ++node) {
    const std::string name = fmt::format("result_{}", node + 1);
    figures_
        .emplace_back(owner, name, "number", "What the node returned",
                      [this, node](const time_window&) {
                        return reading{.numerator = results_[node], .denominator = 1};
                      })
        .about->headline = name;
  }
}

void master_slave::verify() const {
  for (std::size_t node = 1; node <= results_.size(); ++node) {
    const std::size_t previous = node == 1 ? results_.size() : node - 1;
    if (results_[node - 1] != static_cast<double>(data_count * (node + previous))) {
      throw std::runtime_error(fmt::format("node {} has returned {}", node, results_[node - 1]));
    }
  }
}

}  // namespace linkwave::pccom
