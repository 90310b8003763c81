#include "workloads/traces/operation_spool.hpp"

#include <fmt/core.h>

#include <utility>

#include "models/core/errors.hpp"

namespace linkwave {

void operation_spool::start_text(const std::string& source) {
  switch_to(source, true);
  encoder_.emplace();
  encoded_source_ = &source;
}

void operation_spool::note_line(std::uint64_t line) {
  lines_.put(line);
  lines_.end_record();
}

void operation_spool::append(std::span<const std::uint8_t> block, const std::string& source) {
  if (sources_.empty() || sources_.back().name != &source) switch_to(source, false);
  store(block);
}

void operation_spool::finish_appending() {
  if (encoder_) store(encoder_->take());
  encoder_.reset();
  encoded_source_ = nullptr;
}

void operation_spool::switch_to(const std::string& source, bool has_lines) {
  finish_appending();
  sources_.push_back({&source, has_lines});
}

void operation_spool::store(std::span<const std::uint8_t> block) {
  blocks_.put(sources_.size() - 1);
  blocks_.put_bytes(block);
  blocks_.end_record();
}

std::span<const operation> operation_spool::next_batch() {
  if (decoder_.done()) {
    if (!blocks_.next_record()) return {};
    if (const std::size_t source = blocks_.take(); std::exchange(source_, source) != source) {
      operations_ = 0;
    }
    decoder_.start(blocks_.take_bytes());
  }
  try {
    const std::span<const operation> batch = decoder_.next_batch();
    operations_ += batch.size();
    if (sources_[source_].has_lines && is_interaction(batch.back().kind)) {
      lines_.next_record();
      line_ = lines_.take();
    }
    return batch;
  } catch (const value_error& error) {
    throw input_error(fmt::format("{}, after operation {} of processor {}", *sources_[source_].name,
                                  operations_, processor_),
                      std::string("as lwz, ") + error.what());
  }
}

std::string operation_spool::position() const {
  const auto& [name, has_lines] = sources_.at(source_);
  if (has_lines) return fmt::format("{}:{}", *name, line_);
  return fmt::format("{}, operation {} of processor {}", *name, operations_, processor_);
}

}  // namespace linkwave
