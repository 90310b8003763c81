#include "workloads/traces/lwz_writer.hpp"

#include <zlib.h>
#include <zstd.h>

#include <stdexcept>
#include <utility>

namespace linkwave {

lwz_writer::lwz_writer(byte_sink out)
    : out_(std::move(out)),
      compressor_(ZSTD_createCCtx(), ZSTD_freeCCtx),
      compressed_(ZSTD_CStreamOutSize()) {
  ZSTD_CCtx_setParameter(compressor_.get(), ZSTD_c_checksumFlag, 1);
  const lwz::word version = lwz::version;
  write_summed(lwz::magic.data(), lwz::magic.size());
  write_summed(&version, sizeof version);
}

void lwz_writer::put(std::uint32_t processor, std::span<const operation> operations) {
  block_encoder& block = unfinished_[processor];
  for (const operation& next : operations) {
    if (block.is_full()) write_operations(processor, block);
    block.put(next);
  }
}

void lwz_writer::put_private(std::uint32_t owner, private_range range) {
  const lwz::stored_range stored{range.first, range.size};
  write_block(lwz::block_type::private_range, owner, &stored, sizeof stored);
}

void lwz_writer::put_note(std::string_view text) {
  write_block(lwz::block_type::note, 0, text.data(), std::min(text.size(), lwz::largest_block));
}

void lwz_writer::finish() {
  for (auto& [processor, block] : unfinished_) {
    if (!block.is_empty()) write_operations(processor, block);
  }
  write_block(lwz::block_type::end, 0, nullptr, 0);
  compress(nullptr, 0, true);
}

void lwz_writer::write_operations(std::uint32_t processor, block_encoder& block) {
  const std::span<const std::uint8_t> content = block.take();
  write_block(lwz::block_type::operations, processor, content.data(), content.size());
}

void lwz_writer::write_block(lwz::block_type type, std::uint32_t processor, const void* content,
                             std::size_t size) {
  const lwz::block_header header{static_cast<std::uint16_t>(type),
                                 static_cast<std::uint16_t>(processor),
                                 static_cast<std::uint32_t>(size)};
  write_summed(&header, sizeof header);
  if (size > 0) write_summed(content, size);
  const lwz::word checksum = static_cast<std::uint32_t>(checksum_);
  compress(&checksum, sizeof checksum);
}

void lwz_writer::write_summed(const void* data, std::size_t size) {
  checksum_ = crc32_z(checksum_, static_cast<const Bytef*>(data), size);
  compress(data, size);
}

void lwz_writer::compress(const void* data, std::size_t size, bool is_last) {
  ZSTD_inBuffer input{data, size, 0};
  for (bool more = true; more;) {
    ZSTD_outBuffer output{compressed_.data(), compressed_.size(), 0};
    const std::size_t left = ZSTD_compressStream2(compressor_.get(), &output, &input,
                                                  is_last ? ZSTD_e_end : ZSTD_e_continue);
    if (ZSTD_isError(left) != 0) throw std::runtime_error(ZSTD_getErrorName(left));
    if (output.pos > 0) out_({compressed_.data(), output.pos});
    more = is_last ? left > 0 : input.pos < input.size;
  }
}

}  // namespace linkwave
