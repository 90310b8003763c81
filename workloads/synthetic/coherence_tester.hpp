// Seeded random reads, writes, locks and barriers, with real values that are checked against
// release consistency. docs/coherence.md describes the three kinds of cell.
#pragma once

#include <deque>

#include "models/core/random_stream.hpp"
#include "models/core/site.hpp"
#include "models/protocols/workload.hpp"

namespace linkwave {

class coherence_tester : public workload {
 public:
  struct config {
    std::uint64_t operations = 200'000;
    std::uint32_t cells = 96;
    byte_count spacing = bytes(8);
    std::uint32_t locks = 4;
    std::uint32_t phase = 400;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  coherence_tester(const config& settings, const site& where);

  const job& layout() const override { return job_; }
  operation_stream* stream(std::uint32_t processor) override { return &threads_.at(processor); }
  std::optional<double> progress() const override;

 private:
  enum class cell_kind : std::uint8_t { guarded, owned, raced };

  /// A cell's writes are numbered from 1, and a write's value is its number and its cell's.
  struct cell {
    cell_kind kind;
    std::uint32_t keeper;  ///< its lock, or its writer
    std::uint64_t latest = 0;
    // For a raced cell:
    std::vector<std::uint64_t> last_by;  ///< each processor's last write in this phase, or 0
    std::uint64_t agreed = 0;
    std::uint64_t agreed_in_phase = 0;
  };

  /// For each cell, the oldest write that a read may still find.
  using knowledge = std::vector<std::uint64_t>;

  class thread : public operation_stream, value_source {
   public:
    thread(coherence_tester& owner, std::uint32_t number, std::uint64_t seed);

    std::span<const operation> next_batch() override;
    std::string position() const override;
    value_source* values() override { return this; }

   private:
    enum class step : std::uint8_t { free, locked, gathered, compared };

    void supply(const operation& write, byte_run& data) override;
    void observe(const operation& read, const byte_run& data) override;
    void check_agreement(std::size_t index, std::uint64_t found);
    [[noreturn]] void fail(std::size_t index, const std::string& cause) const;

    void run_freely();
    void leave_critical_section();
    void compare_raced_cells();
    void add_random_references(std::optional<std::uint32_t> held_lock);
    void add_reference(operation_kind kind, std::size_t index);
    void add_release(operation_kind kind, std::uint32_t number);

    coherence_tester& test_;
    std::uint32_t number_;
    random_stream random_;
    knowledge known_;
    std::vector<operation> batch_;
    step step_ = step::free;
    std::uint32_t lock_ = 0;
    std::uint64_t phase_ = 1;
    std::uint64_t made_ = 0;
  };

  config config_;
  std::uint64_t phases_;
  job job_{.needs = requirement::shared_memory};
  std::vector<cell> cells_;
  std::vector<knowledge> released_;  // by lock, and then the barrier's
  std::deque<thread> threads_;
  std::uint64_t phases_done_ = 0;
};

}  // namespace linkwave
