#include "cli/library_listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "cli/output/console.hpp"
#include "models/core/registry.hpp"
#include "platforms/netlist/platform_file.hpp"

namespace linkwave {
namespace {

using listing = std::vector<std::vector<std::string>>;
/// By the shipped file that defines or changes it.
using composite_versions = std::map<std::string, document>;

std::map<std::string, composite_versions> shipped_composites() {
  std::map<std::string, composite_versions> all;
  for (const std::string& file : names_in(shipped_files())) {
    const document root = load_platform(file).root;
    for (const document& each : root.section("composites")) {
      if (each.key_from.place.starts_with(file + ".yaml:")) all[each.key][file] = each;
    }
  }
  // A file that only adds to another's composite has no description of it.
  const auto is_bare = [](const auto& each) { return each.second.find("description") == nullptr; };
  for (auto& [name, versions] : all) {
    if (!std::ranges::all_of(versions, is_bare)) std::erase_if(versions, is_bare);
  }
  return all;
}

std::vector<std::string> library_files() {
  std::vector<std::string> files;
  std::ranges::set_difference(names_in(shipped_files()), shipped_platforms(),
                              std::back_inserter(files));
  return files;
}

/// A library file opens with a comment that says what it holds.
std::string opening_comment(const std::string& file) {
  std::string comment;
  for (std::string_view text = shipped_files().at(file); text.starts_with("# ");) {
    const std::size_t end = text.find('\n');
    comment += fmt::format("{}{}", comment.empty() ? "" : " ", text.substr(2, end - 2));
    text.remove_prefix(end + 1);
  }
  return comment;
}

/// How a default that has a `$` is worked out, such as "by switch: generic 10us, palomar 10ms".
std::string rule_of(std::string expression) {
  std::erase(expression, '$');
  const std::size_t bar = expression.find('|');
  if (bar == std::string::npos) return "follows " + expression;
  std::vector<std::string> cases;
  boost::split(cases, expression.substr(bar + 1), boost::is_any_of("|"));
  for (std::string& each : cases)
    each = boost::replace_first_copy(boost::trim_copy(each), "=", " ");
  return fmt::format("by {}: {}", boost::trim_copy(expression.substr(0, bar)),
                     fmt::join(cases, ", "));
}

std::string describe_composite(const std::string& file, const document& composite) {
  listing modules;
  for (const document& each : composite.section("modules")) {
    modules.push_back(
        {each.key + (each.find("count") == nullptr ? "" : "[*]"), text_under(each, "type")});
  }
  listing ports;
  for (const document& each : composite.section("ports")) {
    std::vector<std::string> inside;
    for (const document* path : each.as_list()) inside.push_back(path->text);
    ports.push_back({each.key, fmt::format("{}", fmt::join(inside, ", "))});
  }
  return fmt::format("{} (composite, with `include: {}`): {}\n", composite.key, file,
                     text_under(composite, "description")) +
         declared_parameter_table(composite) + table("Modules", modules) + table("Ports", ports);
}

}  // namespace

std::string text_under(const document& map, const char* key) {
  const document* found = map.find(key);
  return found == nullptr ? "" : found->text;
}

std::string declared_parameter_table(const document& definition, const scope* values) {
  listing parameters;
  for (const document& each : definition.section("parameters")) {
    std::string value = each.text + text_under(each, "default");
    std::string meaning = text_under(each, "description");
    if (values != nullptr && value.contains('$')) {
      meaning += fmt::format("{}({})", meaning.empty() ? "" : " ", rule_of(value));
      value = values->lookup(each.key, each.from).text;
    }
    parameters.push_back({each.key, value, meaning});
  }
  return table("Parameters (default)", parameters);
}

std::string composite_table(const document& platform) {
  listing composites;
  for (const document& each : platform.section("composites")) {
    composites.push_back({each.key, text_under(each, "description")});
  }
  return table("Composites", composites);
}

std::string list_library() {
  listing composites;
  for (const auto& [name, versions] : shipped_composites()) {
    std::string description = text_under(versions.begin()->second, "description");
    const auto agrees = [&](const auto& each) {
      return text_under(each.second, "description") == description;
    };
    if (!std::ranges::all_of(versions, agrees)) description = "Differs by file";
    composites.push_back(
        {name, fmt::format("{} ({})", description, fmt::join(names_in(versions), ", "))});
  }
  listing files;
  for (const std::string& file : library_files()) {
    const std::string comment = opening_comment(file);
    files.push_back({file, comment.substr(0, std::min(comment.find(". "), comment.size() - 1))});
  }
  return table("Composites (with the files to include)", composites) +
         table("Library files", files);
}

std::vector<std::string> library_names() {
  std::vector<std::string> names = library_files();
  for (const auto& composite : shipped_composites()) names.push_back(composite.first);
  return names;
}

std::string describe_library_entry(const std::string& name) {
  std::vector<std::string> parts;
  if (std::ranges::contains(library_files(), name)) {
    const document root = load_platform(name).root;
    parts.push_back(fmt::format("{} (library file): {}\n", name, opening_comment(name)) +
                    declared_parameter_table(root) + composite_table(root));
  }
  auto composites = shipped_composites();
  for (const auto& [file, composite] : composites[name]) {
    parts.push_back(describe_composite(file, composite));
  }
  return fmt::format("{}", fmt::join(parts, "\n"));
}

}  // namespace linkwave
