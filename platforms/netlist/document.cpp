#include "platforms/netlist/document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "models/core/errors.hpp"

namespace linkwave {

void origin::fail(const std::string& cause) const { throw input_error(place, cause); }

const document* document::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &document::key);
  return kind != shape::map || found == items.end() ? nullptr : &*found;
}

document& document::operator[](const std::string& name) {
  kind = shape::map;
  const auto found = std::ranges::find(items, name, &document::key);
  if (found != items.end()) return *found;
  return items.emplace_back(document{.from = from, .key = name, .key_from = from});
}

void document::assign(const document& other) {
  kind = other.kind;
  text = other.text;
  from = other.from;
  items = other.items;
}

const std::string& document::as_scalar(std::string_view what) const {
  if (kind == shape::nothing) from.fail(fmt::format("{} has no value", what));
  if (kind != shape::scalar) from.fail(fmt::format("{} must be a single value", what));
  return text;
}

const std::vector<document>& document::as_map(std::string_view what) const {
  if (kind != shape::map && kind != shape::nothing) {
    from.fail(fmt::format("{} must be a map of `key: value` entries", what));
  }
  return items;
}

std::vector<const document*> document::as_list() const {
  if (kind == shape::scalar || kind == shape::map) return {this};
  std::vector<const document*> list;
  list.reserve(items.size());
  for (const document& item : items) list.push_back(&item);
  return list;
}

const std::vector<document>& document::section(std::string_view name) const {
  static const std::vector<document> none;
  const document* found = find(name);
  return found == nullptr ? none : found->as_map(quote(name));
}

void document::allow_keys(const std::vector<std::string>& valid) const {
  for (const document& item : items) {
    if (!std::ranges::contains(valid, item.key)) {
      item.key_from.fail(unknown_name("key", item.key, valid));
    }
  }
}

}  // namespace linkwave
