#include "workloads/traces/block_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "models/core/errors.hpp"
#include "workloads/traces/field_scanner.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t picoseconds_a_second = sim_time::period::den;
/// Windows counts time in hundreds of nanoseconds.
constexpr std::uint64_t picoseconds_a_filetime_tick = 100'000;

class comma_fields {
 public:
  explicit comma_fields(std::string_view line) : rest_(line) {}

  /// Without the blanks or quotes around it. Empty past the last.
  std::string_view text() {
    const auto is_padding = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '"'; };
    std::string_view field(rest_.begin(), std::ranges::find(rest_, ','));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    while (!field.empty() && is_padding(field.front())) field.remove_prefix(1);
    while (!field.empty() && is_padding(field.back())) field.remove_suffix(1);
    return field;
  }

  std::uint64_t number(std::string_view what) {
    const std::string_view field = text();
    field_scanner digits(field);
    const std::uint64_t value = digits.number<10>(what);
    if (!digits.rest().empty()) {
      throw value_error(fmt::format("the {} {} is not a whole decimal number", what, quote(field)));
    }
    return value;
  }

 private:
  std::string_view rest_;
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

/// To the nanosecond, which a double holds for as long as a run can last.
uint128 picoseconds_in(std::string_view field) {
  double seconds = 0;
  const auto [stop, error] = std::from_chars(field.begin(), field.end(), seconds);
  if (error != std::errc{} || stop != field.end() || !(seconds >= 0) || seconds > 1e12) {
    throw value_error("the timestamp " + quote(field) + " is not a number of seconds");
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
  const auto is_whole = [](std::string_view field) {
    return !field.empty() && field.find_first_not_of("0123456789") == std::string_view::npos;
  };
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

std::optional<trace_format> format_of_headings(std::string_view line) {
  const std::string_view first = comma_fields(line).text();
  if (is_word(first, "asu")) return trace_format::spc;
  if (is_word(first, "timestamp")) return trace_format::msr;
  return std::nullopt;
}

}  // namespace

std::optional<trace_format> block_format_of(std::string_view line) {
  if (const auto headed = format_of_headings(line)) return headed;
  comma_fields fields(line);
  if (fields.text().find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  fields.text();
  fields.text();
  const std::string_view type = fields.text();
  if (!command_named(type)) return std::nullopt;
  fields.text();
  // An SPC record may have more fields too, but its type is one letter.
  return type.size() > 1 && !fields.text().empty() ? trace_format::msr : trace_format::spc;
}

bool parse_block_record(std::string_view line, trace_format format, byte_count lba_size,
                        block_record& into) {
  const bool starts_with_digit = !line.empty() && line.front() >= '0' && line.front() <= '9';
  if (!starts_with_digit && (field_scanner(line).done() || format_of_headings(line) == format)) {
    return false;
  }
  if (format == trace_format::spc) {
    parse_spc(comma_fields(line), lba_size, into);
  } else {
    parse_msr(comma_fields(line), into);
  }
  return true;
}

}  // namespace linkwave
