#include "testbenches/support/waveform.hpp"

#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <sstream>
#include <vector>

namespace linkwave::testing {

namespace {

/// Reads the header, and returns the paths by identifier.
std::map<std::string, std::string> read_declarations(std::istream& words) {
  std::map<std::string, std::string> paths;
  std::vector<std::string> scopes;
  for (std::string word, unused; words >> word && word != "$enddefinitions";) {
    if (word == "$scope") words >> unused >> scopes.emplace_back();
    if (word == "$upscope") scopes.pop_back();
    if (word != "$var") continue;
    std::string code;
    words >> unused >> unused >> code >> scopes.emplace_back();
    paths[code] = fmt::format("{}", fmt::join(scopes.begin() + 1, scopes.end(), "."));
    scopes.pop_back();
  }
  return paths;
}

std::string in_decimal(const std::string& bits) {
  return bits.starts_with('z') ? "z" : std::to_string(std::stoull(bits, nullptr, 2));
}

}  // namespace

std::map<std::string, signal_history> read_vcd(const std::string& text) {
  std::istringstream words(text);
  const auto paths = read_declarations(words);
  std::map<std::string, signal_history> signals;
  std::int64_t now = -1;
  for (std::string word, code; words >> word;) {
    if (word[0] == '#') {
      const std::int64_t before = std::exchange(now, std::stoll(word.substr(1)));
      if (now <= before) BOOST_FAIL("time runs backward at " << word);
    } else if (word[0] == 's' || word[0] == 'b') {
      words >> code;
      signals[paths.at(code)][now] = word[0] == 's' ? word.substr(1) : in_decimal(word.substr(1));
    } else if (word[0] != '$') {
      signals[paths.at(word.substr(1))][now] = word.substr(0, 1);
    }
  }
  return signals;
}

}  // namespace linkwave::testing
