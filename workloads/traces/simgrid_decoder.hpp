// Checks the arguments of a SimGrid action, and turns them into the numbers that a replay takes:
//
//   compute, sleep   the flops or seconds
//   send, isend      destination, tag, bytes
//   recv, irecv      source, tag, capacity
//   sendRecv         destination, bytes, source, capacity
//   wait, test       source, destination, tag
//   a collective     its root, if it has one; its bytes, or those of each rank; a reduction's flops
//
// Ranks and tags may be SimGrid's negative constants, so they are folded. Amounts are packed.
#pragma once

#include <bit>

#include "workloads/traces/number_spool.hpp"
#include "workloads/traces/simgrid_habits.hpp"

namespace linkwave {

// With its bytes reversed, a round number's zero bits lead, and the spool drops them.
inline std::uint64_t packed(double value) {
  return __builtin_bswap64(std::bit_cast<std::uint64_t>(value));
}
inline double unpacked(std::uint64_t bits) {
  return std::bit_cast<double>(__builtin_bswap64(bits));
}

/// One line of a trace. Its counts are elements.
struct simgrid_line {
  std::uint32_t rank;
  mpi_action action;
  std::span<const double> arguments;
  std::uint64_t default_type_bytes;

  /// Whether its meaning depends on the number of ranks, or on the writer's habits.
  bool needs_whole_trace() const;
};

class simgrid_decoder {
 public:
  /// `ranks` is an upper bound, until the whole trace has been read. The line must outlive this.
  simgrid_decoder(const simgrid_line& line, std::uint32_t ranks, const simgrid_habits& habits,
                  number_spool& out)
      : line_(line), ranks_(ranks), habits_(habits), out_(out) {}

  /// Throws value_error.
  void decode();

  /// One more than the highest rank that the arguments name.
  std::uint32_t ranks_needed() const { return ranks_needed_; }
  /// Whether a message is empty only because the size of its datatype is unknown.
  bool lost_a_size() const { return lost_a_size_; }

 private:
  void put_message();
  void put_collective();
  void put_gather_or_scatter();
  void put_vector_collective();

  /// These return whether there is such a rank, rather than MPI_PROC_NULL.
  bool put_destination(std::size_t index);
  bool put_source(std::size_t index, bool blocking);
  void put_root(std::size_t index);
  void put_amount(std::size_t index, const char* what);
  void put_bytes(std::size_t count, std::size_t type);
  void put_capacity(std::size_t count, std::size_t type);
  void put_parts(std::size_t first_count, std::size_t type);

  double argument(std::size_t index, const char* what) const;
  double amount(std::size_t index, const char* what) const;
  std::int64_t whole(std::size_t index, const char* what) const;
  std::uint32_t rank_from(std::int64_t value);
  std::uint64_t type_bytes(std::size_t index) const;

  const simgrid_line& line_;
  std::span<const double> arguments_{line_.arguments.data(), line_.arguments.size()};
  std::uint32_t ranks_;
  const simgrid_habits& habits_;
  number_spool& out_;
  std::uint32_t ranks_needed_ = 0;
  bool lost_a_size_ = false;
};

}  // namespace linkwave
