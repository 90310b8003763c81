// Disk requests of one size, at uniformly random or consecutive places.
#pragma once

#include "models/core/random_stream.hpp"
#include "models/core/site.hpp"
#include "models/protocols/block_workload.hpp"

namespace linkwave {

class random_blocks : public block_workload {
 public:
  struct config {
    std::uint32_t count = 10'000;
    byte_count size = kibibytes(4);
    byte_count span{};
    std::uint32_t units = 1;
    std::uint32_t read_percent = 100;
    std::uint32_t sequential_percent = 0;
    sim_time interval{};
    std::uint32_t outstanding = 1;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  random_blocks(const config& settings, const site& where);

  void begin(byte_count smallest_disk) override;
  bool next(timed_block_request& into) override;
  std::string position() const override { return "random_blocks"; }
  std::uint32_t window() const override { return config_.outstanding; }
  std::optional<double> progress() const override {
    return static_cast<double>(made_) / config_.count;
  }

 private:
  config config_;
  random_stream random_;
  std::uint64_t places_ = 1;
  std::uint64_t place_ = 0;
  std::uint64_t unit_ = 0;
  sim_time time_{};
  std::uint32_t made_ = 0;
};

}  // namespace linkwave
