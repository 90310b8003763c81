// Writes the native binary trace. It holds one unfinished block for each processor.
#pragma once

#include <map>
#include <memory>

#include "workloads/traces/lwz_format.hpp"
#include "workloads/traces/operation_codec.hpp"
#include "workloads/traces/trace_sink.hpp"

struct ZSTD_CCtx_s;

namespace linkwave {

class lwz_writer : public trace_sink {
 public:
  explicit lwz_writer(byte_sink out);

  void put(std::uint32_t processor, std::span<const operation> operations) override;
  void put_private(std::uint32_t owner, private_range range) override;
  void put_note(std::string_view text) override;
  void finish() override;

 private:
  void write_operations(std::uint32_t processor, block_encoder& block);
  void write_block(lwz::block_type type, std::uint32_t processor, const void* content,
                   std::size_t size);
  void write_summed(const void* data, std::size_t size);
  void compress(const void* data, std::size_t size, bool is_last = false);

  byte_sink out_;
  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> compressor_;
  std::vector<char> compressed_;
  std::map<std::uint32_t, block_encoder> unfinished_;  // by processor
  unsigned long checksum_ = 0;
};

}  // namespace linkwave
