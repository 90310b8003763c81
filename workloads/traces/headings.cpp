#include "workloads/traces/headings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

bool mentions(const std::string& column, std::initializer_list<const char*> words) {
  return std::ranges::any_of(words, [&](const char* word) { return column.contains(word); });
}

/// The role that could be mistaken for another, since all three are numbers.
std::string_view role_of(const std::string& column) {
  if (mentions(column, {"addr", "offset", "lba"})) return "address";
  if (mentions(column, {"size", "length"})) return "size";
  return mentions(column, {"timestamp"}) ? "timestamp" : "";
}

std::vector<std::string_view> columns_of(trace_format format) {
  switch (format) {
    case trace_format::lwt:
      return {"processor", "operation", "address", "size"};
    case trace_format::din:
      return {"label", "address"};
    case trace_format::simgrid:
      return {"rank", "action"};
    case trace_format::spc:
      return {"unit", "address", "size", "opcode", "timestamp"};
    case trace_format::msr:
      return {"timestamp", "host", "disk", "type", "address", "size"};
    default:
      return {"type", "address", "size"};
  }
}

}  // namespace

std::optional<headings> headings::in(std::string_view line) {
  // Valgrind's messages may say anything.
  if (line.starts_with("==") || line.starts_with("--")) return std::nullopt;
  headings row;
  // A heading may have several words, unless only blanks are between the columns.
  const bool separated = std::ranges::count_if(line, boost::is_any_of(",;\t")) > 1;
  boost::split(row.columns, boost::to_lower_copy(std::string(line)),
               boost::is_any_of(separated ? ",;\t" : ",;\t "), boost::token_compress_on);
  const auto is_known = [](const std::string& column) {
    return !role_of(column).empty() || mentions(column, {"action", "operation"});
  };
  const auto is_number = [](const std::string& column) {
    const std::size_t start = column.find_first_not_of(" \"");
    return start != std::string::npos && boost::is_digit()(column[start]);
  };
  // A record starts with a number or a single letter.
  if (row.columns.size() < 2 || row.columns[0].size() == 1 ||
      std::ranges::any_of(row.columns, is_number) || std::ranges::none_of(row.columns, is_known)) {
    return std::nullopt;
  }
  return row;
}

bool headings::fit(trace_format format) const {
  const std::vector<std::string_view> expected = columns_of(format);
  for (std::size_t i = 0; i < std::min(columns.size(), expected.size()); ++i) {
    const std::string_view role = role_of(columns[i]);
    if (!role.empty() && role != expected[i]) return false;
  }
  return true;
}

void headings::check(trace_format format) const {
  if (fit(format)) return;
  throw input_error(place, fmt::format("these headings are not in the order of {}: {}",
                                       name_of(format), fmt::join(columns_of(format), ", ")));
}

std::optional<headings> take_headings(line_reader& lines) {
  const auto [text, number] = first_record(lines);
  auto found = headings::in(text);
  if (!found) return found;
  for (std::string_view line; lines.number() < number;) lines.next(line);
  found->place = lines.position();
  return found;
}

}  // namespace linkwave
