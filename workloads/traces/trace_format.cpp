#include "workloads/traces/trace_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cctype>

#include "models/core/errors.hpp"
#include "models/core/parameters.hpp"
#include "workloads/traces/block_format.hpp"
#include "workloads/traces/champsim_trace.hpp"
#include "workloads/traces/field_scanner.hpp"
#include "workloads/traces/lwz_format.hpp"
#include "workloads/traces/simgrid_format.hpp"

namespace linkwave {
namespace {

bool all_of(std::string_view word, std::string_view allowed) {
  return !word.empty() && word.find_first_not_of(allowed) == std::string_view::npos;
}

std::optional<trace_format> format_of_record(field_scanner fields) {
  constexpr std::string_view hex = "0123456789abcdefABCDEFxX";
  const std::string_view first = fields.word();
  const std::string_view second = fields.word();
  if (first.starts_with("==")) return trace_format::lackey;
  if (all_of(first, "0123456789") && !second.empty()) {
    return all_of(second, hex) ? trace_format::din : trace_format::lwt;
  }
  if (first.size() != 1) return std::nullopt;
  if (all_of(first, "ILSMilsm") && second.contains(',')) {
    return trace_format::lackey;
  }
  if (all_of(first, "rwimcvRWIMCV") && all_of(second, hex)) return trace_format::xdin;
  return std::nullopt;
}

}  // namespace

trace_format parse_trace_format(std::string_view name, const std::string& place) {
  try {
    return static_cast<trace_format>(parse_choice(name, trace_format_names));
  } catch (const value_error& error) {
    throw input_error(place, std::string("the trace format: ") + error.what());
  }
}

numbered_line first_record(const line_reader& lines) {
  const std::string_view text = lines.ahead();
  std::uint64_t number = lines.number();
  for (const char* line = text.begin(); line < text.end();) {
    const field_scanner record(line);
    ++number;
    if (!record.done()) return {record.rest(), number};
    line = record.line_end() + 1;
  }
  return {{text.end(), 0UZ}, number};
}

std::optional<trace_format> recognize_binary(const byte_source& bytes) {
  const std::string_view head = bytes.head();
  if (head.starts_with(lwz::magic)) return trace_format::lwz;
  if (looks_like_champsim(head)) return trace_format::champsim;
  if (!head.contains('\0')) return std::nullopt;
  if (boost::icontains(bytes.name() + ".", ".lwz.")) return trace_format::lwz;
  // The published traces end in .champsimtrace.xz.
  if (boost::icontains(bytes.name(), ".champsim")) return trace_format::champsim;
  return std::nullopt;
}

trace_format recognize(const line_reader& lines) {
  const auto [text, number] = first_record(lines);
  const field_scanner record(text.begin());
  if (const auto blocks = block_format_of(text)) return *blocks;
  const auto format = format_of_record(record);
  if (format ? format == trace_format::lwt && is_simgrid_rather_than_lwt(lines) : is_index(lines)) {
    return trace_format::simgrid;
  }
  if (format) return *format;
  for (std::size_t i = 0; !is_binary(static_cast<trace_format>(i)); ++i) {
    if (boost::icontains(lines.name() + ".", "." + trace_format_names[i] + ".")) {
      return static_cast<trace_format>(i);
    }
  }
  if (record.done()) return trace_format::lwt;
  throw input_error(fmt::format("{}:{}", lines.name(), number),
                    fmt::format("{} is neither a record of a known trace format ({}), nor a file "
                                "that a simgrid index could list",
                                quote(record.rest()), fmt::join(trace_format_names, ", ")));
}

}  // namespace linkwave
