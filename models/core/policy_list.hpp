// The choices of a policy parameter: the enumerators that are built in, and after them users' own.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "models/core/registry.hpp"

namespace linkwave {

/// A user's policy derives from `Interface`, and is constructed from `Arguments`.
template <class Enum, class Interface, class... Arguments>
class policy_list {
 public:
  explicit policy_list(std::vector<std::string> built_in)
      : names_(std::move(built_in)), built_in_(names_.size()) {}

  /// Before any platform is read. Returns the value that chooses it in a `config`.
  template <std::derived_from<Interface> Policy>
  Enum add(const std::string& name) {
    require_new_name(name, std::ranges::contains(names_, name));
    names_.push_back(name);
    makers_.emplace_back([](Arguments... given) { return std::make_unique<Policy>(given...); });
    return static_cast<Enum>(names_.size() - 1);
  }

  const std::vector<std::string>& names() const { return names_; }

  /// Null for one that is built in.
  std::unique_ptr<Interface> make_own(Enum choice, Arguments... given) const {
    const auto index = static_cast<std::size_t>(choice);
    return index < built_in_ ? nullptr : makers_.at(index - built_in_)(given...);
  }

 private:
  std::vector<std::string> names_;
  std::size_t built_in_;
  std::vector<std::function<std::unique_ptr<Interface>(Arguments...)>> makers_;
};

}  // namespace linkwave
