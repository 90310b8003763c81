#include "workloads/traces/simgrid_replay.hpp"

#include <algorithm>
#include <cmath>

#include "models/core/errors.hpp"
#include "workloads/traces/simgrid_decoder.hpp"

namespace linkwave {
namespace {

std::int64_t take_folded(number_spool& numbers) {
  return static_cast<std::int64_t>(unfold(numbers.take()));
}

}  // namespace

void simgrid_replay::perform(mpi_action action, number_spool& numbers) {
  if (action == mpi_action::compute) return compute(unpacked(numbers.take()));
  if (action == mpi_action::sleep) return sleep(unpacked(numbers.take()));
  if (action < mpi_action::send) return;
  if (action <= mpi_action::irecv) return pass_message(action, numbers);
  if (action <= mpi_action::test) return finish_named_request(action == mpi_action::wait, numbers);
  if (action == mpi_action::waitall) return wait_for_all();
  if (action == mpi_action::send_recv) return send_and_receive(numbers);
  perform_collective(action, numbers);
  if (is_reduction(action)) compute(unpacked(numbers.take()));
}

void simgrid_replay::compute(double flops) { sleep(self_.seconds_for(flops)); }

void simgrid_replay::sleep(double seconds) {
  const double exact = seconds * sim_time::period::den + ticks_owed_;
  if (exact > static_cast<double>(longest_run.count())) run_too_long();
  const sim_time ticks{std::max(std::llround(exact), 0LL)};
  ticks_owed_ = exact - static_cast<double>(ticks.count());
  self_.network().spend(ticks);
}

void simgrid_replay::pass_message(mpi_action action, number_spool& numbers) {
  const bool sends = action <= mpi_action::isend;
  const std::int64_t peer = take_folded(numbers);
  const std::int64_t tag = take_folded(numbers);
  const std::uint64_t bytes = numbers.take();
  const auto request = sends ? start_send(peer, tag, bytes) : start_receive(peer, tag, bytes);
  if (!request || action == mpi_action::send || action == mpi_action::recv) return wait(request);
  const std::int64_t own = self_.rank();
  pending_.emplace_back(request_name{sends ? own : peer, sends ? peer : own, tag}, *request);
}

void simgrid_replay::send_and_receive(number_spool& numbers) {
  const std::int64_t to = take_folded(numbers);
  const std::uint64_t bytes = numbers.take();
  const std::int64_t from = take_folded(numbers);
  const auto incoming = start_receive(from, 0, numbers.take());
  wait(start_send(to, 0, bytes));
  wait(incoming);
}

std::optional<mpi::communicator::request> simgrid_replay::start_send(std::int64_t to,
                                                                     std::int64_t tag,
                                                                     std::uint64_t bytes) {
  if (to == null_process) return std::nullopt;
  return self_.isend(static_cast<std::uint32_t>(to), tag, bytes);
}

std::optional<mpi::communicator::request> simgrid_replay::start_receive(std::int64_t from,
                                                                        std::int64_t tag,
                                                                        std::uint64_t capacity) {
  if (from == null_process) return std::nullopt;
  return self_.irecv(from == wildcard_source ? mpi::any_source : static_cast<std::uint32_t>(from),
                     tag == wildcard_tag ? mpi::any_tag : tag, capacity);
}

void simgrid_replay::wait(std::optional<mpi::communicator::request> request) {
  if (request) self_.wait(*request);
}

void simgrid_replay::wait_for_all() {
  for (const auto& [name, request] : tested_) self_.wait(request);
  for (const auto& [name, request] : pending_) self_.wait(request);
  tested_.clear();
  pending_.clear();
}

/// A request that is not pending has been finished by an earlier `test`.
void simgrid_replay::finish_named_request(bool blocks, number_spool& numbers) {
  const request_name name{take_folded(numbers), take_folded(numbers), take_folded(numbers)};
  auto oldest = tested_.lower_bound(name);
  if (oldest == tested_.end() || oldest->first != name) {
    const auto found = std::ranges::find(pending_, name, &named_request::first);
    if (found == pending_.end()) return;
    oldest = tested_.insert(*found);
    pending_.erase(found);
  }
  if (!blocks && !self_.is_complete(oldest->second)) return;
  self_.wait(oldest->second);
  tested_.erase(oldest);
}

[[gnu::noinline]] void simgrid_replay::perform_collective(mpi_action action,
                                                          number_spool& numbers) {
  using enum mpi_action;
  const bool has_root = action == bcast || action == reduce || action == gather ||
                        action == scatter || action == gatherv || action == scatterv;
  const auto root = static_cast<std::uint32_t>(has_root ? numbers.take() : 0);
  const auto parts = [&] {
    std::vector<std::uint64_t> by_rank(ranks_);
    for (std::uint64_t& each : by_rank) each = numbers.take();
    return by_rank;
  };
  switch (action) {
    case barrier:
      return all_.barrier();
    case bcast:
      return all_.broadcast(numbers.take(), root);
    case reduce:
      return all_.reduce(numbers.take(), root);
    case allreduce:
      return all_.allreduce(numbers.take());
    case scan:
      return all_.scan(numbers.take());
    case alltoall:
      return all_.alltoallv(std::vector(ranks_, numbers.take()));
    case allgather:
      return all_.allgatherv(std::vector(ranks_, numbers.take()));
    case gather:
      return all_.gather(numbers.take(), root);
    case scatter:
      return all_.scatter(numbers.take(), root);
    case gatherv:
      return all_.gatherv(numbers.take(), root);
    case allgatherv:
      return all_.allgatherv(parts());
    case scatterv:
      return all_.scatterv(parts(), root);
    case alltoallv:
      return all_.alltoallv(parts());
    default:
      return all_.reduce_scatter(parts());
  }
}

}  // namespace linkwave
