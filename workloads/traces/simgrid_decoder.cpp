#include "workloads/traces/simgrid_decoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "models/core/errors.hpp"
#include "workloads/software/mpi/communicator.hpp"

namespace linkwave {
namespace {

/// Doubles count exactly below this.
constexpr double most_bytes = 0x1p53;

[[noreturn, gnu::noinline]] void bad_argument(const char* what, const char* fault) {
  throw value_error(fmt::format("the {} is {}", what, fault));
}

[[noreturn, gnu::noinline]] void no_such_rank(std::int64_t rank, std::uint32_t ranks) {
  throw value_error(fmt::format("there is no rank {} among {}, numbered from 0", rank, ranks));
}

}  // namespace

bool simgrid_line::needs_whole_trace() const {
  using enum mpi_action;
  if (action == recv || action == irecv) {
    return !arguments.empty() && arguments[0] == undefined_rank;
  }
  return action >= gather ||
         (action == send_recv && arguments.size() > 3 && arguments[3] == undefined_rank);
}

void simgrid_decoder::decode() {
  using enum mpi_action;
  const mpi_action action = line_.action;
  if (action == compute) return put_amount(0, "count of flops");
  if (action == sleep) return put_amount(0, "time");
  if (action >= send && action <= irecv) return put_message();
  if (action == wait || action == test) {
    const std::int64_t source = whole(0, "source");
    out_.put(fold(source == undefined_rank ? wildcard_source : source));
    out_.put(fold(whole(1, "destination")));
    out_.put(fold(whole(2, "tag")));
  } else if (action == send_recv) {
    put_destination(1);
    put_bytes(0, 4);
    put_source(3, true);
    put_capacity(2, 5);
  } else if (action >= gatherv) {
    put_vector_collective();
  } else if (action >= gather) {
    put_gather_or_scatter();
  } else if (action > barrier) {
    put_collective();
  }
}

void simgrid_decoder::put_message() {
  const bool sends = line_.action <= mpi_action::isend;
  const bool has_peer =
      sends ? put_destination(0) : put_source(0, line_.action == mpi_action::recv);
  const std::int64_t tag = whole(1, "tag");
  if (has_peer && tag < 0 && (sends || tag != wildcard_tag)) {
    throw value_error(fmt::format("{} is not a tag", tag));
  }
  out_.put(fold(tag));
  if (sends) return put_bytes(2, 3);
  put_capacity(2, 3);
}

void simgrid_decoder::put_collective() {
  const mpi_action action = line_.action;
  if (action == mpi_action::bcast) put_root(1);
  if (action == mpi_action::reduce) put_root(2);
  put_bytes(0, action == mpi_action::reduce ? 3 : 2);
  if (is_reduction(action)) put_amount(1, "count of flops");
}

void simgrid_decoder::put_gather_or_scatter() {
  std::span<const double>& given = arguments_;
  std::array<double, 5> mended{};
  const std::span<const double> written = given;
  if (habits_.lacks_receive_count(given)) {
    mended = {given[0], 0, given[1], given[2], given[3]};
    given = mended;
  }
  put_root(2);
  // Only the root's count of what is scattered has a meaning.
  const bool is_root = (given.size() > 2 ? given[2] : 0) == line_.rank;
  if (line_.action == mpi_action::gather || is_root) {
    put_bytes(0, 3);
  } else {
    put_bytes(1, 4);
  }
  given = written;
}

[[gnu::noinline]] void simgrid_decoder::put_vector_collective() {
  const std::size_t p = ranks_;
  const std::size_t count = arguments_.size();
  switch (line_.action) {
    case mpi_action::gatherv:
      argument(p, "count for each rank");
      put_root(p + 1);
      return put_bytes(0, p + 2);
    case mpi_action::scatterv:
      put_root(p + 1);
      return put_parts(0, p + 2);
    case mpi_action::allgatherv:
      // Displacements may follow the counts, with or without the two types before them.
      return put_parts(1, count == p + 3 || count >= 2 * p + 3 ? p + 2 : count);
    case mpi_action::alltoallv:
      argument(2 * p + 1, "count for each rank");
      return put_parts(1, 2 * p + 2);
    default:
      put_parts(0, p + 1);
      return put_amount(p, "count of flops");
  }
}

bool simgrid_decoder::put_destination(std::size_t index) {
  const std::int64_t to = whole(index, "destination");
  const bool exists = to != null_process && to != undefined_rank;
  out_.put(fold(exists ? rank_from(to) : null_process));
  return exists;
}

bool simgrid_decoder::put_source(std::size_t index, bool blocking) {
  std::int64_t from = whole(index, "source");
  if (from == undefined_rank) {
    from = habits_.undefined_is_wildcard(line_.rank, blocking) ? wildcard_source : null_process;
  }
  out_.put(fold(from == wildcard_source || from == null_process ? from : rank_from(from)));
  return from != null_process;
}

void simgrid_decoder::put_root(std::size_t index) {
  out_.put(index < arguments_.size() ? rank_from(whole(index, "root")) : 0);
}

void simgrid_decoder::put_amount(std::size_t index, const char* what) {
  out_.put(packed(amount(index, what)));
}

void simgrid_decoder::put_bytes(std::size_t count, std::size_t type) {
  const auto elements = static_cast<std::int64_t>(std::min(amount(count, "count"), most_bytes));
  const auto size = static_cast<std::int64_t>(type_bytes(type));
  if (elements * size >= static_cast<std::int64_t>(most_bytes)) {
    throw value_error("a message has 2^53 bytes or more");
  }
  lost_a_size_ = lost_a_size_ || (size == 0 && elements > 0);
  out_.put(elements * size);
}

/// A negative count asks for a probe, and a derived type has no known size.
void simgrid_decoder::put_capacity(std::size_t count, std::size_t type) {
  if (type_bytes(type) == 0 || argument(count, "count") < 0) return out_.put(mpi::any_size);
  put_bytes(count, type);
}

void simgrid_decoder::put_parts(std::size_t first_count, std::size_t type) {
  argument(first_count + ranks_ - 1, "count for each rank");
  for (std::size_t i = 0; i < ranks_; ++i) put_bytes(first_count + i, type);
}

inline double simgrid_decoder::argument(std::size_t index, const char* what) const {
  if (index >= arguments_.size()) bad_argument(what, "missing");
  return arguments_[index];
}

inline double simgrid_decoder::amount(std::size_t index, const char* what) const {
  if (argument(index, what) < 0) bad_argument(what, "negative");
  return arguments_[index];
}

inline std::int64_t simgrid_decoder::whole(std::size_t index, const char* what) const {
  const double value = argument(index, what);
  if (std::abs(value) >= 0x1p31 || value != static_cast<std::int32_t>(value)) {
    bad_argument(what, "not a whole number of 31 bits");
  }
  return static_cast<std::int32_t>(value);
}

inline std::uint32_t simgrid_decoder::rank_from(std::int64_t value) {
  if (value < 0 || value >= ranks_) no_such_rank(value, ranks_);
  const auto rank = static_cast<std::uint32_t>(value);
  ranks_needed_ = std::max(ranks_needed_, rank + 1);
  return rank;
}

inline std::uint64_t simgrid_decoder::type_bytes(std::size_t index) const {
  return index < arguments_.size() ? datatype_bytes(arguments_[index]) : line_.default_type_bytes;
}

}  // namespace linkwave
