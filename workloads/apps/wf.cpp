#include "workloads/apps/wf.hpp"

#include <numeric>

#include "models/core/random_stream.hpp"

namespace linkwave {
namespace {

constexpr std::uint32_t longest_edge = 100;
/// Twice this still fits.
constexpr std::uint32_t unreachable = 1U << 30U;

std::vector<std::uint32_t> dijkstra(const std::vector<std::uint32_t>& edges, std::size_t n,
                                    std::size_t source) {
  std::vector<std::uint32_t> distance(n, unreachable);
  distance[source] = 0;
  std::vector<std::size_t> open(n);
  std::iota(open.begin(), open.end(), 0);
  while (!open.empty()) {
    const auto nearest = std::ranges::min_element(open, {}, [&](auto i) { return distance[i]; });
    const std::size_t from = *nearest;
    open.erase(nearest);
    for (const std::size_t to : open) {
      distance[to] = std::min(distance[to], distance[from] + edges[from * n + to]);
    }
  }
  return distance;
}

}  // namespace

void wf::config::declare(parameter_list& parameters) {
  parameters.add("n", n, 1, 8192, "Vertices");
  parameters.add("edge_percent", edge_percent, 0, 100, "Chance that an edge exists, in percent");
}

wf::wf(const config& settings, const site& where)
    : program(where),
      config_(checked(settings, where)),
      seed_(where.seed),
      distances_(shared_array<std::uint32_t>(std::size_t{config_.n} * config_.n)) {
  distances_.values = edge_lengths();
}

std::vector<std::uint32_t> wf::edge_lengths() const {
  random_stream random(seed_, "wf");
  std::vector<std::uint32_t> lengths(distances_.values.size(), unreachable);
  for (std::uint32_t& length : lengths) {
    if (random.below(100) >= config_.edge_percent) continue;
    length = 1 + static_cast<std::uint32_t>(random.below(longest_edge));
  }
  for (std::size_t i = 0; i < config_.n; ++i) lengths[i * config_.n + i] = 0;
  return lengths;
}

void wf::run(program_thread& self) {
  const auto rows = self.share(0, config_.n);
  for (std::size_t via = 0; via < config_.n; ++via) {
    for (std::size_t row = rows.begin; row < rows.end; ++row) shorten_row(self, row, via);
    self.barrier();
    report_progress(static_cast<double>(via + 1) / config_.n);
  }
}

void wf::shorten_row(program_thread& self, std::size_t row, std::size_t via) {
  const std::size_t n = config_.n;
  const std::uint32_t first_leg = self.load(distances_, row * n + via);
  self.compute(cost::compare + loop_instructions);
  if (first_leg == unreachable) return;
  for (std::size_t to = 0; to < n; ++to) {
    const std::uint32_t detour = first_leg + self.load(distances_, via * n + to);
    const std::uint32_t known = self.load(distances_, row * n + to);
    self.compute(cost::add + cost::compare + loop_instructions);
    if (detour < known) self.store(distances_, row * n + to, detour);
  }
}

void wf::verify() const {
  const std::size_t n = config_.n;
  const std::vector<std::uint32_t> edges = edge_lengths();
  for (std::size_t from = 0; from < n; ++from) {
    const std::vector<std::uint32_t> expected = dijkstra(edges, n, from);
    for (std::size_t to = 0; to < n; ++to) {
      require_close("wf: distance", from * n + to, distances_.values[from * n + to], expected[to],
                    0);
    }
  }
}

}  // namespace linkwave
