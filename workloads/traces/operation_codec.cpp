#include "workloads/traces/operation_codec.hpp"

#include <fmt/core.h>

#include <bit>
#include <utility>

#include "models/core/errors.hpp"
#include "workloads/traces/checked_operations.hpp"
#include "workloads/traces/number_spool.hpp"

namespace linkwave {
namespace {

/// By their numbers in stored traces. A new kind goes last, and needs a new version of lwz.
constexpr std::array stored_kinds{
    operation_kind::read,    operation_kind::fetch,     operation_kind::write,
    operation_kind::compute, operation_kind::copy_back, operation_kind::invalidate,
    operation_kind::barrier, operation_kind::lock,      operation_kind::unlock,
    operation_kind::send,    operation_kind::receive,   operation_kind::post,
    operation_kind::wait};

constexpr std::array<std::uint8_t, 256> kind_numbers = [] {
  std::array<std::uint8_t, 256> table{};
  table.fill(stored_kinds.size());
  for (std::size_t number = 0; number < stored_kinds.size(); ++number) {
    table[std::to_underlying(stored_kinds[number])] = static_cast<std::uint8_t>(number);
  }
  return table;
}();

/// An operation's first byte is its kind's number, above a code for the commonest sizes.
constexpr unsigned size_code_bits = 3;
constexpr unsigned size_code_mask = (1U << size_code_bits) - 1;

unsigned size_code(std::uint32_t size) {
  const auto code = static_cast<unsigned>(std::bit_width(size));
  return code <= size_code_mask && (size & (size - 1)) == 0 ? code : 0;
}

/// What a first byte says of its operation. A size of zero says nothing.
constexpr std::array<operation, 256> by_first_byte = [] {
  std::array<operation, 256> table{};
  for (unsigned head = 0; head < stored_kinds.size() << size_code_bits; ++head) {
    const operation_kind kind = stored_kinds[head >> size_code_bits];
    table[head] = {0, has_address(kind) ? (1U << (head & size_code_mask)) >> 1U : 0, 0, kind};
  }
  return table;
}();

[[gnu::always_inline]] inline void put_number(std::uint8_t*& out, std::uint64_t value) {
  out = write_number(out, value);
}

[[noreturn]] void lacks_kind() { throw std::logic_error("lwz lacks a kind of operation"); }

[[noreturn]] void malformed(const char* cause) { throw value_error(cause); }

[[noreturn]] void unknown_code(unsigned head) {
  throw value_error(fmt::format("{:#04x} is not the code of an operation", head));
}

[[gnu::always_inline]] inline std::uint64_t take_number(const std::uint8_t*& at,
                                                        const std::uint8_t* end) {
  if (end - at >= 2) [[likely]] {
    if (at[0] < 0x80) return *at++;
    if (at[1] < 0x80) {
      at += 2;
      return (at[-2] & 0x7fU) | std::uint64_t{at[-1]} << 7U;
    }
  }
  std::uint64_t value = 0;
  for (unsigned shift = 0;; shift += 7) {
    if (at == end) malformed("a block ends inside an operation");
    const std::uint64_t byte = *at++;
    if (shift == 63 && byte > 1) malformed("a number does not fit 64 bits");
    value |= (byte & 0x7fU) << shift;
    if (byte < 0x80) return value;
  }
}

}  // namespace

void block_encoder::put(const operation& next) {
  // Unlike these copies, the fields would be read again after every store of a byte.
  const std::uint64_t value = next.value;
  const std::uint32_t size = next.size;
  const operation_kind kind = next.kind;
  const unsigned number = kind_numbers[std::to_underlying(kind)];
  if (number == stored_kinds.size()) lacks_kind();
  std::uint8_t* out = bytes_.data() + size_;
  const unsigned code = has_address(kind) ? size_code(size) : 0;
  *out++ = static_cast<std::uint8_t>(number << size_code_bits | code);
  if (has_address(kind)) {
    std::uint64_t& base = kind == operation_kind::fetch ? bases_.code : bases_.data;
    put_number(out, fold(value - std::exchange(base, value)));
    if (code == 0) put_number(out, size);
  } else {
    put_number(out, value);
  }
  if (is_message(kind)) {
    put_number(out, next.peer);
    put_number(out, size);
  }
  size_ = static_cast<std::size_t>(out - bytes_.data());
}

std::span<const std::uint8_t> block_encoder::take() {
  bases_ = {};
  return {bytes_.data(), std::exchange(size_, 0)};
}

void block_decoder::start(std::span<const std::uint8_t> block) {
  unread_ = block;
  bases_ = {};
}

std::span<const operation> block_decoder::next_batch() {
  // Locals stay in registers, where members would be read again after every store.
  const std::uint8_t* at = unread_.data();
  const std::uint8_t* const end = at + unread_.size();
  std::uint64_t data = bases_.data;
  std::uint64_t code = bases_.code;
  const auto next_address = [&](operation_kind kind, std::uint64_t step) {
    return kind == operation_kind::fetch ? code += unfold(step) : data += unfold(step);
  };
  operation* out = batch_.data();
  while (at != end && out != batch_.end()) {
    const unsigned head = *at++;
    const operation& known = by_first_byte[head];
    const operation_kind kind = known.kind;
    if (const std::uint64_t size = known.size; size != 0) [[likely]] {
      const std::uint64_t address = next_address(kind, take_number(at, end));
      if (address + (size - 1) < address) bad_access(address, size);
      *out = known;
      out++->value = address;
      continue;
    }
    if (head >> size_code_bits >= stored_kinds.size() || (head & size_code_mask) != 0) {
      unknown_code(head);
    }
    const std::uint64_t value = take_number(at, end);
    if (has_address(kind)) {
      set_access(*out++, kind, next_address(kind, value), take_number(at, end));
    } else if (is_message(kind)) {
      const std::uint16_t peer = checked_processor(take_number(at, end), processors_);
      *out++ = checked_message(kind, peer, value, take_number(at, end));
    } else {
      set_operation(*out++, kind, value);
    }
    if (is_interaction(kind)) break;
  }
  unread_ = {at, end};
  bases_ = {data, code};
  return {batch_.data(), out};
}

}  // namespace linkwave
