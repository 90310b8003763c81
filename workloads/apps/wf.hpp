// The Warshall-Floyd algorithm for the shortest paths between all pairs of vertices of a random
// directed graph. Each processor owns a band of rows of the matrix of distances, and a barrier
// follows each intermediate vertex. Size: Carrera Erazo (1999), Table 5.4.
#pragma once

#include "workloads/apps/program.hpp"

namespace linkwave {

class wf : public program {
 public:
  struct config {
    std::uint32_t n = 384;
    std::uint32_t edge_percent = 50;

    void declare(parameter_list& parameters);
  };

  wf(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// Dijkstra's algorithm must find the same distances from every vertex.
  void verify() const override;

 private:
  std::vector<std::uint32_t> edge_lengths() const;
  void shorten_row(program_thread& self, std::size_t row, std::size_t via);

  config config_;
  std::uint64_t seed_;
  simulated_array<std::uint32_t> distances_;
};

}  // namespace linkwave
