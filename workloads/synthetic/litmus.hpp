// Runs litmus tests over and over, with real values. Each round picks at random its processors, its
// variables' addresses, the caches that have copies at the start, and the pauses between steps. A
// fence is a lock and an unlock of a lock that nobody else takes.
#pragma once

#include <array>
#include <deque>

#include "models/core/random_stream.hpp"
#include "models/core/site.hpp"
#include "models/protocols/workload.hpp"
#include "workloads/synthetic/litmus_tests.hpp"

namespace linkwave {

class litmus : public workload {
 public:
  /// 0 for all, and then the tests in order.
  enum class selection : std::uint8_t { all };

  struct config {
    selection test = selection::all;
    std::uint32_t rounds = 200;
    bool fences = true;

    void declare(parameter_list& parameters);
  };

  litmus(const config& settings, const site& where);

  const job& layout() const override { return job_; }
  operation_stream* stream(std::uint32_t processor) override { return &threads_.at(processor); }
  std::optional<double> progress() const override;

 private:
  /// What all processors agree on for one round.
  struct round_plan {
    const litmus_test* test;
    std::uint32_t first_processor;
    std::array<std::uint64_t, 2> addresses;
  };

  class thread : public operation_stream, value_source {
   public:
    thread(litmus& owner, std::uint32_t number);

    std::span<const operation> next_batch() override;
    std::string position() const override;
    value_source* values() override { return this; }

   private:
    void supply(const operation& write, byte_run& data) override;
    void observe(const operation& read, const byte_run& data) override;

    void plan_round();
    void add_step(const litmus_step& step, bool counts);
    void add_pause();
    void add_barrier() { script_.push_back({.kind = operation_kind::barrier}); }

    litmus& suite_;
    std::uint32_t number_;
    random_stream random_;
    std::uint64_t round_ = 0;
    round_plan plan_{};
    std::vector<operation> script_;  // of one round
    std::size_t played_ = 0;
    std::deque<std::uint64_t> to_write_;
    /// By variable: what each read would find in the forbidden outcome, if it is part of that.
    std::array<std::deque<std::optional<std::uint64_t>>, 2> forbidden_;
  };

  round_plan plan_of(std::uint64_t round) const;
  void count_read(const litmus_test& test, std::uint64_t round, bool as_forbidden);

  config config_;
  std::uint64_t seed_;
  std::vector<const litmus_test*> chosen_;
  job job_{.needs = requirement::shared_memory};
  std::deque<thread> threads_;
  std::uint64_t counted_round_ = 0;
  std::size_t forbidden_reads_ = 0;
};

}  // namespace linkwave
