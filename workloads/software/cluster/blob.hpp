// Data as it crosses a network or lies in a file, and the packing of values into it.
#pragma once

#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "models/core/errors.hpp"

namespace linkwave::cluster {

/// Real bytes, and then filler, which takes time and room and has no value.
struct blob {
  std::vector<std::byte> data;
  std::uint64_t filler = 0;

  std::uint64_t size() const { return data.size() + filler; }
  /// As much of that range as there is.
  blob slice(std::uint64_t offset, std::uint64_t length) const;
  /// Filler that comes before real bytes turns into zeros.
  void overwrite(std::uint64_t offset, const blob& part);

  static blob of_text(std::string_view text);
  std::string text() const;
  bool operator==(const blob&) const = default;
};

/// A type packs if it is trivially copyable; a string, vector, optional, tuple or blob; or has
/// `auto fields() { return std::tie(...); }`.
class packer {
 public:
  explicit packer(blob& into) : into_(into) {}

  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      static_assert(!std::is_pointer_v<Value> && !std::is_array_v<Value>,
                    "pass a string or vector");
      if constexpr (!std::is_empty_v<Value>) put_bytes(std::as_bytes(std::span(&value, 1)));
    } else if constexpr (requires { value.has_value(); }) {
      put(value.has_value());
      if (value) put(*value);
    } else if constexpr (requires { value.begin(); }) {
      put(std::uint64_t{value.size()});
      put_each(std::span(value));
    } else {
      put(const_cast<Value&>(value).fields());
    }
  }
  template <class... Values>
  void put(const std::tuple<Values...>& values) {
    std::apply([this](const auto&... each) { (this->put(each), ...); }, values);
  }
  void put(const blob& value) {
    put(std::tie(value.data, value.filler));
    into_.filler += value.filler;
  }
  template <class Value>
  void put_each(std::span<const Value> values) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      put_bytes(std::as_bytes(values));
    } else {
      for (const Value& each : values) put(each);
    }
  }

 private:
  void put_bytes(std::span<const std::byte> part);

  blob& into_;
};

/// Throws value_error at the end of the data.
class unpacker {
 public:
  explicit unpacker(std::span<const std::byte> data) : rest_(data) {}

  std::span<const std::byte> rest() const { return rest_; }

  template <class Value>
  void take(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      if constexpr (!std::is_empty_v<Value>)
        take_bytes(std::as_writable_bytes(std::span(&value, 1)));
    } else if constexpr (requires { value.has_value(); }) {
      if (next<bool>()) take(value.emplace());
    } else if constexpr (requires { value.begin(); }) {
      value.resize(require(next<std::uint64_t>()));
      take_each(std::span(value));
    } else {
      auto fields = value.fields();
      take(fields);
    }
  }
  template <class... Values>
  void take(std::tuple<Values...>& values) {
    std::apply([this](auto&... each) { (this->take(each), ...); }, values);
  }
  void take(blob& value) {
    take(value.data);
    take(value.filler);
  }
  template <class Value>
  void take_each(std::span<Value> values) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      take_bytes(std::as_writable_bytes(values));
    } else {
      for (Value& each : values) take(each);
    }
  }
  template <class Value>
  Value next() {
    Value value{};
    take(value);
    return value;
  }

 private:
  std::uint64_t require(std::uint64_t count) const;
  void take_bytes(std::span<std::byte> part);

  std::span<const std::byte> rest_;
};

template <class... Values>
blob pack(const Values&... values) {
  blob packed;
  packer(packed).put(std::tie(values...));
  return packed;
}

/// Throws value_error unless the data is exactly one such value. Several make a tuple.
template <class Value>
Value unpack(const blob& packed) {
  unpacker from(packed.data);
  auto value = from.next<Value>();
  if (!from.rest().empty()) throw value_error("less is unpacked than was packed");
  return value;
}

/// A request or reply that has no content.
struct nothing {};

}  // namespace linkwave::cluster
