// An in-order processor that executes an operation stream: one cycle for each instruction and for
// each reference that hits, and a stall for anything slower. It is release consistent: it fences
// its writes before each lock, unlock and barrier. Left out: pipelines and overlapping reads.
// Source: Carrera Erazo (1999), section 5.2.1.
#pragma once

#include <optional>
#include <set>

#include "models/core/clock_domain.hpp"
#include "models/core/probe.hpp"
#include "models/core/statistics.hpp"
#include "models/cpu/hit_runner.hpp"
#include "models/cpu/time_breakdown.hpp"
#include "models/kernel/component.hpp"
#include "models/protocols/memory.hpp"
#include "models/protocols/sync.hpp"
#include "models/protocols/workload.hpp"

namespace linkwave {

class processor : public component, public workload_host, no_calls {
 public:
  struct config {
    frequency clock = default_clock;
    bool lockstep = false;
    delay run_ahead = cycles(1000);

    void declare(parameter_list& parameters);
  };

  processor(const sc_core::sc_module_name& name, const config& settings, const site& where = {});

  static std::vector<port_spec> ports();
  void assign(const assignment& task) override;
  std::vector<std::string> unfinished() const override;
  sim_time busy_until() const override { return now_; }

  memory_initiator memory{"memory"};
  initiator_socket<sync_protocol> sync{"sync", *this};

 private:
  using state = processor_state;

  void end_of_elaboration() override;
  void run();
  void execute_batch(std::span<const operation> batch);
  sim_time horizon() const;
  std::size_t run_hits(std::span<const operation> batch, sim_time until);

  void execute(const operation& next);
  void reference(memory_command command, const operation& next);
  void interact(const operation& next);
  sim_time take_part(const operation& next);
  void tally(std::uint64_t references);

  /// Runs `action`, and books the time that it takes beyond `from` to one kind of stall.
  template <class Action>
  void stall(state kind, sim_time from, Action action);

  config config_;
  clock_domain clock_{config_.clock};
  sim_time run_ahead_ = config_.lockstep ? sim_time::zero() : clock_.time_of(config_.run_ahead);
  assignment task_{};
  operation_stream* stream_ = nullptr;
  std::optional<hit_runner> hits_;
  sim_time now_{};
  state state_ = state::idle;
  operation awaited_;
  std::set<std::uint64_t> held_locks_;

  counter references_{*this, "references", "references", "Reads, writes and instruction fetches"};
  counter barriers_{*this, "barriers", "barriers", "Barriers passed"};
  counter locks_{*this, "locks", "locks", "Locks acquired"};
  time_breakdown breakdown_{*this, now_};
  probe state_probe_{*this,
                     "state",
                     {"idle", "busy", "read", "write", "sync"},
                     "Working, or the kind of stall",
                     probe_view::shown};
  probe address_probe_{*this, "address", probe_style::address, "The latest reference",
                       probe_view::shown};
};

}  // namespace linkwave
