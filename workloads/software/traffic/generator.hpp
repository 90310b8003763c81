// The traffic of a whole machine, of any kind: every node's source, and the meter that they share.
#pragma once

#include <optional>

#include "workloads/software/traffic/meter.hpp"

namespace linkwave::traffic {

class generator {
 public:
  /// `where.processors` nodes take part. Throws value_error unless the pattern fits them.
  generator(const settings& chosen, const site& where, instruments& owner);

  const settings& chosen() const { return chosen_; }
  meter& measured() { return meter_; }
  const meter& measured() const { return meter_; }

  /// The node's next message, which is made at `never` if it has no more.
  const source::message& upcoming(std::uint32_t node) const { return upcoming_[node]; }
  /// Makes that message, unless the measurement was cut short before its time.
  std::optional<source::message> make(std::uint32_t node);

  double progress() const;
  /// Says so if the network saturated.
  void report() const;

 private:
  settings chosen_;
  std::vector<source> sources_;
  std::vector<source::message> upcoming_;
  meter meter_;
};

/// What the workload's forms share. `Software` is the base of one kind of machine's workloads.
template <class Software>
class form : public Software {
 public:
  using Software::Software;

  std::optional<double> progress() const override { return load_->progress(); }
  void verify() const override { load_->report(); }

 protected:
  /// Set before the run.
  std::unique_ptr<generator> load_;
};

}  // namespace linkwave::traffic
