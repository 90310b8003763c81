#include "testbenches/support/workspace.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace linkwave::testing {

namespace fs = std::filesystem;

namespace {

/// Keeps only the last `--set` of each key.
std::string without_replaced_settings(std::string arguments) {
  const std::string option = "--set ";
  for (std::size_t at = arguments.find(option); at != std::string::npos;) {
    const std::size_t equals = arguments.find('=', at);
    const std::string start = arguments.substr(at, equals - at + 1);
    if (arguments.find(start, at + 1) == std::string::npos) {
      ++at;
    } else {
      const bool is_quoted = arguments[at + option.size()] == '\'';
      arguments.erase(at, arguments.find(is_quoted ? '\'' : ' ', equals) - at + 1);
    }
    at = arguments.find(option, at);
  }
  return arguments;
}

}  // namespace

workspace::workspace() {
  std::string pattern = fs::temp_directory_path() / "linkwave-test-XXXXXX";
  BOOST_REQUIRE(mkdtemp(pattern.data()) != nullptr);
  folder_ = pattern;
  fs::current_path(folder_);
}

workspace::~workspace() {
  std::error_code ignored;
  fs::current_path(folder_.parent_path(), ignored);
  fs::remove_all(folder_, ignored);
}

std::string write_file(const std::string& name, const std::string& text) {
  fs::create_directories(fs::absolute(name).parent_path());
  std::ofstream(name, std::ios::binary) << text;
  return name;
}

std::string read_file(const fs::path& name) {
  std::ostringstream text;
  text << std::ifstream(name, std::ios::binary).rdbuf();
  return text.str();
}

command_result shell(const std::string& command) {
  const std::string line =
      fmt::format("PATH='{}':$PATH; ({}\n) </dev/null >.stdout 2>.stderr", PROGRAM_FOLDER, command);
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read_file(".stdout"), read_file(".stderr")};
}

nlohmann::json run_json(const std::string& arguments) {
  const command_result run = shell("linkwave run --json " + without_replaced_settings(arguments));
  BOOST_TEST_REQUIRE(run.status == 0, arguments << ": " << run.err);
  nlohmann::json results = nlohmann::json::parse(run.out);
  results.erase("host");
  return results;
}

void expect_failure(const std::string& command, int status, const std::vector<std::string>& parts) {
  BOOST_TEST_CONTEXT(command) {
    const command_result run = shell(command);
    BOOST_TEST(run.status == status);
    for (const std::string& part : parts) BOOST_TEST(contains(run.err, part));
  }
}

boost::test_tools::predicate_result contains(const std::string& text, const std::string& part) {
  boost::test_tools::predicate_result found(text.contains(part));
  if (!found) found.message() << "\"" << part << "\" is not in: " << text.substr(0, 2000);
  return found;
}

bool is_sanitized() { return dlsym(RTLD_DEFAULT, "__asan_init") != nullptr; }

std::string project_file(const std::string& name) { return fs::path(PROJECT_FOLDER) / name; }

std::string sample_file(const std::string& name) {
  constexpr int skipped = 77;
  std::string path = project_file("../shared/samples/" + name);
  if (fs::exists(path)) return path;
  fmt::print(stderr, "skipped: there is no {}\n", path);
  std::_Exit(skipped);
}

}  // namespace linkwave::testing
