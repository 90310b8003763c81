// One processor's references, streamed from a Dinero or valgrind lackey trace.
#pragma once

#include <array>
#include <memory>

#include "workloads/traces/trace_format.hpp"
#include "workloads/traces/trace_stream.hpp"

namespace linkwave {

class reference_trace : public trace_stream {
 public:
  /// Throws input_error if the trace has no record, or starts badly.
  reference_trace(std::unique_ptr<line_reader> lines, trace_format format);

  std::span<const operation> next_batch() override;
  std::string position() const override { return lines_->position(); }
  std::optional<double> progress() const override { return lines_->progress(); }

 private:
  template <auto Parse>
  std::span<const operation> parse_batch();

  std::unique_ptr<line_reader> lines_;
  trace_format format_;
  std::array<operation, 512> batch_;
  std::span<const operation> first_batch_;
};

}  // namespace linkwave
