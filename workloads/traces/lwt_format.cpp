#include "workloads/traces/lwt_format.hpp"

#include <algorithm>
#include <array>

#include "models/core/errors.hpp"
#include "workloads/traces/field_scanner.hpp"

namespace linkwave {
namespace {

struct keyword {
  std::string_view name;
  std::optional<operation_kind> kind;
};

constexpr std::array<keyword, 14> keywords{{{"read", operation_kind::read},
                                            {"write", operation_kind::write},
                                            {"compute", operation_kind::compute},
                                            {"fetch", operation_kind::fetch},
                                            {"barrier", operation_kind::barrier},
                                            {"lock", operation_kind::lock},
                                            {"unlock", operation_kind::unlock},
                                            {"post", operation_kind::post},
                                            {"wait", operation_kind::wait},
                                            {"send", operation_kind::send},
                                            {"recv", operation_kind::receive},
                                            {"copy_back", operation_kind::copy_back},
                                            {"invalidate", operation_kind::invalidate},
                                            {"private", std::nullopt}}};

[[gnu::noinline]] const keyword& keyword_for(std::string_view word) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
  for (const keyword& each : keywords) {
    if (std::ranges::equal(word, each.name, {}, lower)) return each;
  }
  if (word.empty()) throw value_error("the operation is missing");
  std::vector<std::string> names;
  names.reserve(keywords.size());
  for (const keyword& each : keywords) names.emplace_back(each.name);
  throw value_error(unknown_name("operation", word, names));
}

[[gnu::always_inline]] inline const keyword& keyword_field(field_scanner& fields) {
  // Most lines are one of the first few.
#pragma GCC unroll 4
  for (const keyword& each : std::span(keywords).first<4>()) {
    if (fields.skip_word(each.name)) return each;
  }
  return keyword_for(fields.word());
}

[[noreturn, gnu::noinline]] void refuse_address(field_scanner fields) {
  throw value_error("the address " + quote(fields.word()) + " must be hexadecimal, with 0x");
}

[[gnu::always_inline]] inline std::uint64_t address_field(field_scanner& fields) {
  if (!fields.done() && !fields.skip_hex_prefix()) refuse_address(fields);
  return fields.number<16>("address");
}

}  // namespace

[[gnu::flatten]] void parse_lwt(field_scanner& line, std::uint32_t processors, lwt_record& record) {
  field_scanner fields = line;  // A local stays in a register.
  record.processor = checked_processor(fields.number<10>("processor"), processors);
  record.range.reset();
  const std::optional<operation_kind>& kind = keyword_field(fields).kind;
  if (!kind || has_address(*kind)) {
    const std::uint64_t address = address_field(fields);
    const std::uint64_t size = fields.number<10>("size");
    if (kind) {
      set_access(record.action, *kind, address, size);
    } else {
      record.range = checked_range(address, size);
    }
  } else if (is_message(*kind)) {
    const std::uint16_t peer = checked_processor(fields.number<10>("peer"), processors);
    const std::uint64_t size = fields.number<10>("size");
    const std::uint64_t tag = fields.done() ? 0 : fields.number<10>("tag");
    record.action = checked_message(*kind, peer, size, tag);
  } else {
    const bool counts_cycles = kind == operation_kind::compute;
    set_operation(record.action, *kind,
                  fields.number<10>(counts_cycles ? "cycle count" : "number"));
  }
  fields.expect_end();
  line = fields;
}

std::vector<operation_kind> lwt_kinds() {
  std::vector<operation_kind> kinds;
  for (const keyword& each : keywords) {
    if (each.kind) kinds.push_back(*each.kind);
  }
  return kinds;
}

std::string_view lwt_keyword(operation_kind kind) {
  for (const keyword& each : keywords) {
    if (each.kind == kind) return each.name;
  }
  throw std::logic_error("lwt lacks a kind of operation");
}

}  // namespace linkwave
