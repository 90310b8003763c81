// PCCOM's timers. They read seconds from DOS's clock, which counts hundredths.
#pragma once

#include "workloads/software/cluster/process.hpp"

namespace linkwave::pccom {

class stopwatch {
 public:
  struct reading {
    double total;
    double partial;
    double accumulated;  ///< the partial times so far
  };

  explicit stopwatch(const cluster::process& self) : self_(self) {}

  void pcinirlj() {
    origin_ = lap_ = clock();
    accumulated_ = {};
  }
  /// It starts a new partial time, and `pcrelojp` does not.
  reading pcreloj() {
    const reading now = pcrelojp();
    accumulated_ += clock() - lap_;
    lap_ = clock();
    return now;
  }
  reading pcrelojp() const {
    return {seconds(clock() - origin_), seconds(clock() - lap_),
            seconds(accumulated_ + clock() - lap_)};
  }
  void pcespera(double& sum) const { sum += pcrelojp().partial; }
  void pctimacc(double& sum) { sum += pcreloj().partial; }

 protected:
  using hundredths = std::chrono::duration<std::int64_t, std::centi>;

  hundredths clock() const { return std::chrono::floor<hundredths>(self_.now()); }
  static double seconds(hundredths time) { return std::chrono::duration<double>(time).count(); }

 private:
  const cluster::process& self_;
  hundredths origin_{};
  hundredths lap_{};
  hundredths accumulated_{};
};

}  // namespace linkwave::pccom
