#include "waves/vcd_writer.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <bit>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <cstring>

namespace linkwave {
namespace {

constexpr std::size_t longest_number = 66;

/// Letters only, so that no identifier can be taken for a time stamp or a keyword.
std::string identifier(std::size_t index) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::string text(1, letters[index % letters.size()]);
  while ((index /= letters.size()) > 0) text += letters[index % letters.size()];
  return text;
}

constexpr auto digits_of_byte = [] {
  std::array<std::array<char, 8>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit)
      table[byte][7 - bit] = (byte >> bit & 1U) == 0 ? '0' : '1';
  }
  return table;
}();

/// Eight digits at a time, which may spill past the end that it returns.
char* write_binary(char* out, std::uint64_t value) {
  const int width = std::bit_width(value | 1U);
  value <<= 64 - width;
  for (int done = 0; done < width; done += 8, value <<= 8U) {
    std::memcpy(out + done, digits_of_byte[value >> 56U].data(), 8);
  }
  return out + width;
}

}  // namespace

vcd_writer::vcd_writer(const std::filesystem::path& path, const signal_list& signals)
    : wave_writer(path) {
  append("$version linkwave $end\n$timescale 1ps $end\n");
  declare(signals);
  append("$enddefinitions $end\n");
}

void vcd_writer::declare(const signal_list& signals) {
  std::vector<std::string> open;
  const auto enter = [&](const std::vector<std::string>& scopes) {
    const auto [leave, join] = std::ranges::mismatch(open, scopes);
    for (auto scope = leave; scope != open.end(); ++scope) append("$upscope $end\n");
    for (auto scope = join; scope != scopes.end(); ++scope) {
      append(fmt::format("$scope module {} $end\n", *scope));
    }
    open = scopes;
  };
  for (const wave_signal& signal : signals) {
    std::vector<std::string> scopes;
    boost::split(scopes, top_scope + ("." + signal.path), boost::is_any_of("."));
    const std::string name = scopes.back();
    scopes.pop_back();
    enter(scopes);
    const std::string id = identifier(variables_.size());
    const probe_style style = signal.source->about->style;
    append(fmt::format("$var {} {} {} {}{}{} $end\n",
                       style == probe_style::state ? "string" : "wire", signal.width(), id, name,
                       signal.width() == 1 ? "" : " ", signal.bit_range()));
    const std::string ending = (style == probe_style::wire ? "" : " ") + id + "\n";
    variable& added = variables_.emplace_back(style);
    added.ending_size =
        static_cast<std::uint8_t>(ending.copy(added.ending.data(), added.ending.size()));
    for (const std::string& state : signal.source->about->states) {
      added.state_lines.push_back(fmt::format("s{}{}", state, ending));
    }
  }
  enter({});
}

void vcd_writer::begin(sim_time time, const std::vector<signal_value>& values) {
  advance(time);
  append("$dumpvars\n");
  for (std::uint32_t signal = 0; signal < values.size(); ++signal) change(signal, values[signal]);
  append("$end\n");
}

void vcd_writer::advance(sim_time time) {
  commit(fmt::format_to(room_for(longest_number), FMT_COMPILE("#{}\n"), time.count()));
}

void vcd_writer::change(std::uint32_t signal, signal_value value) {
  const auto& [style, ending_size, ending, state_lines] = variables_[signal];
  if (style == probe_style::state) return append(state_lines.at(value.number));
  char* out = room_for(longest_number + ending.size());
  if (style == probe_style::wire) {
    *out++ = value.number == 0 ? '0' : '1';
  } else {
    *out++ = 'b';
    *out = 'z';
    out = value.is_driven ? write_binary(out, value.number) : out + 1;
  }
  std::memcpy(out, ending.data(), ending.size());
  commit(out + ending_size);
}

}  // namespace linkwave
