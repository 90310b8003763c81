// A probe pushes time-stamped changes to a waveform writer. Off, it costs one branch.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "models/core/instruments.hpp"
#include "models/core/units.hpp"

namespace linkwave {

/// Four bytes leave a change no padding, which g++ copies by moves that overlap and so stall.
enum class change_kind : std::uint32_t {  // NOLINT(performance-enum-size)
  set,
  add,      ///< to a level that several processes move, each at its own local time
  release,  ///< back to rest, unless something sets the probe at the same instant
};

struct probe_change {
  sim_time time;
  std::uint64_t value;
  std::uint32_t signal;
  change_kind kind;
};

class probe_sink {
 public:
  virtual ~probe_sink() = default;
  virtual void record(const probe_change& change) = 0;
};

enum class probe_style : std::uint8_t {
  wire,     ///< one bit, low at rest
  byte,     ///< eight bits, low at rest
  level,    ///< a count, zero at rest
  number,   ///< such as a node's; undriven at rest
  address,  ///< undriven at rest
  state,    ///< one of some names, the first at rest
};

/// Whether the ready-made view of a waveform shows the probe.
enum class probe_view : std::uint8_t { shown, hidden };

struct probe_label {
  std::string name;
  std::string meaning;
  probe_style style;
  probe_view view;
  std::vector<std::string> states;
  /// Set by an owner that reports late: the earliest time that it may still stamp.
  std::function<sim_time()> unreported_from;
};

/// Changes may be stamped ahead of the kernel's time and in any order, but not in its past.
class probe {
 public:
  probe(instruments& owner, std::string label, probe_style shape, std::string description,
        probe_view visibility = probe_view::hidden)
      : about(new probe_label{std::move(label), std::move(description), shape, visibility}) {
    owner.probes.push_back(this);
  }

  probe(instruments& owner, std::string label, std::vector<std::string> state_names,
        std::string description, probe_view visibility = probe_view::hidden)
      : probe(owner, std::move(label), probe_style::state, std::move(description), visibility) {
    about->states = std::move(state_names);
  }

  probe(const probe&) = delete;
  probe& operator=(const probe&) = delete;
  ~probe() = default;

  void attach(probe_sink& sink, std::uint32_t signal) {
    sink_ = &sink;
    signal_ = signal;
  }

  bool enabled() const { return sink_ != nullptr; }

  template <class Value>
  void set(sim_time time, Value value) const {
    push(time, static_cast<std::uint64_t>(value), change_kind::set);
  }

  void add(sim_time time, std::int64_t step) const {
    push(time, static_cast<std::uint64_t>(step), change_kind::add);
  }

  void release(sim_time time) const { push(time, 0, change_kind::release); }

  template <class Value>
  void pulse(sim_time start, sim_time end, Value value) const {
    if (enabled() && start < end) [[unlikely]] {
      set(start, value);
      release(end);
    }
  }

  const std::unique_ptr<probe_label> about;

 private:
  void push(sim_time time, std::uint64_t value, change_kind kind) const {
    if (enabled()) [[unlikely]] {
      sink_->record({time, value, signal_, kind});
    }
  }

  probe_sink* sink_ = nullptr;
  std::uint32_t signal_ = 0;
};

}  // namespace linkwave
