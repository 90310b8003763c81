#include "workloads/apps/ray_tracer.hpp"

namespace linkwave {
namespace {

constexpr vector3 eye{2, -9, 5.5};
constexpr vector3 looked_at{0.2, 0, 1.1};
/// The image's width, at a distance of one.
constexpr double field_of_view = 0.7;
constexpr vector3 sky{0.3, 0.4, 0.6};
constexpr double ambient_light = 0.15;
constexpr double lamp_light = 0.5;
/// A ray that would add less than this share to its pixel is not traced.
constexpr double least_weight = 0.02;
/// Keeps a ray from meeting the surface that it leaves.
constexpr double least_distance = 1e-7;

}  // namespace

std::uint32_t ray_tracer::pixel(std::size_t row, std::size_t column, std::size_t side) const {
  static const vector3 ahead = normalized(looked_at - eye);
  static const vector3 right = normalized(cross(ahead, {0, 0, 1}));
  static const vector3 down = cross(ahead, right);
  const auto offset = [&](std::size_t i) {
    return field_of_view * ((static_cast<double>(i) + 0.5) / static_cast<double>(side) - 0.5);
  };
  compute(8 + 4 * cost::vector_step + cost::normalization);
  std::uint32_t packed = 0xff;
  for (const double part :
       color_along({eye, normalized(ahead + offset(column) * right + offset(row) * down)})) {
    packed = packed << 8U | static_cast<std::uint32_t>(255 * std::min(part, 1.0));
    compute(5 + loop_instructions);
  }
  return packed;
}

vector3 ray_tracer::color_along(ray path) const {
  vector3 color;
  for (double weight = 1; weight >= least_weight;) {
    const ray_hit hit = first_hit(path);
    compute(cost::compare + loop_instructions);
    if (hit.distance == nowhere) {
      compute(2 * cost::vector_step);
      return color + weight * sky;
    }
    const teapot_scene::triangle& face = scene_.triangles.values[hit.triangle];
    const vector3 normal = load(scene_.triangles, face.normal);
    const teapot_scene::surface_material material =
        load(scene_.materials, scene_.materials.values[load(scene_.triangles, face.material)]);
    const double slant = dot(normal, path.direction);
    path = {path.origin + hit.distance * path.direction, path.direction - 2 * slant * normal};
    const double light = light_at(path.origin, slant < 0 ? normal : -1 * normal);
    color += weight * (1 - material.mirror) * light * material.color;
    weight *= material.mirror;
    compute(cost::dot_product + 7 * cost::vector_step + 6);
  }
  return color;
}

double ray_tracer::light_at(const vector3& point, const vector3& normal) const {
  double light = ambient_light;
  for (const vector3& lamp : scene_.lights.values) {
    const vector3 toward = normalized(load(scene_.lights, lamp) - point);
    const double facing = dot(normal, toward);
    compute(cost::vector_step + cost::normalization + cost::dot_product + cost::compare +
            loop_instructions);
    if (facing <= 0) continue;
    // The lamps are outside the scene, so anything that the ray meets casts a shadow.
    const bool lit = first_hit({point, toward}).distance == nowhere;
    compute(cost::compare + (lit ? cost::multiply + cost::add : 0));
    if (lit) light += lamp_light * facing;
  }
  return light;
}

ray_tracer::ray_hit ray_tracer::first_hit(const ray& path) const {
  ray_hit nearest;
  if (method_ == search::every_triangle) {
    for (std::uint32_t i = 0; i < scene_.triangles.values.size(); ++i) meet(path, i, nearest);
    return nearest;
  }
  const double entry = entry_distance(path);
  return entry == nowhere ? nearest : walk_grid(path, entry);
}

double ray_tracer::entry_distance(const ray& path) const {
  double entry = 0;
  double exit = nowhere;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const double to_low = scene_.low[axis] - path.origin[axis];
    const double low = to_low / path.direction[axis];
    const double high = (to_low + scene_.cells * scene_.cell_size[axis]) / path.direction[axis];
    entry = std::max(entry, std::min(low, high));
    exit = std::min(exit, std::max(low, high));
  }
  compute(3 * (2 * cost::add + 2 * cost::divide + 3 * cost::compare + loop_instructions) +
          cost::compare);
  if (entry > exit) return nowhere;
  return entry;
}

ray_tracer::ray_hit ray_tracer::walk_grid(const ray& path, double entry) const {
  std::array<int, 3> place{};
  vector3 wall;    // the distance at which the ray leaves the cell, along each axis
  vector3 stride;  // and from one wall to the next
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const double speed = path.direction[axis];
    place[axis] = scene_.place_of(path.origin[axis] + entry * speed, axis);
    const double ahead =
        scene_.low[axis] + (place[axis] + (speed > 0 ? 1 : 0)) * scene_.cell_size[axis];
    wall[axis] = speed == 0 ? nowhere : (ahead - path.origin[axis]) / speed;
    stride[axis] = scene_.cell_size[axis] / std::abs(speed);
  }
  compute(3 * (16 + loop_instructions));
  for (ray_hit nearest;;) {
    const std::size_t cell = scene_.cell_at(place);
    const std::size_t first = load(scene_.cell_starts, scene_.cell_starts.values[cell]);
    const std::size_t end = load(scene_.cell_starts, scene_.cell_starts.values[cell + 1]);
    for (std::size_t i = first; i < end; ++i) {
      meet(path, load(scene_.cell_triangles, scene_.cell_triangles.values[i]), nearest);
    }
    const auto axis = static_cast<std::size_t>(std::ranges::min_element(wall) - wall.begin());
    place[axis] += path.direction[axis] > 0 ? 1 : -1;
    compute(6 * cost::compare + cost::add + loop_instructions);
    if (nearest.distance < wall[axis] || place[axis] < 0 || place[axis] == scene_.cells) {
      return nearest;
    }
    wall[axis] += stride[axis];
  }
}

// A ray in the triangle's plane makes `u` infinite or not a number, and so fails the first test.
void ray_tracer::meet(const ray& path, std::uint32_t index, ray_hit& nearest) const {
  const teapot_scene::triangle& face = scene_.triangles.values[index];
  const vector3 from_corner = path.origin - load(scene_.triangles, face.corner);
  const std::array<vector3, 2> edges = load(scene_.triangles, face.edges);
  const vector3 across = cross(path.direction, edges[1]);
  const double scale = 1 / dot(edges[0], across);
  const double u = scale * dot(from_corner, across);
  compute(cost::vector_step + cost::cross_product + 2 * cost::dot_product + cost::divide +
          cost::multiply + 2 * cost::compare + loop_instructions);
  if (const bool between = u >= 0 && u <= 1; !between) return;
  const vector3 upward = cross(from_corner, edges[0]);
  const double v = scale * dot(path.direction, upward);
  compute(cost::cross_product + cost::dot_product + cost::multiply + cost::add + 2 * cost::compare);
  if (v < 0 || u + v > 1) return;
  const double distance = scale * dot(edges[1], upward);
  compute(cost::dot_product + cost::multiply + 2 * cost::compare);
  if (distance > least_distance && distance < nearest.distance) nearest = {distance, index};
}

}  // namespace linkwave
