// A YAML document as a plain tree of text, in which everything knows where it was written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace linkwave {

/// When several values cause an error together, the one nearest to the user is blamed.
enum class authority : std::uint8_t { shipped, user_file, command_line };

struct origin {
  std::string place;
  authority by = authority::shipped;

  /// Throws input_error.
  [[noreturn]] void fail(const std::string& cause) const;
};

struct document {
  enum class shape : std::uint8_t { nothing, scalar, list, map };

  shape kind = shape::nothing;
  std::string text;
  origin from;
  /// Set on the items of a map.
  std::string key;
  origin key_from;
  std::vector<document> items;

  static document scalar(std::string text, origin from) {
    return {shape::scalar, std::move(text), std::move(from)};
  }

  const document* find(std::string_view name) const;

  /// The item with this key, which is added if it is missing. Nothing becomes a map.
  document& operator[](const std::string& name);

  /// Replaces the content, and keeps the key.
  void assign(const document& other);

  /// These throw input_error for another shape. `what` names this node in the message.
  const std::string& as_scalar(std::string_view what) const;
  const std::vector<document>& as_map(std::string_view what) const;

  /// The items of a list, or else this node alone.
  std::vector<const document*> as_list() const;

  /// The items of a map under `name`, which may be missing or empty.
  const std::vector<document>& section(std::string_view name) const;

  /// Throws input_error for any other key, with the nearest valid one.
  void allow_keys(const std::vector<std::string>& valid) const;
};

inline constexpr std::size_t largest_document = std::size_t{4} << 20U;

/// Refuses duplicate keys, a second document, deep nesting and runaway aliases.
document parse_yaml(const std::string& text, const std::string& name, authority by);

}  // namespace linkwave
