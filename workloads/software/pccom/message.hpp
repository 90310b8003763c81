// A message's buffer, with the packing routines, and the errors that all routines return.
// Source: Sonzogni, "Procesamiento distribuido en una red de microprocesadores".
#pragma once

#include <cstdint>

#include "workloads/software/cluster/blob.hpp"

namespace linkwave::pccom {

/// IERR. The paper does not list its values.
enum class error : std::uint8_t {
  none,
  not_open,
  timeout,
  unreachable,
  bad_argument,
  too_long,
  past_the_end,
};

/// As a sender or a type, it matches every one.
inline constexpr int any = -1;

class message {
 public:
  void pcinits() { *this = {}; }

  /// Every `stride`th of the values.
  void pcki2(std::span<const std::int16_t> values, std::size_t stride = 1) { put(values, stride); }
  void pcki4(std::span<const std::int32_t> values, std::size_t stride = 1) { put(values, stride); }
  void pckr4(std::span<const float> values, std::size_t stride = 1) { put(values, stride); }
  void pckr8(std::span<const double> values, std::size_t stride = 1) { put(values, stride); }
  void pcks(std::string_view text) { put(std::span(text), 1); }

  /// In the order of packing. If too little is left, they take nothing.
  error pcunki2(std::span<std::int16_t> into, std::size_t stride = 1) { return take(into, stride); }
  error pcunki4(std::span<std::int32_t> into, std::size_t stride = 1) { return take(into, stride); }
  error pcunkr4(std::span<float> into, std::size_t stride = 1) { return take(into, stride); }
  error pcunkr8(std::span<double> into, std::size_t stride = 1) { return take(into, stride); }
  error pcunks(std::span<char> into) { return take(into, 1); }

  cluster::blob content;
  /// Of a message that has been received.
  int sender = any;
  int type = any;

 private:
  static std::size_t count_of(std::size_t size, std::size_t stride) {
    if (stride == 0) throw value_error("a stride is zero");
    return size == 0 ? 0 : 1 + (size - 1) / stride;
  }

  template <class Value>
  void put(std::span<const Value> values, std::size_t stride) {
    cluster::packer into(content);
    for (std::size_t i = 0; i < count_of(values.size(), stride); ++i) into.put(values[i * stride]);
  }

  template <class Value>
  error take(std::span<Value> values, std::size_t stride) {
    const std::size_t count = count_of(values.size(), stride);
    if (taken_ + count * sizeof(Value) > content.data.size()) return error::past_the_end;
    cluster::unpacker from{std::span(content.data).subspan(taken_)};
    for (std::size_t i = 0; i < count; ++i) from.take(values[i * stride]);
    taken_ += count * sizeof(Value);
    return error::none;
  }

  std::size_t taken_ = 0;
};

/// One variable, as an array to pack or unpack.
template <class Value>
std::span<Value> one(Value& value) {
  return {&value, 1};
}

}  // namespace linkwave::pccom
