#include "platforms/netlist/platform_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/erase.hpp>
#include <cstring>
#include <fstream>
#include <optional>
#include <set>

#include "models/core/errors.hpp"
#include "models/core/file_content.hpp"
#include "models/core/registry.hpp"
#include "platforms/netlist/gml_file.hpp"

namespace linkwave {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t deepest_include = 16;
constexpr std::size_t longest_key = 1024;

/// Maps merge key by key. Anything else is replaced.
void merge(document& base, const document& newer) {
  if (base.kind != document::shape::map || newer.kind != document::shape::map) {
    return base.assign(newer);
  }
  std::map<std::string, std::size_t> positions;
  for (const document& item : base.items) positions.emplace(item.key, positions.size());
  for (const document& item : newer.items) {
    const auto found = positions.find(item.key);
    document& target = found == positions.end() ? base.items.emplace_back(document{.key = item.key})
                                                : base.items[found->second];
    target.key_from = item.key_from;
    merge(target, item);
  }
}

/// `l2: {size: 4KiB}` and `l2.size: 4KiB` are one key, and so are `node.ways` and `node[*].ways`.
void refuse_two_spellings(const document& settings, const std::string& prefix,
                          std::map<std::string, const document*>& given) {
  if (settings.kind != document::shape::map) return;
  for (const document& item : settings.items) {
    if (prefix.size() + item.key.size() > longest_key) {
      item.key_from.fail(
          fmt::format("with those above it, a key has at most {} characters", longest_key));
    }
    const std::string path = prefix + boost::erase_all_copy(item.key, "[*]");
    if (item.kind == document::shape::map) {
      refuse_two_spellings(item, path + ".", given);
    } else if (const auto [first, is_new] = given.emplace(path, &item); !is_new) {
      item.key_from.fail(fmt::format("the key {} is already given at {}", quote(path),
                                     first->second->key_from.place));
    }
  }
}

/// `nodes: 16` is short for `nodes: {default: 16}`.
void spell_out_parameters(document& root) {
  if (root.section("parameters").empty()) return;
  for (document& declared : root["parameters"].items) {
    if (declared.kind == document::shape::map) continue;
    const document value = declared;
    declared.assign({.from = value.from});
    declared["default"].assign(value);
  }
}

/// `workload: gauss` is short for `{type: gauss}`, and a trace's path starts from its file's
/// folder.
void spell_out_workload(document& root, const fs::path& folder) {
  if (root.find("workload") == nullptr) return;
  document& workload = root["workload"];
  if (workload.kind == document::shape::scalar) {
    const document type = workload;
    workload.assign({.from = type.from});
    workload["type"].assign(type);
  }
  if (workload.find("trace") == nullptr) return;
  const auto locate = [&](document& path) {
    if (path.as_scalar("a trace") != "-") path.text = folder / path.text;
  };
  document& traces = workload["trace"];
  if (traces.kind != document::shape::list) return locate(traces);
  std::ranges::for_each(traces.items, locate);
}

class loader {
 public:
  platform_file load(const std::string& name, const origin& from, const fs::path& folder) {
    include(name, from, folder);
    return std::move(result_);
  }

 private:
  /// A shipped file has no folder, and sees only other shipped files.
  void include(const std::string& name, const origin& from, const std::optional<fs::path>& folder) {
    std::error_code ignored;
    const fs::path path = folder.value_or("") / name;
    const bool on_disk = folder && fs::exists(path, ignored) && !fs::is_directory(path, ignored);
    auto shipped = shipped_files().find(name);
    if (shipped == shipped_files().end() && !on_disk) {
      if (folder && fs::is_directory(path, ignored)) from.fail("this is a folder, not a platform");
      if (shipped_studies().contains(name))
        from.fail("this is a study, which `linkwave sweep` runs");
      from.fail("there is no such file, and " +
                unknown_name("shipped platform", name,
                             open_.empty() ? shipped_platforms() : names_in(shipped_files())));
    }
    const bool is_shipped = shipped != shipped_files().end();
    const std::string identity = is_shipped ? name : fs::weakly_canonical(path, ignored).string();
    if (std::ranges::contains(open_, identity) || open_.size() > deepest_include) {
      from.fail(quote(name) + " includes itself, or includes nest too deeply");
    }
    if (!done_.insert(identity).second) return;
    open_.push_back(identity);
    if (is_shipped) {
      add(parse_yaml(std::string(shipped->second), name + ".yaml", authority::shipped), {});
    } else {
      result_.sources.push_back(path);
      const std::string text = read_yaml_file(path);
      add(is_gml(name) ? platform_from_gml(text, path)
                       : parse_yaml(text, path, authority::user_file),
          path.parent_path());
    }
    open_.pop_back();
  }

  void add(document file, const std::optional<fs::path>& folder) {
    if (const document* axes = file.find("sweep")) {
      axes->key_from.fail("this is a study, which `linkwave sweep` runs");
    }
    check_heading(file, "platform",
                  {"format", "description", "include", "parameters", "composites", "modules",
                   "connect", "ports", "set", "workload", "seed", "warmup"});
    std::map<std::string, const document*> given;
    refuse_two_spellings(file, "", given);
    spell_out_parameters(file);
    spell_out_workload(file, folder.value_or(""));
    if (const document* includes = file.find("include")) {
      for (const document* each : includes->as_list()) {
        include(each->as_scalar("an include"), each->from, folder);
      }
    }
    result_.root.from = file.from;
    for (const document& item : file.items) {
      if (item.key != "include") add_section(item);
    }
  }

  void add_section(const document& section) {
    document& target = result_.root[section.key];
    if (section.key == "connect") {
      target.kind = document::shape::list;
      for (const document* each : section.as_list()) target.items.push_back(*each);
    } else if (section.key == "workload" &&
               (section.find("type") != nullptr || section.find("trace") != nullptr)) {
      target.assign(section);
    } else if (section.kind != document::shape::nothing || target.kind != document::shape::map) {
      merge(target, section);
    }
  }

  platform_file result_;
  std::vector<std::string> open_;
  std::set<std::string> done_;
};

}  // namespace

std::string read_yaml_file(const fs::path& path) {
  std::ifstream stream(path, std::ios::binary);
  std::string text;
  std::array<char, 16384> block{};
  while (stream && text.size() <= largest_document) {
    stream.read(block.data(), block.size());
    text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  refuse_stand_in(text, path);
  if (text.size() > largest_document)
    throw input_error(path, "a YAML or GML file is at most 4 MiB");
  if (!stream.eof()) throw input_error(path, std::strerror(errno));
  return text;
}

void check_heading(const document& root, const std::string& what,
                   const std::vector<std::string>& keys) {
  root.as_map("a " + what);
  const document* format = root.find("format");
  if (format != nullptr && format->as_scalar("'format'") != "1") {
    format->from.fail(fmt::format("this version reads format 1, not {}", quote(format->text)));
  }
  root.allow_keys(keys);
  if (format == nullptr) root.from.fail(fmt::format("a {} file starts with `format: 1`", what));
}

std::vector<std::string> shipped_platforms() {
  std::vector<std::string> names;
  for (const auto& [name, text] : shipped_files()) {
    if (load_platform(name).root.find("description") != nullptr) names.push_back(name);
  }
  return names;
}

platform_file load_platform(const std::string& name) {
  return load_platform(name, {name, authority::command_line}, {});
}

platform_file load_platform(const std::string& name, const origin& from, const fs::path& folder) {
  return loader().load(name, from, folder);
}

}  // namespace linkwave
