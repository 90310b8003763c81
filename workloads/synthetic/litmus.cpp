#include "workloads/synthetic/litmus.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "models/core/errors.hpp"
#include "models/parts/byte_run.hpp"

namespace linkwave {
namespace {

using litmus_action = litmus_step::action;

constexpr std::uint32_t variable_bytes = 4;

std::size_t reads_in(const litmus_test& test) {
  std::size_t reads = test.finally.size();
  for (const auto& steps : test.threads) {
    reads += std::ranges::count(steps, litmus_action::read, &litmus_step::does);
  }
  return reads;
}

}  // namespace

void litmus::config::declare(parameter_list& parameters) {
  std::vector<std::string> names{"all"};
  for (const litmus_test& each : litmus_tests()) names.push_back(each.name);
  parameters.add("test", test, names, "The test to run");
  parameters.add("rounds", rounds, 1, 1'000'000'000, "Rounds of each test");
  parameters.add("fences", fences, "Without them, tests on two variables are allowed to fail");
}

litmus::litmus(const config& settings, const site& where)
    : config_(checked(settings, where)), seed_(where.seed) {
  for (std::size_t index = 0; const litmus_test& each : litmus_tests()) {
    if (static_cast<selection>(++index) != config_.test && config_.test != selection::all) continue;
    if (each.threads.size() > where.processors) {
      throw value_error(
          fmt::format("the litmus test {} needs {} processors", each.name, each.threads.size()),
          {"test"});
    }
    chosen_.push_back(&each);
  }
  for (std::uint32_t number = 0; number < where.processors; ++number) {
    job_.participants.push_back(number);
    threads_.emplace_back(*this, number);
  }
}

std::optional<double> litmus::progress() const {
  return static_cast<double>(counted_round_) / config_.rounds / static_cast<double>(chosen_.size());
}

litmus::round_plan litmus::plan_of(std::uint64_t round) const {
  random_stream random(seed_, fmt::format("litmus round {}", round));
  const std::uint64_t x = variable_bytes * random.below(1024);
  // The two share a block in about a third of the rounds.
  const std::uint64_t apart = variable_bytes * (1 + random.below(random.below(2) == 0 ? 8 : 1024));
  return {chosen_[round % chosen_.size()],
          static_cast<std::uint32_t>(random.below(threads_.size())),
          {x, x + apart}};
}

void litmus::count_read(const litmus_test& test, std::uint64_t round, bool as_forbidden) {
  if (std::exchange(counted_round_, round) != round) forbidden_reads_ = 0;
  if (as_forbidden && ++forbidden_reads_ == reads_in(test)) {
    throw std::runtime_error(
        fmt::format("the litmus test {} had its forbidden outcome in round {}", test.name, round));
  }
}

litmus::thread::thread(litmus& owner, std::uint32_t number)
    : suite_(owner), number_(number), random_(owner.seed_, fmt::format("litmus {}", number)) {}

std::string litmus::thread::position() const { return fmt::format("litmus round {}", round_); }

std::span<const operation> litmus::thread::next_batch() {
  if (played_ == script_.size()) {
    if (round_ == suite_.config_.rounds * suite_.chosen_.size()) return {};
    plan_round();
  }
  const std::size_t first = played_;
  while (!is_interaction(script_[played_++].kind)) {
  }
  return std::span(script_).subspan(first, played_ - first);
}

void litmus::thread::plan_round() {
  plan_ = suite_.plan_of(round_++);
  script_.clear();
  played_ = 0;
  const std::size_t processors = suite_.threads_.size();
  const std::size_t role = (number_ + processors - plan_.first_processor) % processors;
  for (std::uint32_t variable = 0; variable < 2 && role == 0; ++variable) {
    add_step({litmus_action::write, variable, 0}, false);
  }
  add_barrier();
  for (std::uint32_t variable = 0; variable < 2; ++variable) {
    if (random_.below(2) == 0) add_step({litmus_action::read, variable}, false);
  }
  add_barrier();
  if (role < plan_.test->threads.size()) {
    for (const litmus_step& step : plan_.test->threads[role]) {
      add_pause();
      add_step(step, true);
    }
  }
  add_barrier();
  if (role == 0) {
    for (const litmus_step& step : plan_.test->finally) add_step(step, true);
  }
  add_barrier();
}

void litmus::thread::add_pause() {
  if (random_.below(3) != 0) script_.push_back({.value = random_.below(2U << random_.below(10))});
}

void litmus::thread::add_step(const litmus_step& step, bool counts) {
  if (step.does == litmus_action::fence) {
    if (!suite_.config_.fences) return;
    script_.push_back({.value = number_, .kind = operation_kind::lock});
    script_.push_back({.value = number_, .kind = operation_kind::unlock});
    return;
  }
  const bool reads = step.does == litmus_action::read;
  script_.push_back({.value = plan_.addresses.at(step.variable),
                     .size = variable_bytes,
                     .kind = reads ? operation_kind::read : operation_kind::write});
  if (reads) {
    forbidden_.at(step.variable).push_back(counts ? std::optional(step.value) : std::nullopt);
  } else {
    to_write_.push_back(step.value);
  }
}

void litmus::thread::supply(const operation& /*write*/, byte_run& data) {
  data.set_number(to_write_.front());
  to_write_.pop_front();
}

void litmus::thread::observe(const operation& read, const byte_run& data) {
  auto& awaited = forbidden_.at(read.value == plan_.addresses[0] ? 0 : 1);
  if (awaited.front()) suite_.count_read(*plan_.test, round_, data.number() == *awaited.front());
  awaited.pop_front();
}

}  // namespace linkwave
