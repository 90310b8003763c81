#include "workloads/traces/block_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "models/core/errors.hpp"
#include "models/core/file_content.hpp"
#include "workloads/traces/field_scanner.hpp"
#include "workloads/traces/headings.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t picoseconds_a_second = sim_time::period::den;
/// Windows counts time in hundreds of nanoseconds.
constexpr std::uint64_t picoseconds_a_filetime_tick = 100'000;

class comma_fields {
 public:
  comma_fields(std::string_view line, char separator) : rest_(line), separator_(separator) {}

  /// Without the blanks or quotes around it. Empty past the last.
  [[gnu::always_inline]] std::string_view text() {
    const auto is_padding = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '"'; };
    std::string_view field(rest_.begin(), std::ranges::find(rest_, separator_));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    while (!field.empty() && is_padding(field.front())) field.remove_prefix(1);
    while (!field.empty() && is_padding(field.back())) field.remove_suffix(1);
    return field;
  }

  std::uint64_t number(std::string_view what) { return decimal_number(text(), what); }

 private:
  std::string_view rest_;
  char separator_;
};

/// `lower` is a word of lower-case letters.
bool is_word(std::string_view field, std::string_view lower) {
  return std::ranges::equal(field, lower, [](char a, char b) { return (a | ' ') == b; });
}

std::optional<block_command> command_named(std::string_view field) {
  if (is_word(field, "r") || is_word(field, "read")) return block_command::read;
  if (is_word(field, "w") || is_word(field, "write")) return block_command::write;
  return std::nullopt;
}

block_command command_in(std::string_view field) {
  if (const auto command = command_named(field)) return *command;
  throw value_error("the type " + quote(field) + " is neither a read nor a write");
}

std::uint32_t request_size(std::uint64_t size) {
  if (size > largest_block_request) {
    throw value_error(fmt::format("a size of {} bytes is past the limit of 1GiB", size));
  }
  return static_cast<std::uint32_t>(size);
}

bool is_whole(std::string_view field) {
  return !field.empty() && std::ranges::all_of(field, [](char c) { return c >= '0' && c <= '9'; });
}

/// To the nanosecond. Plain digits are read exactly, since a double cannot hold a Unix time to the
/// microsecond.
uint128 picoseconds_in(std::string_view field) {
  const std::size_t point = field.find('.');
  if (point <= 12 && is_whole(field.substr(0, point)) && is_whole(field.substr(point + 1))) {
    std::uint64_t whole = 0;
    for (const char digit : field.substr(0, point)) whole = whole * 10 + (digit - '0');
    std::uint64_t tenths_of_a_nanosecond = 0;
    for (std::size_t i = point + 1; i <= point + 10; ++i) {
      tenths_of_a_nanosecond =
          tenths_of_a_nanosecond * 10 + (i < field.size() ? field[i] - '0' : 0);
    }
    return uint128{whole} * picoseconds_a_second +
           uint128{(tenths_of_a_nanosecond + 5) / 10} * 1000;
  }
  double seconds = 0;
  const auto [stop, error] = std::from_chars(field.begin(), field.end(), seconds);
  if (error != std::errc{} || stop != field.end() || !(seconds >= 0) || seconds > 1e12) {
    throw value_error("the timestamp " + quote(field) + " is not a number of seconds" +
                      comma_advice(field));
  }
  const auto whole = static_cast<std::uint64_t>(seconds);
  const auto nanoseconds = std::llround((seconds - static_cast<double>(whole)) * 1e9);
  return uint128{whole} * picoseconds_a_second + static_cast<uint128>(nanoseconds) * 1000;
}

void parse_spc(comma_fields fields, byte_count lba_size, block_record& into) {
  into.unit = fields.number("unit");
  const std::uint64_t block = fields.number("block address");
  if (__builtin_mul_overflow(block, lba_size.value, &into.request.offset)) {
    throw value_error(fmt::format("block {} lies past 64 bits of bytes", block));
  }
  into.request.size = request_size(fields.number("size"));
  into.request.command = command_in(fields.text());
  const std::string_view seconds = fields.text();
  into.picoseconds = picoseconds_in(seconds);
  if (is_whole(seconds) && is_whole(fields.text())) {
    throw value_error("the timestamp seems to have a decimal comma; write it with a point");
  }
}

void parse_msr(comma_fields fields, block_record& into) {
  into.picoseconds = uint128{fields.number("timestamp")} * picoseconds_a_filetime_tick;
  into.host = fields.text();
  into.unit = fields.number("disk number");
  into.request.command = command_in(fields.text());
  into.request.offset = fields.number("offset");
  into.request.size = request_size(fields.number("size"));
  if (fields.text().empty()) throw value_error("the response time is missing; was the file cut?");
}

/// Such as #VALUE! or #N/A, which is no comment.
bool is_spreadsheet_error(std::string_view field) {
  return field == "#N/A" ||
         (field.starts_with('#') && field.find_first_of("!?") == field.size() - 1 &&
          field.find_first_of(" abcdefghijklmnopqrstuvwxyz") == std::string_view::npos);
}

/// Files that were joined repeat their headings, and a spreadsheet saves an empty row as
/// separators.
bool holds_no_record(std::string_view line, trace_format format, char separator) {
  const std::size_t start = line.find_first_not_of(" \t\r");
  if (start == std::string_view::npos || line[start] == '#')
    return !is_spreadsheet_error(comma_fields(line, separator).text());
  if (line.find_first_not_of(",; \t\r\"") == std::string_view::npos) return true;
  const auto row = headings::in(line);
  return row && row->fit(format);
}

}  // namespace

char separator_in(std::string_view line) {
  const std::size_t first = line.find_first_of(",;\t");
  const std::size_t next = line.find_first_not_of(" \t", first);
  if (next != std::string_view::npos && (line[next] == ',' || line[next] == ';')) return line[next];
  return first == std::string_view::npos ? ',' : '\t';
}

std::optional<trace_format> block_format_of(std::string_view line) {
  comma_fields fields(line, separator_in(line));
  for (int before_type = 0; before_type < 3; ++before_type) fields.text();
  const std::string_view type = fields.text();
  if (!command_named(type)) return std::nullopt;
  fields.text();
  // An SPC record may have more fields too, but its type is one letter.
  return type.size() > 1 && !fields.text().empty() ? trace_format::msr : trace_format::spc;
}

bool parse_block_record(std::string_view line, const block_dialect& dialect, block_record& into) {
  const auto& [format, separator, lba_size] = dialect;
  const bool starts_with_digit = !line.empty() && line.front() >= '0' && line.front() <= '9';
  if (!starts_with_digit && holds_no_record(line, format, separator)) return false;
  if (format == trace_format::spc) {
    parse_spc(comma_fields(line, separator), lba_size, into);
  } else {
    parse_msr(comma_fields(line, separator), into);
  }
  return true;
}

}  // namespace linkwave
