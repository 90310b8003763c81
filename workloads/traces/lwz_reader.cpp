#include "workloads/traces/lwz_reader.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <array>
#include <cstring>

#include "models/core/errors.hpp"

namespace linkwave {

lwz_reader::lwz_reader(byte_source& source, std::uint32_t processors)
    : source_(source), processors_(processors) {
  if (!source.head().starts_with(lwz::magic)) fail("the file does not start as an lwz trace does");
  std::array<lwz::word, 2> start{};
  try {
    read_summed(start.data(), sizeof start);
  } catch (const value_error& error) {
    fail(error.what());
  }
  if (start[1] == 0 || start[1] > lwz::version) {
    fail(fmt::format("the file has version {}, and this linkwave reads versions 1 to {}",
                     start[1].value(), lwz::version));
  }
}

bool lwz_reader::next() {
  ++blocks_;
  try {
    return read_block();
  } catch (const value_error& error) {
    fail(error.what());
  }
}

void lwz_reader::fail(const std::string& cause) const {
  throw input_error(source_.name() + (blocks_ == 0 ? "" : fmt::format(", block {}", blocks_)),
                    "as lwz, " + cause);
}

bool lwz_reader::read_block() {
  lwz::block_header header{};
  read_summed(&header, sizeof header);
  if (header.size > lwz::largest_block)
    throw value_error("the file is damaged: a block is too long");
  content_.resize(header.size);
  read_summed(content_.data(), content_.size());
  lwz::word stored = 0;
  read_exactly(&stored, sizeof stored);
  if (stored != checksum_) throw value_error("the file is damaged: the checksum is wrong");

  if (header.type > static_cast<unsigned>(lwz::block_type::note)) {
    throw value_error(fmt::format("{} is not a type of block", header.type.value()));
  }
  type_ = static_cast<lwz::block_type>(header.type.value());
  processor_ = checked_processor(header.processor, processors_);
  if (type_ == lwz::block_type::end) {
    char more = 0;
    if (source_.read({&more, 1}) != 0) throw value_error("there is more after the end block");
    return false;
  }
  if (type_ == lwz::block_type::operations && content_.empty()) {
    throw value_error("a block of operations is empty");
  }
  if (type_ == lwz::block_type::private_range) {
    lwz::stored_range range{};
    if (content_.size() != sizeof range) throw value_error("a private range must have 16 bytes");
    std::memcpy(&range, content_.data(), sizeof range);
    range_ = checked_range(range.first, range.size);
  }
  return true;
}

void lwz_reader::read_exactly(void* into, std::size_t size) {
  if (source_.read({static_cast<char*>(into), size}) != size) {
    throw value_error("the file is damaged or cut short: it lacks its end block");
  }
}

void lwz_reader::read_summed(void* into, std::size_t size) {
  // For a null pointer, zlib starts its sum again.
  if (size == 0) return;
  read_exactly(into, size);
  checksum_ = crc32_z(checksum_, static_cast<const Bytef*>(into), size);
}

}  // namespace linkwave
