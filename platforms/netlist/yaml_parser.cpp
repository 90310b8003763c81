// Builds a document from yaml-cpp's events. Its own tree would keep the first of two equal keys in
// silence, and would load aliases that never end.
#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>

#include "models/core/errors.hpp"
#include "platforms/netlist/document.hpp"

namespace linkwave {
namespace {

constexpr std::size_t deepest_nesting = 64;
constexpr std::size_t most_nodes = 300'000;
constexpr std::size_t text_per_node = 256;

constexpr const char* digits = "0123456789";

/// Whether this is the `5ms` of `[2,5ms]` or the `024` of `[1,024]`, rather than a value of its
/// own.
bool continues_a_number(std::string_view text) {
  const std::size_t unit = text.find_first_not_of(digits);
  if (unit == std::string_view::npos) return text.size() == 3 && text.front() == '0';
  const bool is_count = text.starts_with("0x") || text[unit] == 'e' || text[unit] == 'E';
  return unit > 0 && !is_count && !text.contains('.');
}

class tree_builder : public YAML::EventHandler {
 public:
  tree_builder(std::string name, authority by) : name_(std::move(name)), by_(by) {}

  origin at(const YAML::Mark& mark) const {
    return {fmt::format("{}:{}:{}", name_, mark.line + 1, mark.column + 1), by_};
  }

  document take_root() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { root_ = {}; }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add({.from = at(mark)}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    if (mark.pos == after_comma_ && continues_a_number(value)) {
      at(mark).fail(fmt::format(
          "a comma splits {} in two; write a decimal point and no separators, or put a space "
          "after the comma",
          quote(last_number_ + "," + value)));
    }
    if (!value.empty() && value.find_first_not_of(digits) == std::string::npos) {
      last_number_ = value;
      after_comma_ = mark.pos + std::ssize(value) + 1;
    }
    add(document::scalar(value, at(mark)), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) at(mark).fail("this alias is inside its own anchor");
    count_copy(found->second, open_.size(), at(mark));
    add(found->second, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(document::shape::list, mark, anchor);
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(document::shape::map, mark, anchor);
  }

  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct container {
    document node;
    YAML::anchor_t anchor;
    std::optional<document> key;
    std::map<std::string, std::string> key_places;
    std::vector<document> merged;  // from `<<`
  };

  void count(const document& node, std::size_t depth, const origin& from) {
    if (depth > deepest_nesting) from.fail(fmt::format("nested deeper than {}", deepest_nesting));
    nodes_ += 1 + (node.text.size() + node.key.size()) / text_per_node;
    if (nodes_ > most_nodes) {
      from.fail(fmt::format("more than {} values, once aliases are expanded", most_nodes));
    }
  }

  void count_copy(const document& node, std::size_t depth, const origin& from) {
    count(node, depth, from);
    for (const document& item : node.items) count_copy(item, depth + 1, from);
  }

  void open(document::shape kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    open_.push_back({{.kind = kind, .from = at(mark)}, anchor});
    count(open_.back().node, open_.size(), at(mark));
  }

  void close() {
    container done = std::move(open_.back());
    open_.pop_back();
    for (document& item : done.merged) {
      if (done.key_places.emplace(item.key, "").second) done.node.items.push_back(std::move(item));
    }
    add(std::move(done.node), done.anchor);
  }

  void add(document node, YAML::anchor_t anchor) {
    count(node, open_.size(), node.from);
    if (anchor != YAML::NullAnchor) {
      count_copy(node, open_.size(), node.from);
      anchored_[anchor] = node;
    }
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (container& parent = open_.back(); parent.node.kind == document::shape::list) {
      parent.node.items.push_back(std::move(node));
    } else if (parent.key) {
      add_entry(parent, *parent.key, std::move(node));
      parent.key.reset();
    } else {
      parent.key = std::move(node);
    }
  }

  static void add_entry(container& map, const document& key, document value) {
    value.key = key.as_scalar("a key");
    value.key_from = key.from;
    if (value.kind == document::shape::nothing) value.from = key.from;
    if (value.key == "<<") {
      for (const document* source : value.as_list()) {
        for (const document& item : source->as_map("what `<<` merges")) map.merged.push_back(item);
      }
      return;
    }
    const auto [first, is_new] = map.key_places.emplace(value.key, key.from.place);
    if (!is_new) {
      key.from.fail(
          fmt::format("the key {} is already given at {}", quote(value.key), first->second));
    }
    map.node.items.push_back(std::move(value));
  }

  std::string name_;
  authority by_;
  document root_;
  std::vector<container> open_;
  std::map<YAML::anchor_t, document> anchored_;
  std::size_t nodes_ = 0;
  /// The last plain number, and where a value would start that only a comma parts from it.
  std::string last_number_;
  std::ptrdiff_t after_comma_ = -1;
};

/// yaml-cpp's own words do not help with the mistakes that cannot be seen.
std::string likely_cause(const std::string& text) {
  const auto has = [&](const char* part) { return text.contains(part); };
  if (has("\n\t")) return "; a line is indented with a tab, and YAML wants spaces";
  if (has("\u00a0")) return "; the file has a no-break space, where YAML wants a plain one";
  if (has("\r") && !has("\n")) return "; its lines end in a bare carriage return";
  return has("```") ? "; remove the Markdown fence" : "";
}

}  // namespace

document parse_yaml(const std::string& text, const std::string& name, authority by) {
  // yaml-cpp would queue a whole line of these, at 230 bytes each, before it reports the first.
  const auto is_flow_mark = [](char c) { return c == '[' || c == '{' || c == ',' || c == '?'; };
  if (static_cast<std::size_t>(std::ranges::count_if(text, is_flow_mark)) > most_nodes) {
    throw input_error(name, fmt::format("more than {} values", most_nodes));
  }
  std::istringstream stream(text);
  tree_builder builder(name, by);
  try {
    YAML::Parser parser(stream);
    parser.HandleNextDocument(builder);
    document root = builder.take_root();
    if (root.kind == document::shape::nothing) throw input_error(name, "the file has no content");
    // A closing `---` starts an empty document, which is harmless.
    if (parser.HandleNextDocument(builder)) {
      const document second = builder.take_root();
      if (second.kind != document::shape::nothing || parser.HandleNextDocument(builder)) {
        second.from.fail("a second YAML document starts here; a file holds only one");
      }
    }
    return root;
  } catch (const YAML::Exception& error) {
    builder.at(error.mark).fail("not valid YAML: " + error.msg + likely_cause(text));
  }
}

}  // namespace linkwave
