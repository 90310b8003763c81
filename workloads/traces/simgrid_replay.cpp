#include "workloads/traces/simgrid_replay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

/// Doubles count exactly up to here.
constexpr double most_bytes = 0x1p53;

double normal_source(double source) { return source == undefined_rank ? wildcard_source : source; }

std::int64_t tag_from(double tag) {
  if (tag < 0 || tag > std::numeric_limits<std::int32_t>::max() || tag != std::floor(tag)) {
    throw value_error(fmt::format("{} is not a tag", tag));
  }
  return static_cast<std::int64_t>(tag);
}

}  // namespace

void simgrid_replay::perform(mpi_action action, std::span<const double> arguments) {
  arguments_ = arguments;
  try {
    if (action == mpi_action::init) default_type_bytes_ = arguments.empty() ? 1 : sizeof(double);
    if (action == mpi_action::compute) return self_.compute(amount(0, "count of flops"));
    if (action == mpi_action::sleep) return self_.sleep(amount(0, "time"));
    if (action >= mpi_action::gatherv) return perform_vector_collective(action);
    if (action >= mpi_action::barrier) return perform_collective(action);
    if (action >= mpi_action::send) return perform_point_to_point(action);
  } catch (const module_error&) {
    throw;
  } catch (const value_error& error) {
    throw input_error(self_.position(), error.what());
  }
}

void simgrid_replay::perform_point_to_point(mpi_action action) {
  if (action == mpi_action::wait || action == mpi_action::test) {
    return finish_named_request(action == mpi_action::wait);
  }
  if (action == mpi_action::waitall) {
    for (const auto& [name, request] : tested_) self_.wait(request);
    for (const auto& [name, request] : pending_) self_.wait(request);
    tested_.clear();
    pending_.clear();
    return;
  }
  if (action == mpi_action::send_recv) {
    const auto incoming = start_receive(argument(3, "source"), 0, capacity_at(2, 5), true);
    wait(start_send(argument(1, "destination"), 0, bytes_at(0, 4)));
    return wait(incoming);
  }
  const bool sends = action == mpi_action::send || action == mpi_action::isend;
  const double peer = argument(0, "peer");
  const double tag = argument(1, "tag");
  const auto request =
      sends ? start_send(peer, tag, bytes_at(2, 3))
            : start_receive(peer, tag, capacity_at(2, 3), action == mpi_action::recv);
  if (!request || action == mpi_action::send || action == mpi_action::recv) return wait(request);
  const double own = self_.rank();
  pending_.emplace_back(request_name{sends ? own : normal_source(peer), sends ? peer : own, tag},
                        *request);
}

std::optional<mpi::communicator::request> simgrid_replay::start_send(double to, double tag,
                                                                     std::uint64_t bytes) {
  if (to == null_process || to == undefined_rank) return std::nullopt;
  return self_.isend(rank_from(to), tag_from(tag), bytes);
}

std::optional<mpi::communicator::request> simgrid_replay::start_receive(double from, double tag,
                                                                        std::uint64_t capacity,
                                                                        bool blocking) {
  if (from == null_process ||
      (from == undefined_rank && !habits_.undefined_is_wildcard(self_.rank(), blocking)))
    return std::nullopt;
  return self_.irecv(normal_source(from) == wildcard_source ? mpi::any_source : rank_from(from),
                     tag == wildcard_tag ? mpi::any_tag : tag_from(tag), capacity);
}

void simgrid_replay::wait(std::optional<mpi::communicator::request> request) {
  if (request) self_.wait(*request);
}

/// A request that is not pending has been finished by an earlier `test`.
void simgrid_replay::finish_named_request(bool blocks) {
  const double tag = argument(2, "source, destination or tag");
  const request_name name{normal_source(arguments_[0]), arguments_[1], tag};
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

void simgrid_replay::perform_collective(mpi_action action) {
  switch (action) {
    case mpi_action::barrier:
      return all_.barrier();
    case mpi_action::bcast:
      return all_.broadcast(bytes_at(0, 2), root_at(1));
    case mpi_action::gather:
    case mpi_action::scatter:
      return gather_or_scatter(action == mpi_action::gather);
    case mpi_action::alltoall:
      return all_.alltoallv(std::vector(ranks_, bytes_at(0, 2)));
    case mpi_action::allgather:
      return all_.allgatherv(std::vector(ranks_, bytes_at(0, 2)));
    case mpi_action::reduce:
      all_.reduce(bytes_at(0, 3), root_at(2));
      break;
    case mpi_action::allreduce:
      all_.allreduce(bytes_at(0, 2));
      break;
    default:
      all_.scan(bytes_at(0, 2));
  }
  self_.compute(amount(1, "count of flops"));
}

void simgrid_replay::gather_or_scatter(bool gathers) {
  std::array<double, 5> whole{};
  if (habits_.lacks_receive_count(arguments_)) {
    whole = {arguments_[0], 0, arguments_[1], arguments_[2], arguments_[3]};
    arguments_ = whole;
  }
  const std::uint32_t root = root_at(2);
  if (gathers) return all_.gather(bytes_at(0, 3), root);
  // Only the root's count of what is sent has a meaning.
  all_.scatter(root == self_.rank() ? bytes_at(0, 3) : bytes_at(1, 4), root);
}

void simgrid_replay::perform_vector_collective(mpi_action action) {
  const std::size_t p = ranks_;
  switch (action) {
    case mpi_action::gatherv:
      argument(p, "count for each rank");
      return all_.gatherv(bytes_at(0, p + 2), root_at(p + 1));
    case mpi_action::scatterv:
      return all_.scatterv(parts_at(0, p + 2), root_at(p + 1));
    case mpi_action::allgatherv: {
      // Displacements may follow the counts, with or without the two types before them.
      const bool typed = arguments_.size() == p + 3 || arguments_.size() >= 2 * p + 3;
      return all_.allgatherv(parts_at(1, typed ? p + 2 : arguments_.size()));
    }
    case mpi_action::alltoallv:
      argument(2 * p + 1, "count for each rank");
      return all_.alltoallv(parts_at(1, 2 * p + 2));
    default:
      all_.reduce_scatter(parts_at(0, p + 1));
      return self_.compute(amount(p, "count of flops"));
  }
}

double simgrid_replay::argument(std::size_t index, const char* what) const {
  if (index >= arguments_.size()) throw value_error(fmt::format("the {} is missing", what));
  return arguments_[index];
}

double simgrid_replay::amount(std::size_t index, const char* what) const {
  if (argument(index, what) < 0) throw value_error(fmt::format("the {} is negative", what));
  return arguments_[index];
}

std::uint32_t simgrid_replay::rank_from(double value) const {
  if (value < 0 || value >= static_cast<double>(ranks_) || value != std::floor(value)) {
    throw value_error(fmt::format("there is no rank {} among the trace's {}", value, ranks_));
  }
  return static_cast<std::uint32_t>(value);
}

std::uint32_t simgrid_replay::root_at(std::size_t index) const {
  return index < arguments_.size() ? rank_from(arguments_[index]) : 0;
}

std::uint64_t simgrid_replay::bytes_at(std::size_t count, std::size_t type) const {
  const double elements = std::floor(amount(count, "count"));
  const std::uint64_t size =
      type < arguments_.size() ? datatype_bytes(arguments_[type]) : default_type_bytes_;
  if (size == 0 && elements > 0 && !std::exchange(habits_.warned, true)) {
    fmt::print(stderr,
               "linkwave: {}: warning: the trace does not record the size of a derived "
               "datatype, so such messages are sent empty\n",
               self_.position());
  }
  const double bytes = elements * static_cast<double>(size);
  if (bytes > most_bytes) throw value_error("a message has more than 2^53 bytes");
  return static_cast<std::uint64_t>(bytes);
}

/// A negative count asks for a probe, and a derived type has no known size.
std::uint64_t simgrid_replay::capacity_at(std::size_t count, std::size_t type) const {
  const bool derived = type < arguments_.size() && datatype_bytes(arguments_[type]) == 0;
  return argument(count, "count") < 0 || derived ? mpi::any_size : bytes_at(count, type);
}

std::vector<std::uint64_t> simgrid_replay::parts_at(std::size_t first_count,
                                                    std::size_t type) const {
  argument(first_count + ranks_ - 1, "count for each rank");
  std::vector<std::uint64_t> parts(ranks_);
  for (std::size_t i = 0; i < ranks_; ++i) parts[i] = bytes_at(first_count + i, type);
  return parts;
}

}  // namespace linkwave
