#include "workloads/synthetic/coherence_tester.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "models/core/errors.hpp"
#include "models/parts/byte_run.hpp"

namespace linkwave {
namespace {

constexpr std::uint32_t cell_bytes = 8;
constexpr unsigned cell_number_bits = 16;

std::uint64_t value_of(std::uint64_t write, std::size_t cell) {
  return write == 0 ? 0 : write << cell_number_bits | cell;
}

void learn(std::vector<std::uint64_t>& known, const std::vector<std::uint64_t>& news) {
  std::ranges::transform(known, news, known.begin(), std::ranges::max);
}

}  // namespace

void coherence_tester::config::declare(parameter_list& parameters) {
  parameters.add("operations", operations, 1, 1'000'000'000'000,
                 "Random reads and writes in all, at least");
  parameters.add("cells", cells, 1, 1U << cell_number_bits, "Cells of eight bytes");
  parameters.add("spacing", spacing, bytes(cell_bytes), kibibytes(64), "From one cell to the next");
  parameters.add("locks", locks, 1, 64, "Locks");
  parameters.add("phase", phase, 1, 1'000'000, "A processor's references between two barriers");
}

void coherence_tester::config::check(const site& /*where*/) const {
  // A read of a cell in two lines could rightly find parts of two writes.
  if (spacing.value % cell_bytes != 0)
    throw value_error("it must be a multiple of 8B", {"spacing"});
}

coherence_tester::coherence_tester(const config& settings, const site& where)
    : config_(checked(settings, where)),
      phases_(divide_up(config_.operations, std::uint64_t{config_.phase} * where.processors)),
      released_(config_.locks + 1, knowledge(config_.cells)) {
  random_stream random(where.seed, "cells");
  for (std::uint32_t index = 0; index < config_.cells; ++index) {
    const auto kind = static_cast<cell_kind>(random.below(3));
    const std::uint64_t keeper =
        random.below(kind == cell_kind::guarded ? config_.locks : where.processors);
    cells_.push_back({kind, static_cast<std::uint32_t>(keeper)});
    if (kind == cell_kind::raced) cells_.back().last_by.resize(where.processors);
  }
  for (std::uint32_t number = 0; number < where.processors; ++number) {
    job_.participants.push_back(number);
    threads_.emplace_back(*this, number, where.seed);
  }
}

std::optional<double> coherence_tester::progress() const {
  return static_cast<double>(phases_done_) / static_cast<double>(phases_);
}

coherence_tester::thread::thread(coherence_tester& owner, std::uint32_t number, std::uint64_t seed)
    : test_(owner),
      number_(number),
      random_(seed, fmt::format("tester {}", number)),
      known_(owner.config_.cells) {}

std::string coherence_tester::thread::position() const {
  return fmt::format("phase {} of the test", phase_);
}

// A release is a batch of its own, so that what it passes on includes every earlier reference.
std::span<const operation> coherence_tester::thread::next_batch() {
  const operation last = batch_.empty() ? operation{} : batch_.back();
  batch_.clear();
  if (last.kind == operation_kind::lock) {
    learn(known_, test_.released_[lock_]);
    add_random_references(lock_);
    step_ = step::locked;
  } else if (step_ == step::locked) {
    leave_critical_section();
  } else if (step_ == step::gathered) {
    compare_raced_cells();
  } else if (step_ == step::compared) {
    batch_.push_back({.value = 0, .kind = operation_kind::barrier});
    test_.phases_done_ = phase_++;
    step_ = step::free;
  } else if (phase_ <= test_.phases_) {
    run_freely();
  }
  return batch_;
}

void coherence_tester::thread::run_freely() {
  if (made_ >= phase_ * test_.config_.phase) {
    add_release(operation_kind::barrier, test_.config_.locks);
    step_ = step::gathered;
    return;
  }
  add_random_references(std::nullopt);
  if (random_.below(4) == 0) {
    lock_ = static_cast<std::uint32_t>(random_.below(test_.config_.locks));
    batch_.push_back({.value = lock_, .kind = operation_kind::lock});
  }
}

void coherence_tester::thread::leave_critical_section() {
  add_release(operation_kind::unlock, lock_);
  step_ = step::free;
}

void coherence_tester::thread::add_release(operation_kind kind, std::uint32_t number) {
  learn(test_.released_[number], known_);
  batch_.push_back({.value = number, .kind = kind});
}

/// Reads every cell, since a copy that has gone stale shows only while it is cached.
void coherence_tester::thread::compare_raced_cells() {
  learn(known_, test_.released_.back());
  const std::size_t first = random_.below(test_.cells_.size());
  for (std::size_t i = 0; i < test_.cells_.size(); ++i) {
    add_reference(operation_kind::read, (first + i) % test_.cells_.size());
  }
  step_ = step::compared;
}

/// A few references, often to neighboring cells, with pauses short and long.
void coherence_tester::thread::add_random_references(std::optional<std::uint32_t> held_lock) {
  const std::size_t cells = test_.cells_.size();
  std::size_t index = random_.below(cells);
  for (std::uint64_t left = 1 + random_.below(8); left > 0; --left, ++made_) {
    index = random_.below(2) == 0 ? random_.below(cells) : (index + random_.below(3)) % cells;
    const auto is_ours = [&](const cell& each) {
      return each.kind == cell_kind::guarded && each.keeper == held_lock;
    };
    // Under a lock, look a little further for one of its cells.
    for (int tries = 0; held_lock && tries < 4 && !is_ours(test_.cells_[index]); ++tries) {
      index = (index + 1) % cells;
    }
    const cell& chosen = test_.cells_[index];
    const bool may_write = is_ours(chosen) || chosen.kind == cell_kind::raced ||
                           (chosen.kind == cell_kind::owned && chosen.keeper == number_);
    add_reference(may_write && random_.below(2) == 0 ? operation_kind::write : operation_kind::read,
                  index);
    if (random_.below(4) == 0) batch_.push_back({.value = random_.below(2U << random_.below(9))});
  }
}

void coherence_tester::thread::add_reference(operation_kind kind, std::size_t index) {
  batch_.push_back(
      {.value = index * test_.config_.spacing.value, .size = cell_bytes, .kind = kind});
}

void coherence_tester::thread::supply(const operation& write, byte_run& data) {
  const std::size_t index = write.value / test_.config_.spacing.value;
  cell& written = test_.cells_[index];
  data.set_number(value_of(++written.latest, index));
  (written.kind == cell_kind::raced ? written.last_by[number_] : known_[index]) = written.latest;
}

void coherence_tester::thread::observe(const operation& read, const byte_run& data) {
  const std::size_t index = read.value / test_.config_.spacing.value;
  const cell& source = test_.cells_[index];
  const std::uint64_t found = data.number() >> cell_number_bits;
  if (found > source.latest || data.number() != value_of(found, index)) {
    fail(index, fmt::format("{:#x}, which nobody wrote there", data.number()));
  }
  if (source.kind != cell_kind::raced) {
    if (found < known_[index]) {
      fail(index, fmt::format("write {}, though it knew of write {}", found, known_[index]));
    }
    known_[index] = found;
  } else if (step_ == step::compared) {
    check_agreement(index, found);
  } else if (source.last_by[number_] != 0 && found == source.agreed) {
    fail(index, fmt::format("write {}, which its own write had replaced", found));
  }
}

void coherence_tester::thread::check_agreement(std::size_t index, std::uint64_t found) {
  cell& raced = test_.cells_[index];
  if (std::exchange(raced.agreed_in_phase, phase_) != phase_ &&
      std::ranges::max(raced.last_by) > 0) {
    if (found == 0 || !std::ranges::contains(raced.last_by, found)) {
      fail(index, fmt::format("write {} after a barrier, which is no processor's last", found));
    }
    raced.agreed = found;
    std::ranges::fill(raced.last_by, 0);
  }
  if (found != raced.agreed) {
    fail(index, fmt::format("write {} after a barrier, where another read found write {}", found,
                            raced.agreed));
  }
}

void coherence_tester::thread::fail(std::size_t index, const std::string& cause) const {
  throw std::runtime_error(
      fmt::format("memory is not coherent: in phase {}, processor {} read {:#x} and found {}",
                  phase_, number_, index * test_.config_.spacing.value, cause));
}

}  // namespace linkwave
