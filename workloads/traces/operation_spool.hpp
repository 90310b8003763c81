// One processor's operations: first all appended, then read once. They are kept as lwz's blocks.
#pragma once

#include <optional>

#include "workloads/traces/number_spool.hpp"
#include "workloads/traces/operation_codec.hpp"

namespace linkwave {

class operation_spool : public operation_stream {
 public:
  operation_spool(spill_file& file, std::uint32_t processor, std::uint32_t processors)
      : processor_(processor), blocks_(file), lines_(file), decoder_(processors) {}

  /// A line of a text trace, or a block of an lwz trace. `source` must outlive the spool.
  [[gnu::always_inline]] void append(const operation& next, const std::string& source,
                                     std::uint64_t line) {
    if (encoded_source_ != &source) start_text(source);
    if (encoder_->is_full()) store(encoder_->take());
    encoder_->put(next);
    if (is_interaction(next.kind)) note_line(line);
  }
  void append(std::span<const std::uint8_t> block, const std::string& source);
  void finish_appending();

  std::span<const operation> next_batch() override;
  std::string position() const override;

  /// In blocks.
  std::uint64_t appended() const { return blocks_.records(); }
  std::uint64_t delivered() const { return blocks_.taken(); }

 private:
  struct source_file {
    const std::string* name;
    bool has_lines;
  };

  [[gnu::noinline]] void start_text(const std::string& source);
  void note_line(std::uint64_t line);
  void switch_to(const std::string& source, bool has_lines);
  [[gnu::noinline]] void store(std::span<const std::uint8_t> block);

  std::uint32_t processor_;
  std::vector<source_file> sources_;
  number_spool blocks_;
  number_spool lines_;  // of the interactions in text traces
  std::optional<block_encoder> encoder_;
  const std::string* encoded_source_ = nullptr;
  block_decoder decoder_;
  std::size_t source_ = 0;
  std::uint64_t line_ = 0;
  std::uint64_t operations_ = 0;  // delivered from this source
};

}  // namespace linkwave
