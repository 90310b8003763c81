// Parallel ray tracing. Each processor has a queue of the small square tiles in its own block of
// the image, under a lock. When that is empty, it steals from the others' queues in turn. The scene
// is shared, and only read. Carrera Erazo (1999), Table 5.4, names only a teapot, so the scene and
// the image's size are assumptions.
#pragma once

#include "workloads/apps/teapot_scene.hpp"

namespace linkwave {

class raytrace : public program {
 public:
  struct config {
    std::uint32_t n = 128;
    std::uint32_t detail = 32;

    void declare(parameter_list& parameters);
  };

  raytrace(const config& settings, const site& where);

  void run(program_thread& self) override;

  /// Each tile must be taken once, and the image must equal a serial one. A sample of that is
  /// traced against every triangle, without the grid.
  void verify() const override;

 private:
  /// A range of `tiles_`. Each queue has a cache line of its own.
  struct alignas(64) task_queue {
    std::uint32_t next;
    std::uint32_t end;
  };

  std::optional<std::uint32_t> take_tile(program_thread& self, std::uint32_t owner);
  void render(program_thread& self, std::size_t tile);

  config config_;
  std::size_t tiles_across_;
  teapot_scene scene_;
  simulated_array<std::uint32_t> image_;
  simulated_array<std::uint32_t> tiles_;
  simulated_array<task_queue> queues_;
  std::uint64_t queue_locks_;
  std::size_t rendered_ = 0;
};

}  // namespace linkwave
