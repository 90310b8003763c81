// Points and directions in space, and what their arithmetic costs.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace linkwave {

struct vector3 : std::array<double, 3> {
  constexpr vector3() : array{} {}
  constexpr vector3(double x, double y, double z) : array{x, y, z} {}
};

inline vector3 operator+(const vector3& a, const vector3& b) {
  return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}
inline vector3 operator-(const vector3& a, const vector3& b) {
  return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}
inline vector3 operator*(double scale, const vector3& a) {
  return {scale * a[0], scale * a[1], scale * a[2]};
}
inline vector3& operator+=(vector3& a, const vector3& b) { return a = a + b; }
inline vector3& operator-=(vector3& a, const vector3& b) { return a = a - b; }

inline double dot(const vector3& a, const vector3& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
inline vector3 cross(const vector3& a, const vector3& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
inline double norm(const vector3& a) { return std::sqrt(dot(a, a)); }
inline vector3 normalized(const vector3& a) { return 1 / norm(a) * a; }

namespace cost {
/// A sum, difference or scaling.
inline constexpr std::uint64_t vector_step = 3;
inline constexpr std::uint64_t dot_product = 5;
inline constexpr std::uint64_t cross_product = 9;
inline constexpr std::uint64_t normalization = dot_product + 2 + vector_step;
}  // namespace cost

}  // namespace linkwave
