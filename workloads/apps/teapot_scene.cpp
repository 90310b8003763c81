#include "workloads/apps/teapot_scene.hpp"

#include <numbers>

namespace linkwave {
namespace {

using triangle_list = std::vector<teapot_scene::triangle>;

enum material_number : std::uint8_t { glaze, light_square, dark_square };

constexpr double table_half_width = 4;
constexpr double scene_height = 3.2;
/// Widens every bound, so that rounding cannot hide a triangle from a cell.
constexpr double bound_margin = 1e-6;

/// A cubic Bézier curve in the plane y = 0. Its y holds the radius of a tube along it.
using bezier = std::array<vector3, 4>;

constexpr bezier pot_body{{{1.3, 0, 0}, {2.3, 0, 0.5}, {2, 0, 1.6}, {1.3, 0, 2.3}}};
constexpr bezier pot_lid{{{1.3, 0, 2.3}, {1.1, 0, 2.6}, {0.1, 0, 2.5}, {0.15, 0, 2.8}}};
constexpr bezier pot_knob{{{0.15, 0, 2.8}, {0.5, 0, 3}, {0.3, 0, 3.1}, {0.001, 0, 3.1}}};
constexpr bezier pot_spout{{{1.6, 0.5, 0.9}, {2.9, 0.3, 0.9}, {2.4, 0.2, 2}, {3.2, 0.15, 2.3}}};
constexpr bezier pot_handle{
    {{-1.5, 0.15, 1.9}, {-3.5, 0.15, 2.4}, {-3.2, 0.15, 0.9}, {-1.7, 0.15, 0.6}}};

vector3 point_on(const bezier& curve, double t) {
  const double s = 1 - t;
  return s * s * s * curve[0] + 3 * s * s * t * curve[1] + 3 * s * t * t * curve[2] +
         t * t * t * curve[3];
}

vector3 on_lathe(const bezier& curve, double t, double angle) {
  const vector3 profile = point_on(curve, t);
  return {profile[0] * std::cos(angle), profile[0] * std::sin(angle), profile[2]};
}

vector3 on_tube(const bezier& curve, double t, double angle) {
  const vector3 center = point_on(curve, t);
  const vector3 ahead = point_on(curve, t + 1e-3) - center;
  const vector3 outward = std::cos(angle) * normalized({-ahead[2], 0, ahead[0]});
  return vector3{center[0], 0, center[2]} + center[1] * (outward + vector3{0, std::sin(angle), 0});
}

void add_quadrilateral(triangle_list& made, const std::array<vector3, 4>& corners,
                       std::uint32_t material) {
  for (const std::size_t second : {1, 2}) {
    const std::array edges{corners.at(second) - corners[0], corners.at(second + 1) - corners[0]};
    made.push_back({corners[0], edges, normalized(cross(edges[0], edges[1])), material});
  }
}

void add_surface(triangle_list& made, vector3 (*shape)(const bezier&, double, double),
                 const bezier& curve, std::size_t along, std::size_t around) {
  const auto at = [&](std::size_t i, std::size_t j) {
    return shape(curve, static_cast<double>(i) / static_cast<double>(along),
                 2 * std::numbers::pi * static_cast<double>(j) / static_cast<double>(around));
  };
  for (std::size_t i = 0; i < along; ++i) {
    for (std::size_t j = 0; j < around; ++j) {
      add_quadrilateral(made, {at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)}, glaze);
    }
  }
}

triangle_list teapot_triangles(std::size_t detail) {
  triangle_list made;
  add_surface(made, on_lathe, pot_body, detail / 2, detail);
  add_surface(made, on_lathe, pot_lid, detail / 4, detail);
  add_surface(made, on_lathe, pot_knob, detail / 8, detail);
  add_surface(made, on_tube, pot_spout, detail / 2, detail / 2);
  add_surface(made, on_tube, pot_handle, detail / 2, detail / 2);
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 8; ++column) {
      const auto at = [&](int x, int y) {
        return table_half_width / 4 * vector3(column + x - 4, row + y - 4, 0);
      };
      add_quadrilateral(made, {at(0, 0), at(1, 0), at(1, 1), at(0, 1)},
                        (row + column) % 2 == 0 ? light_square : dark_square);
    }
  }
  return made;
}

}  // namespace

teapot_scene::teapot_scene(program& owner, std::size_t detail)
    : triangles(owner.shared_array(teapot_triangles(detail))),
      materials(owner.shared_array(std::vector<surface_material>{
          {{0.8, 0.5, 0.2}, 0.4}, {{0.9, 0.9, 0.9}, 0}, {{0.1, 0.2, 0.4}, 0.3}})),
      lights(owner.shared_array(std::vector<vector3>{{6, -7, 9}, {-8, -3, 6}})),
      // A few cells for each triangle, as is usual.
      cells(static_cast<int>(std::cbrt(4 * static_cast<double>(triangles.values.size())))),
      low(-table_half_width - bound_margin, -table_half_width - bound_margin, -bound_margin),
      cell_size(1.0 / cells * vector3{-2 * low[0], -2 * low[1], scene_height}) {
  fill_cells(owner);
}

int teapot_scene::place_of(double coordinate, std::size_t axis) const {
  return std::clamp(static_cast<int>((coordinate - low[axis]) / cell_size[axis]), 0, cells - 1);
}

// A triangle goes into every cell that its bounding box meets.
void teapot_scene::fill_cells(program& owner) {
  std::vector<std::vector<std::uint32_t>> lists(cell_at({0, 0, cells}));
  for (std::uint32_t index = 0; index < triangles.values.size(); ++index) {
    const triangle& one = triangles.values[index];
    std::array<int, 3> first{};
    std::array<int, 3> last{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto [least, most] = std::minmax({0.0, one.edges[0][axis], one.edges[1][axis]});
      first[axis] = place_of(one.corner[axis] + least - bound_margin, axis);
      last[axis] = place_of(one.corner[axis] + most + bound_margin, axis);
    }
    for (int z = first[2]; z <= last[2]; ++z) {
      for (int y = first[1]; y <= last[1]; ++y) {
        for (int x = first[0]; x <= last[0]; ++x) lists[cell_at({x, y, z})].push_back(index);
      }
    }
  }
  std::vector<std::uint32_t> starts{0};
  std::vector<std::uint32_t> members;
  for (const std::vector<std::uint32_t>& list : lists) {
    members.insert(members.end(), list.begin(), list.end());
    starts.push_back(static_cast<std::uint32_t>(members.size()));
  }
  cell_starts = owner.shared_array(std::move(starts));
  cell_triangles = owner.shared_array(std::move(members));
}

}  // namespace linkwave
