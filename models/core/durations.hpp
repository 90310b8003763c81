// Statistics of durations for models without a clock. They read in nanoseconds.
#pragma once

#include <deque>

#include "models/core/statistics.hpp"

namespace linkwave {

class mean_time : public statistic {
 public:
  mean_time(instruments& owner, std::string label, std::string description)
      : statistic(owner, std::move(label), "ns", std::move(description)) {}

  void record(sim_time duration) {
    total_ += static_cast<double>(duration.count());
    ++samples_;
  }

  reading read(const time_window& /*window*/) const override {
    return {.numerator = total_ / 1000, .denominator = static_cast<double>(samples_)};
  }
  void restart(sim_time /*now*/) override {
    total_ = 0;
    samples_ = 0;
  }

 protected:
  std::uint64_t samples() const { return samples_; }

 private:
  double total_ = 0;
  std::uint64_t samples_ = 0;
};

/// NAME_ns, the mean, with NAME_p50_ns, _p90_, _p99_, _p999_ and _max_. A percentile is the sample
/// of that rank to within 0.4%, in constant memory. Percentiles do not pool, so one owner in a
/// machine may call `set_headlines`.
class time_distribution : public mean_time {
 public:
  /// `what` completes "Mean ...".
  time_distribution(instruments& owner, const std::string& name, const std::string& what);

  void record(sim_time duration) {
    mean_time::record(duration);
    counts_.add(static_cast<std::uint64_t>(duration.count()));
    shortest_ = std::min(shortest_, duration);
    longest_ = std::max(longest_, duration);
  }

  void restart(sim_time now) override;
  void set_headlines();

 private:
  reading percentile(std::uint64_t thousandths) const;

  histogram counts_;
  sim_time shortest_ = never;
  sim_time longest_{};
  std::deque<formula> percentiles_;
};

}  // namespace linkwave
