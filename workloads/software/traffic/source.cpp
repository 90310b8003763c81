#include "workloads/software/traffic/source.hpp"

#include <fmt/core.h>

#include <cmath>

namespace linkwave::traffic {
namespace {

std::uint32_t rows_of(std::uint32_t nodes) {
  auto rows = static_cast<std::uint32_t>(std::sqrt(nodes));
  while (nodes % rows != 0) --rows;
  return rows;
}

std::uint32_t transposed(std::uint32_t node, std::uint32_t nodes) {
  const std::uint32_t rows = rows_of(nodes);
  const std::uint32_t columns = nodes / rows;
  return node % columns * rows + node / columns;
}

}  // namespace

void settings::declare(parameter_list& parameters) {
  parameters.add("pattern", shape, {"uniform", "transpose", "hot_spot", "bursty"},
                 "Where the messages go");
  parameters.add("load", load, bit_rate{1000}, gigabits_per_second(1000),
                 "The data that each node offers, on average");
  parameters.add("size", size, bytes(1), mebibytes(64), "Of a message");
  parameters.add("messages", messages, 100, 100'000'000, "For each node, on average");
  parameters.add("settling", settling, {0}, {90}, "The start of the run that is not measured");
  parameters.add("hot_share", hot_share, {0}, {100}, "For hot_spot: what is aimed at the hot node");
  parameters.add("hot_node", hot_node, 0, 1'000'000, "For hot_spot: that node");
  parameters.add("burst", burst, 1, 10'000, "For bursty: the mean number of messages in a batch");
}

void settings::check_nodes(std::uint32_t nodes) const {
  if (nodes < 2) throw value_error("traffic needs at least two nodes");
  if (shape == pattern::transpose && rows_of(nodes) == 1) {
    throw value_error(
        fmt::format("a transpose needs rows and columns, and {} nodes make none", nodes));
  }
  if (shape == pattern::hot_spot && hot_node >= nodes) {
    throw value_error(
        fmt::format("hot_node is {}, and the machine has nodes 0 to {}", hot_node, nodes - 1));
  }
  if (messages < 10 * mean_batch()) {
    throw value_error(fmt::format("{} messages are too few for bursts of {}; use at least {}",
                                  messages, burst, 10 * burst));
  }
  if (mean_gap() * messages > static_cast<double>(longest_run.count()) / 2) {
    throw value_error("these messages would take more than 50 days at this load");
  }
}

double settings::mean_gap() const {
  return 8e12 * static_cast<double>(size.value) / static_cast<double>(load.value);
}

sim_time settings::duration() const {
  return filling + sim_time{std::llround(mean_gap() * messages)};
}

sim_time settings::settled_at() const {
  return filling + std::chrono::round<sim_time>((duration() - filling) * settling.fraction());
}

source::source(const settings& chosen, std::uint32_t node, const site& where)
    : chosen_(chosen),
      node_(node),
      nodes_(where.processors),
      mirror_(transposed(node, nodes_)),
      random_(where.seed, fmt::format("traffic[{}]", node)) {}

source::message source::next() {
  const bool in_batch = chosen_.shape == pattern::bursty && last_.destination != node_;
  if (in_batch && random_.below(chosen_.burst) != 0) return last_;
  const double gap = -batch_gap_ * std::log(chance());
  if (is_silent() || gap >= static_cast<double>((end_ - last_.made_at).count())) {
    return {never, node_};
  }
  last_ = {last_.made_at + sim_time{std::llround(gap)}, choose_destination()};
  return last_;
}

std::uint32_t source::choose_destination() {
  if (chosen_.shape == pattern::transpose) return mirror_;
  if (chosen_.shape == pattern::hot_spot && node_ != chosen_.hot_node &&
      chance() <= chosen_.hot_share.fraction()) {
    return chosen_.hot_node;
  }
  const auto other = static_cast<std::uint32_t>(random_.below(nodes_ - 1));
  return other < node_ ? other : other + 1;
}

}  // namespace linkwave::traffic
