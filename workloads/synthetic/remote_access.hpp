// Processor 0 accesses one block of another node's memory at a time, and the others are idle. A
// long random pause before each access lets the machine drain, and spreads the accesses over the
// phases of TDMA rounds and ring laps. Mean latencies are then those without contention.
#pragma once

#include <array>

#include "models/core/random_stream.hpp"
#include "models/core/site.hpp"
#include "models/protocols/workload.hpp"

namespace linkwave {

class remote_access : public workload, private operation_stream {
 public:
  enum class access_kind : std::uint8_t { read, write, modify };

  struct config {
    access_kind access = access_kind::read;
    std::uint32_t count = 3000;
    std::uint32_t blocks = 1'000'000;
    byte_count size = bytes(4);
    byte_count block = bytes(64);

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  remote_access(const config& settings, const site& where);

  const job& layout() const override { return job_; }
  operation_stream* stream(std::uint32_t processor) override {
    return processor == 0 ? this : nullptr;
  }
  std::optional<double> progress() const override {
    return static_cast<double>(made_) / config_.count;
  }

 private:
  std::span<const operation> next_batch() override;
  std::string position() const override { return "access " + std::to_string(made_); }

  config config_;
  std::uint64_t nodes_;
  random_stream random_;
  job job_{.participants = {0}};
  std::uint64_t made_ = 0;
  std::array<operation, 3> batch_;
};

}  // namespace linkwave
