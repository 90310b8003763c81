// One processor's operations: first all appended, then read once. They take some 4 bytes each.
#pragma once

#include <array>

#include "models/protocols/operation.hpp"
#include "workloads/traces/number_spool.hpp"

namespace linkwave {

class operation_spool : public operation_stream {
 public:
  explicit operation_spool(spill_file& file) : numbers_(file) {}

  /// `source` must outlive the spool.
  void append(const operation& next, const std::string& source, std::uint64_t line);

  std::span<const operation> next_batch() override;
  std::string position() const override;

  std::uint64_t appended() const { return numbers_.records(); }
  std::uint64_t delivered() const { return numbers_.taken(); }

 private:
  number_spool numbers_;
  std::uint64_t last_appended_address_ = 0;
  std::uint64_t last_delivered_address_ = 0;
  std::vector<const std::string*> sources_;
  std::size_t source_ = 0;
  std::uint64_t line_ = 0;
  std::array<operation, 256> batch_;
};

}  // namespace linkwave
