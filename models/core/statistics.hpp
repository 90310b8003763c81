// Statistics have a unit and a one-line meaning, and know nothing of their writers.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "models/core/instruments.hpp"
#include "models/core/profiles.hpp"
#include "models/core/units.hpp"

namespace linkwave {

/// The measured part of a run: all of it, or what follows the warm-up.
struct time_window {
  sim_time from{};
  sim_time to = never;
  sim_time length() const { return to - from; }
};

/// An exact count, or a quotient that keeps both terms so that several pool correctly.
struct reading {
  std::optional<std::uint64_t> count;
  double numerator = 0;
  double denominator = 0;

  static reading of_count(std::uint64_t count) { return {.count = count}; }
  static reading of_ratio(std::uint64_t part, std::uint64_t whole) {
    return {.numerator = static_cast<double>(part), .denominator = static_cast<double>(whole)};
  }
  static reading of_ratio(sim_time part, sim_time whole) {
    return of_ratio(static_cast<std::uint64_t>(part.count()),
                    static_cast<std::uint64_t>(whole.count()));
  }

  void pool(const reading& other);

  /// Empty for a quotient without samples.
  std::optional<double> value() const;
};

struct statistic_label {
  std::string name;
  std::string unit;
  std::string meaning;
  /// If set, all statistics with this headline pool into that figure of the run's summary.
  std::string headline;
};

class statistic {
 public:
  statistic(instruments& owner, std::string label, std::string in_unit, std::string description);
  statistic(const statistic&) = delete;
  statistic& operator=(const statistic&) = delete;
  virtual ~statistic() = default;

  virtual reading read(const time_window& window) const = 0;

  /// Forgets the warm-up, which ends `now`. If that time is known in advance, this is also called
  /// before the run, so that what is booked ahead is counted exactly.
  virtual void restart(sim_time now) = 0;

  /// Before the run: also keep a histogram or a timeline, if this kind of statistic has one.
  virtual void start_profile() {}

  /// Out of line, so that a model's counters share cache lines with the state that they count.
  const std::unique_ptr<statistic_label> about;
};

class counter : public statistic {
 public:
  using statistic::statistic;

  void operator++() { ++count_; }
  void operator+=(std::uint64_t amount) { count_ += amount; }
  std::uint64_t value() const { return count_; }

  reading read(const time_window& /*window*/) const override { return reading::of_count(count_); }
  void restart(sim_time /*now*/) override { count_ = 0; }

 private:
  std::uint64_t count_ = 0;
};

/// The mean of some durations, in cycles.
class mean_cycles : public statistic {
 public:
  mean_cycles(instruments& owner, std::string label, sim_time period, std::string description);

  void record(sim_time duration) {
    total_ += static_cast<double>(duration.count());
    ++samples_;
    if (profile_) [[unlikely]] {
      add_to_profile(duration);
    }
  }

  reading read(const time_window& window) const override;
  void restart(sim_time now) override;
  void start_profile() override { profile_ = std::make_unique<histogram>(); }

  /// The durations, to the nearest cycle. Null unless the run is profiled.
  const histogram* profile() const { return profile_.get(); }

 private:
  [[gnu::cold]] void add_to_profile(sim_time duration);

  sim_time period_;
  double total_ = 0;
  std::uint64_t samples_ = 0;
  std::unique_ptr<histogram> profile_;
};

/// The fraction of the window that is spent in some way. Intervals must not overlap.
class time_share : public statistic {
 public:
  time_share(instruments& owner, std::string label, std::string description);

  [[gnu::always_inline]] void add(sim_time start, sim_time end) {
    total_ += std::max(end, counted_from_) - std::max(start, counted_from_);
    if (start > latest_.to) latest_.from = start;
    latest_.to = std::max(latest_.to, end);
    if (profile_) [[unlikely]] {
      profile_->add(start, end);
    }
  }

  sim_time total() const { return total_; }

  reading read(const time_window& window) const override;
  void restart(sim_time now) override;
  void start_profile() override { profile_ = std::make_unique<timeline>(counted_from_); }

  /// It starts with the window. Null unless the run is profiled.
  const timeline* profile() const { return profile_.get(); }

 private:
  sim_time total_{};
  sim_time counted_from_{};
  time_window latest_{.to = sim_time::zero()};  // the last unbroken stretch, maybe still to come
  std::unique_ptr<timeline> profile_;
};

/// The share of time that a resource is in use. The summary lists the highest.
class utilization : public time_share {
 public:
  using time_share::time_share;
};

/// Worked out from other statistics, when it is read.
class formula : public statistic {
 public:
  using rule = std::function<reading(const time_window&)>;
  formula(instruments& owner, std::string label, std::string in_unit, std::string description,
          rule compute);

  reading read(const time_window& window) const override { return compute_(window); }
  void restart(sim_time /*now*/) override {}

 private:
  rule compute_;
};

}  // namespace linkwave
