// Writes the native text trace. Its output always stops at the end of a line.
#pragma once

#include <string>

#include "workloads/traces/trace_sink.hpp"

namespace linkwave {

class lwt_writer : public trace_sink {
 public:
  explicit lwt_writer(byte_sink out) : out_(std::move(out)) {}

  void put(std::uint32_t processor, std::span<const operation> operations) override;
  void put_private(std::uint32_t owner, private_range range) override;
  void put_note(std::string_view text) override;
  void finish() override { flush(); }

 private:
  void add(std::string_view lines);
  void flush();

  byte_sink out_;
  std::string text_;
};

}  // namespace linkwave
