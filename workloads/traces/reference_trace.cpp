#include "workloads/traces/reference_trace.hpp"

#include <fmt/core.h>

#include <cctype>
#include <utility>

#include "models/core/errors.hpp"
#include "workloads/traces/checked_operations.hpp"
#include "workloads/traces/field_scanner.hpp"

namespace linkwave {
namespace {

using enum operation_kind;

/// Dinero's access types, in the order of its labels. "Miscellaneous" is a read.
constexpr std::array dinero_kinds{read, write, fetch, read, copy_back, invalidate};

[[gnu::always_inline]] inline std::uint64_t hex_field(field_scanner& fields,
                                                      std::string_view what) {
  fields.skip_hex_prefix();
  return fields.number<16>(what);
}

// Each parser appends a line's operations at `out`, and returns their end.

[[gnu::always_inline]] inline operation* parse_din(field_scanner& fields, operation* out) {
  const std::uint64_t label = fields.number<10>("label");
  if (label >= dinero_kinds.size()) {
    throw value_error(fmt::format("the label {} is not one of 0 to 5", label));
  }
  set_access(*out, dinero_kinds[label], hex_field(fields, "address") & ~std::uint64_t{3}, 4);
  return out + 1;
}

[[gnu::always_inline]] inline operation* parse_xdin(field_scanner& fields, operation* out) {
  const std::string_view type = fields.word();
  const auto letter = static_cast<char>(std::tolower(static_cast<unsigned char>(type.front())));
  const std::size_t label = std::string_view("rwimcv").find(letter);
  if (type.size() != 1 || label == std::string_view::npos) {
    throw value_error("the type " + quote(type) + " is not one of r, w, i, m, c and v");
  }
  const operation_kind kind = dinero_kinds[label];
  const std::uint64_t address = hex_field(fields, "address");
  set_access(*out, kind, address, hex_field(fields, "size"));
  return out + 1;
}

[[gnu::always_inline]] inline operation* parse_lackey(field_scanner& fields, operation* out) {
  const std::string_view type = fields.word();
  const int letter = type.size() == 1 ? std::toupper(static_cast<unsigned char>(type[0])) : 0;
  if (letter != 'I' && letter != 'L' && letter != 'S' && letter != 'M') {
    // Valgrind's own messages, and superblock marks.
    if (type.starts_with("==") || type.starts_with("--") || type == "SB") return out;
    throw value_error("the type " + quote(type) +
                      " is not one of I, L, S and M; if that is the program's own output, give "
                      "valgrind --log-file");
  }
  fields.skip_hex_prefix();
  const std::uint64_t address = fields.number<16>("address, before its comma,", ',');
  const std::uint64_t size = fields.number<10>("size");
  fields.expect_end();
  if (letter != 'S') set_access(*out++, letter == 'I' ? fetch : read, address, size);
  if (letter == 'S' || letter == 'M') set_access(*out++, write, address, size);
  return out;
}

}  // namespace

reference_trace::reference_trace(std::unique_ptr<line_reader> lines, trace_format format)
    : lines_(std::move(lines)), format_(format) {
  first_batch_ = reference_trace::next_batch();
  if (first_batch_.empty()) throw input_error(lines_->name(), "the trace has no operations");
}

template <auto Parse>
std::span<const operation> reference_trace::parse_batch() {
  try {
    operation* out = batch_.data();
    // A line gives at most two operations.
    const operation* const last = &batch_.back();
    lines_->scan([&](field_scanner& fields) {
      out = Parse(fields, out);
      return out < last;
    });
    return {batch_.data(), out};
  } catch (const value_error& error) {
    throw input_error(position(), fmt::format("as {}, {}", name_of(format_), error.what()));
  }
}

std::span<const operation> reference_trace::next_batch() {
  if (!first_batch_.empty()) return std::exchange(first_batch_, {});
  if (format_ == trace_format::din) return parse_batch<parse_din>();
  return format_ == trace_format::xdin ? parse_batch<parse_xdin>() : parse_batch<parse_lackey>();
}

}  // namespace linkwave
