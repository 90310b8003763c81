// Follows README.md and the pages of docs/ as they are written, each in a folder of its own.
//
//   ```sh     Must succeed.
//   ```text   Each line must have been printed by the `sh` block before it.
//   ```yaml   If it is a whole file, it must pass `linkwave check`. A first line `# NAME` saves it.
#include <algorithm>
#include <cctype>
#include <set>
#include <sstream>
#include <vector>

#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(manual, workspace)

namespace {

/// All that is not run as it is shown. package_test.sh builds and installs.
constexpr const char* manual_stand_ins = R"(set -e
cmake() { :; }
gtkwave() { test -s "$1"; }
linkwave() {
  case "$1 $2" in
    "sweep "*.yaml) command linkwave "$@" ;;
    "sweep "*) command linkwave check "$2" ;; # Shipped studies are long.
    *) command linkwave "$@" ;;
  esac
}
)";

struct markdown_page {
  struct block {
    std::string language;
    std::vector<std::string> lines;
  };

  explicit markdown_page(const std::filesystem::path& file) {
    std::istringstream text(read_file(file));
    bool is_fenced = false;
    for (std::string line; std::getline(text, line);) {
      if (line.starts_with("```")) {
        is_fenced = !is_fenced;
        if (is_fenced) blocks.push_back({line.substr(3), {}});
      } else {
        (is_fenced ? blocks.back().lines : prose).push_back(line);
      }
    }
  }

  std::vector<block> blocks;
  std::vector<std::string> prose;
};

std::set<std::filesystem::path> manual_files() {
  std::set<std::filesystem::path> files{project_file("README.md")};
  for (const auto& entry : std::filesystem::directory_iterator(project_file("docs"))) {
    if (entry.path().extension() == ".md") files.insert(entry.path());
  }
  return files;
}

/// Returns what they printed. The project's scripts install and build, so they need only exist.
std::string run_shown_commands(const std::vector<std::string>& lines) {
  std::string commands;
  for (const std::string& line : lines) {
    const std::string first_word = line.substr(0, line.find(' '));
    commands += line.starts_with("scripts/") ? "test -x '" + project_file(first_word) + "'" : line;
    commands += '\n';
  }
  const command_result run = shell(manual_stand_ins + commands);
  BOOST_TEST(run.status == 0, commands << run.err);
  return run.out;
}

void check_shown_file(const std::vector<std::string>& lines) {
  const std::string name = lines[0].starts_with("# ") ? lines[0].substr(2) : "shown.yaml";
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  run_shown_commands({"linkwave check " + write_file(name, text)});
}

void follow_page(const std::filesystem::path& file) {
  const workspace own_folder;
  run_shown_commands({fmt::format(
      "sh '{}' '{}'", project_file("testbenches/support/manual_inputs.sh"), project_file("."))});
  std::string printed;
  for (const auto& [language, lines] : markdown_page(file).blocks) {
    if (language == "sh") {
      printed = run_shown_commands(lines);
    } else if (language == "text") {
      for (const std::string& line : lines) BOOST_TEST(contains(printed, line));
    } else if (language == "yaml" && std::ranges::contains(lines, "format: 1")) {
      check_shown_file(lines);
    }
  }
}

/// As GitHub makes them from the headings.
std::set<std::string> anchors_in(const std::filesystem::path& file) {
  std::set<std::string> anchors;
  for (const std::string& line : markdown_page(file).prose) {
    if (!line.starts_with('#')) continue;
    std::string anchor;
    for (const char each : line.substr(line.find(' ') + 1)) {
      const auto byte = static_cast<unsigned char>(each);
      if (std::ispunct(byte) != 0 && each != '-' && each != '_') continue;
      anchor += each == ' ' ? '-' : static_cast<char>(std::tolower(byte));
    }
    anchors.insert(anchor);
  }
  return anchors;
}

bool link_resolves(const std::filesystem::path& page, const std::string& link) {
  if (link.starts_with("https://")) return true;
  const std::size_t hash = link.find('#');
  const std::filesystem::path file = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
  return hash == std::string::npos ? exists(file)
                                   : anchors_in(file).contains(link.substr(hash + 1));
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_page_works_as_it_is_shown) {
  for (const auto& file : manual_files()) {
    BOOST_TEST_CONTEXT(file) { follow_page(file); }
  }
}

BOOST_AUTO_TEST_CASE(every_link_and_anchor_resolves) {
  for (const auto& file : manual_files()) {
    for (const std::string& line : markdown_page(file).prose) {
      for (std::size_t at = line.find("]("); at != std::string::npos; at = line.find("](", at)) {
        at += 2;
        const std::string link = line.substr(at, line.find(')', at) - at);
        BOOST_TEST(link_resolves(file, link), file << " links to " << link);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_reference_is_what_the_program_describes) {
  const command_result run = shell(fmt::format("python3 -B '{}' >made.md && diff '{}' made.md",
                                               project_file("scripts/reference_page.py"),
                                               project_file("docs/reference.md")));
  BOOST_TEST(run.status == 0, "docs/reference.md is stale, so run scripts/reference.\n"
                                  << run.out << run.err);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
