// The processor of a shared-memory machine, which executes one operation stream. It is release
// consistent: it fences its writes before each lock, unlock, barrier, post and wait.
// Source: Carrera Erazo (1999), section 5.2.1.
#pragma once

#include <set>

#include "models/cpu/processor_core.hpp"
#include "models/parts/sync_table.hpp"
#include "models/protocols/sync.hpp"
#include "models/protocols/translation.hpp"

namespace linkwave {

class processor : public processor_core,
                  public workload_host,
                  no_calls,
                  translation_protocol::backward {
 public:
  struct config : processor_core::config {
    std::uint32_t outstanding_reads = 1;
    std::uint32_t read_window = 64;

    void declare(parameter_list& parameters);
  };

  processor(const sc_core::sc_module_name& name, const config& settings, const site& where = {});
  static std::vector<port_spec> ports();

  void assign(const assignment& task) override;
  std::vector<std::string> unfinished() const override;

  initiator_socket<sync_protocol> sync{"sync", *this};
  initiator_socket<translation_protocol> translation{"translation", *this};

 private:
  void end_of_elaboration() override;
  void run();
  void run_translated();
  void interact(const operation& next) override;
  sim_time take_part(const operation& next);

  sim_time local_time() const override { return now_; }
  void complete_references() override { fence(); }
  void pause() override { enter(state::idle); }
  sim_time resume(sim_time end) override;

  operation_stream* stream_ = nullptr;
  job physical_job_;
  operation awaited_;
  std::set<std::uint64_t> held_locks_;
  sync_table alone_;  // for a processor without a sync port
  counter barriers_{*this, "barriers", "barriers", "Barriers passed"};
  counter locks_{*this, "locks", "locks", "Locks acquired"};
};

}  // namespace linkwave
