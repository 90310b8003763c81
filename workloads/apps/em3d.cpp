#include "workloads/apps/em3d.hpp"

#include "models/core/random_stream.hpp"

namespace linkwave {
namespace {

/// A node of `all`, which is outside `own` if `remote`, as far as there is a choice.
std::size_t pick_source(random_stream& random, index_range all, index_range own, bool remote) {
  const std::size_t others = all.size() - own.size();
  if (own.size() > 0 && (!remote || others == 0)) return own.begin + random.below(own.size());
  const std::size_t pick = all.begin + random.below(others);
  return pick < own.begin ? pick : pick + own.size();
}

}  // namespace

void em3d::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 2, 1U << 22U, "Nodes of the graph, half electric and half magnetic");
  parameters.add("degree", degree, 1, 32, "Nodes on which each one depends");
  parameters.add("remote_percent", remote_percent, 0, 100,
                 "Chance that an edge leads to another processor's node, in percent");
  parameters.add("iterations", iterations, 1, 10'000, "Updates of both fields");
}

em3d::em3d(const config& settings, const site& where)
    : program(where),
      config_(checked(settings, where)),
      nodes_(shared_array<graph_node>(config_.n)),
      sources_(shared_array<std::uint32_t>(std::size_t{config_.n} * config_.degree)),
      weights_(shared_array<double>(sources_.values.size())) {
  random_stream random(where.seed, "em3d");
  std::uint32_t edge = 0;
  for (std::size_t field = 0; field < 2; ++field) {
    const index_range other = nodes_of(1 - field);
    // Opposite signs make the fields oscillate, and small weights keep them finite.
    const double scale = (field == 0 ? 0.05 : -0.05) / config_.degree;
    for (std::uint32_t rank = 0; rank < where.processors; ++rank) {
      const index_range own = nodes_of(field).part(rank, where.processors);
      for (std::size_t i = own.begin; i < own.end; ++i) {
        initial_.push_back(random.fraction());
        nodes_.values[i] = {initial_.back(), edge, config_.degree};
        for (std::uint32_t made = 0; made < config_.degree; ++made, ++edge) {
          const bool remote = random.below(100) < config_.remote_percent;
          sources_.values[edge] = static_cast<std::uint32_t>(
              pick_source(random, other, other.part(rank, where.processors), remote));
          weights_.values[edge] = scale * random.fraction();
        }
      }
    }
  }
}

void em3d::run(program_thread& self) {
  for (std::size_t half = 0; half < std::size_t{2} * config_.iterations; ++half) {
    const index_range own = nodes_of(half % 2).part(self.rank(), self.ranks());
    for (std::size_t i = own.begin; i < own.end; ++i) update(self, nodes_.values[i]);
    self.barrier();
    report_progress(static_cast<double>(half + 1) / 2 / config_.iterations);
  }
}

void em3d::update(program_thread& self, graph_node& node) {
  double value = self.load_part(nodes_, node.value);
  const std::size_t first = self.load_part(nodes_, node.first_edge);
  const std::size_t end = first + self.load_part(nodes_, node.edges);
  for (std::size_t edge = first; edge < end; ++edge) {
    const graph_node& source = nodes_.values[self.load(sources_, edge)];
    const double weight = self.load(weights_, edge);
    value -= weight * self.load_part(nodes_, source.value);
    self.compute(cost::multiply + cost::add + loop_instructions);
  }
  self.store_part(nodes_, node.value, value);
  self.compute(loop_instructions);
}

void em3d::verify() const {
  std::vector<double> values = initial_;
  for (std::size_t iteration = 0; iteration < config_.iterations; ++iteration) {
    for (std::size_t edge = 0; edge < sources_.values.size(); ++edge) {
      values[edge / config_.degree] -= weights_.values[edge] * values[sources_.values[edge]];
    }
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    require_close("em3d: node", i, nodes_.values[i].value, values[i], 0);
  }
}

}  // namespace linkwave
