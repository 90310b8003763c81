#include "workloads/software/programs/master_workers.hpp"

#include <fmt/core.h>

#include <array>

#include "workloads/software/programs/test_pattern.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t program_bytes = 1000;
constexpr std::uint64_t exchange_bytes = 500;
/// For a machine that the tables do not have: about what their larger rows leave.
constexpr std::uint64_t usual_rest_per_worker = 1000;

/// The bytes transferred with 2, 4, 6 and more workers.
constexpr std::array<std::uint64_t, 8> table_3{12'000, 17'000, 22'016, 23'500,
                                               31'500, 38'500, 45'500, 51'500};
constexpr std::array<std::uint64_t, 4> table_5{13'000, 19'000, 27'016, 39'000};

std::uint64_t published_total(std::uint32_t workers, std::uint32_t exchanges) {
  const std::size_t row = workers / 2 - 1;
  if (workers % 2 == 0 && exchanges == 2 && row < table_3.size()) return table_3[row];
  if (workers % 2 == 0 && exchanges == 4 && row < table_5.size()) return table_5[row];
  return 0;
}

void receive_expected(crux::process& self, std::uint32_t from,
                      const std::vector<std::byte>& expected) {
  std::vector<std::byte> message(expected.size());
  self.Receive(from, message);
  require_intact(message == expected);
}

}  // namespace

void master_workers::config::declare(parameter_list& parameters) {
  parameters.add("exchanges", exchanges, 0, 100'000, "Messages that each worker sends to the next");
  parameters.add("total", total, bytes(0), mebibytes(1024),
                 "All bytes transferred; 0B takes the dissertation's row, if there is one");
  parameters.add("sequential_time", sequential_time, "The computation, on one processor");
}

master_workers::master_workers(const config& settings, const site& where)
    : application(where), config_(checked(settings, where)) {
  if (workers() == 1) config_.exchanges = 0;
  const std::uint64_t fixed = (program_bytes + exchange_bytes * config_.exchanges) * workers();
  std::uint64_t total = config_.total.value;
  if (total == 0) total = published_total(workers(), config_.exchanges);
  if (total == 0) total = fixed + usual_rest_per_worker * workers();
  if (total < fixed) {
    throw value_error(
        fmt::format("the programs and exchanges alone take {}B, more than the total", fixed));
  }
  rest_ = total - fixed;
  start_on(master(), [this](crux::process& self) { lead(self); });
}

std::vector<std::byte> master_workers::part(std::uint32_t index) const {
  const std::uint64_t parts = std::uint64_t{2} * workers();
  return test_pattern(rest_ * (index + 1) / parts - rest_ * index / parts, index);
}

void master_workers::lead(crux::process& self) const {
  for (std::uint32_t worker = 0; worker < workers(); ++worker) {
    self.CreateProcess(worker, [this](crux::process& child) { work(child); }, program_bytes);
    self.Send(worker, part(worker));
  }
  for (std::uint32_t worker = 0; worker < workers(); ++worker) {
    receive_expected(self, worker, part(workers() + worker));
  }
}

void master_workers::work(crux::process& self) const {
  receive_expected(self, master(), part(self.node()));
  const std::uint32_t phases = std::max(config_.exchanges, 1U);
  for (std::uint32_t round = 0; round < phases; ++round) {
    self.compute({config_.sequential_time / workers() / phases});
    if (config_.exchanges > 0) exchange(self, round);
  }
  self.Send(master(), part(workers() + self.node()));
}

/// Even workers send first and odd ones receive first, or the ring would deadlock.
void master_workers::exchange(crux::process& self, std::uint32_t round) const {
  const auto message_from = [&](std::uint32_t worker) {
    return test_pattern(exchange_bytes, std::uint64_t{round} * workers() + worker);
  };
  const std::uint32_t before = (self.node() + workers() - 1) % workers();
  if (self.node() % 2 == 1) receive_expected(self, before, message_from(before));
  self.Send((self.node() + 1) % workers(), message_from(self.node()));
  if (self.node() % 2 == 0) receive_expected(self, before, message_from(before));
}

}  // namespace linkwave
