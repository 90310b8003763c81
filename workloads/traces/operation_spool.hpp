// Sorts a trace's operations by processor, in bounded memory. A trace may list its processors in
// any order and come through a pipe, so what does not fit goes to an unnamed temporary file.
#pragma once

#include <array>
#include <cstdio>
#include <deque>
#include <memory>

#include "models/protocols/operation.hpp"

namespace linkwave {

/// The temporary file, in the folder that TMPDIR names. It is made when first needed.
class spill_file {
 public:
  /// Returns the offset.
  std::uint64_t append(std::span<const std::uint8_t> data);
  void read(std::uint64_t offset, std::span<std::uint8_t> into) const;

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, &std::fclose};
  std::uint64_t size_ = 0;
};

/// One processor's operations: first all appended, then read once. They take some 4 bytes each.
class operation_spool : public operation_stream {
 public:
  explicit operation_spool(spill_file& file) : file_(file) {}

  /// `source` must outlive the spool.
  void append(const operation& next, const std::string& source, std::uint64_t line);

  std::span<const operation> next_batch() override;
  std::string position() const override;

  std::uint64_t appended() const { return appended_; }
  std::uint64_t delivered() const { return delivered_; }

 private:
  struct chunk {
    std::uint64_t offset;
    std::size_t size;
  };

  void put(std::uint64_t value);
  std::uint64_t take();
  bool load_chunk();

  spill_file& file_;
  std::deque<chunk> spilled_;
  std::vector<std::uint8_t> newest_;
  std::vector<std::uint8_t> current_;
  std::size_t cursor_ = 0;
  std::uint64_t last_appended_address_ = 0;
  std::uint64_t last_delivered_address_ = 0;
  std::uint64_t appended_ = 0;
  std::uint64_t delivered_ = 0;
  std::vector<const std::string*> sources_;
  std::size_t source_ = 0;
  std::uint64_t line_ = 0;
  std::array<operation, 256> batch_;
};

}  // namespace linkwave
