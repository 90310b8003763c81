#include "workloads/traces/lwt_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "models/core/errors.hpp"
#include "workloads/traces/field_scanner.hpp"

namespace linkwave {
namespace {

struct keyword {
  std::string_view name;
  std::optional<operation_kind> kind;
};

constexpr std::array<keyword, 9> keywords{{{"read", operation_kind::read},
                                           {"write", operation_kind::write},
                                           {"compute", operation_kind::compute},
                                           {"barrier", operation_kind::barrier},
                                           {"lock", operation_kind::lock},
                                           {"unlock", operation_kind::unlock},
                                           {"send", operation_kind::send},
                                           {"recv", operation_kind::receive},
                                           {"private", std::nullopt}}};

const keyword& keyword_for(std::string_view word) {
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

std::uint16_t processor_field(field_scanner& fields, std::string_view what,
                              std::uint32_t processors) {
  const std::uint64_t number = fields.number<10>(what);
  if (number >= processors) {
    throw value_error(fmt::format("there is no processor {}: the machine has {}, numbered from 0",
                                  number, processors));
  }
  return static_cast<std::uint16_t>(number);
}

std::uint64_t address_field(field_scanner& fields) {
  if (!fields.done() && !fields.skip_hex_prefix()) {
    throw value_error("the address " + quote(fields.word()) + " must be hexadecimal, with 0x");
  }
  return fields.number<16>("address");
}

operation message(operation_kind kind, field_scanner& fields, std::uint32_t processors) {
  const std::uint16_t peer = processor_field(fields, "peer", processors);
  const std::uint64_t size = fields.number<10>("size");
  const std::uint64_t tag = fields.done() ? 0 : fields.number<10>("tag");
  if (tag > std::numeric_limits<std::int32_t>::max()) {
    throw value_error(fmt::format("the tag {} does not fit 31 bits", tag));
  }
  return {size, static_cast<std::uint32_t>(tag), peer, kind};
}

}  // namespace

std::optional<lwt_record> parse_lwt(std::string_view line, std::uint32_t processors) {
  field_scanner fields(line);
  if (fields.done()) return std::nullopt;
  lwt_record record{processor_field(fields, "processor", processors)};
  const std::optional<operation_kind> kind = keyword_for(fields.word()).kind;
  if (!kind) {
    const std::uint64_t address = record.action.value = address_field(fields);
    const std::uint64_t size = fields.number<10>("size");
    if (size == 0 || address + (size - 1) < address) {
      throw value_error("the private range is empty, or passes the end of memory");
    }
    record.private_bytes = size;
  } else if (kind == operation_kind::read || kind == operation_kind::write) {
    const std::uint64_t address = address_field(fields);
    record.action = access(*kind, address, fields.number<10>("size"));
  } else if (kind == operation_kind::send || kind == operation_kind::receive) {
    record.action = message(*kind, fields, processors);
  } else {
    const bool counts_cycles = kind == operation_kind::compute;
    record.action = {fields.number<10>(counts_cycles ? "cycle count" : "number"), 0, 0, *kind};
  }
  fields.expect_end();
  return record;
}

}  // namespace linkwave
