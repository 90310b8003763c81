// Whitted's ray tracing of the teapot: diffuse light, shadows and reflections. A ray walks the
// scene's grid cell by cell (Amanatides and Woo, 1987), and meets triangles by the test of Möller
// and Trumbore (1997).
#pragma once

#include <limits>

#include "workloads/apps/teapot_scene.hpp"

namespace linkwave {

class ray_tracer {
 public:
  enum class search : std::uint8_t { grid, every_triangle };

  /// Without a thread, nothing is simulated.
  ray_tracer(const teapot_scene& scene, program_thread* self, search method = search::grid)
      : scene_(scene), self_(self), method_(method) {}

  /// Red, green and blue in a byte each, under a byte of ones, in an image of `side` × `side`.
  std::uint32_t pixel(std::size_t row, std::size_t column, std::size_t side) const;

 private:
  static constexpr double nowhere = std::numeric_limits<double>::infinity();

  struct ray {
    vector3 origin;
    vector3 direction;
  };

  struct ray_hit {
    double distance = nowhere;
    std::uint32_t triangle = 0;
  };

  vector3 color_along(ray path) const;
  double light_at(const vector3& point, const vector3& normal) const;
  ray_hit first_hit(const ray& path) const;
  double entry_distance(const ray& path) const;
  ray_hit walk_grid(const ray& path, double entry) const;
  void meet(const ray& path, std::uint32_t index, ray_hit& nearest) const;

  template <class Element, class Part>
  Part load(const simulated_array<Element>& array, const Part& part) const {
    return self_ == nullptr ? part : self_->load_part(array, part);
  }

  void compute(std::uint64_t instructions) const {
    if (self_ != nullptr) self_->compute(instructions);
  }

  const teapot_scene& scene_;
  program_thread* self_;
  search method_;
};

}  // namespace linkwave
