// Electromagnetic waves on a random bipartite graph, after Culler and others (1993). Each electric
// node is updated from a weighted sum of magnetic ones, and after a barrier the reverse. A
// processor owns a range of each kind, and a set share of edges lead to other processors' nodes.
// Size: Carrera Erazo (1999), Table 5.4. It gives no degree; 5 is what the 2.5 MB of Table 6.2
// hold.
#pragma once

#include "workloads/apps/program.hpp"

namespace linkwave {

class em3d : public program {
 public:
  struct config {
    std::uint32_t n = 8192;
    std::uint32_t degree = 5;
    std::uint32_t remote_percent = 5;
    std::uint32_t iterations = 10;

    void declare(parameter_list& parameters);
  };

  em3d(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// A serial run must give the same fields, bit for bit.
  void verify() const override;

 private:
  struct graph_node {
    double value;
    std::uint32_t first_edge;
    std::uint32_t edges;
  };

  /// The electric nodes (0) come before the magnetic ones (1).
  index_range nodes_of(std::size_t field) const { return index_range{0, config_.n}.part(field, 2); }
  void update(program_thread& self, graph_node& node);

  config config_;
  simulated_array<graph_node> nodes_;
  simulated_array<std::uint32_t> sources_;  // by edge
  simulated_array<double> weights_;
  std::vector<double> initial_;
};

}  // namespace linkwave
