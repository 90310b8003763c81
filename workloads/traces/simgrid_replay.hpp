// What SimGrid's actions mean, for one rank. Counts are elements, and collectives span every rank.
#pragma once

#include <array>
#include <map>

#include "workloads/software/mpi/collectives.hpp"
#include "workloads/traces/simgrid_habits.hpp"

namespace linkwave {

class simgrid_replay {
 public:
  simgrid_replay(mpi::communicator& self, std::span<const std::uint32_t> ranks,
                 simgrid_habits& habits)
      : self_(self), all_(self, ranks), ranks_(ranks.size()), habits_(habits) {}

  /// Throws input_error.
  void perform(mpi_action action, std::span<const double> arguments);

 private:
  /// The source, destination and tag, by which the trace's `wait` names a request.
  using request_name = std::array<double, 3>;
  using named_request = std::pair<request_name, mpi::communicator::request>;

  void perform_point_to_point(mpi_action action);
  void perform_collective(mpi_action action);
  void gather_or_scatter(bool gathers);
  void perform_vector_collective(mpi_action action);
  std::optional<mpi::communicator::request> start_send(double to, double tag, std::uint64_t bytes);
  std::optional<mpi::communicator::request> start_receive(double from, double tag,
                                                          std::uint64_t capacity, bool blocking);
  void wait(std::optional<mpi::communicator::request> request);
  void finish_named_request(bool blocks);

  double argument(std::size_t index, const char* what) const;
  double amount(std::size_t index, const char* what) const;
  std::uint32_t rank_from(double value) const;
  std::uint32_t root_at(std::size_t index) const;
  std::uint64_t bytes_at(std::size_t count, std::size_t type) const;
  std::uint64_t capacity_at(std::size_t count, std::size_t type) const;
  std::vector<std::uint64_t> parts_at(std::size_t first_count, std::size_t type) const;

  mpi::communicator& self_;
  mpi::collectives all_;
  std::size_t ranks_;
  simgrid_habits& habits_;
  std::uint64_t default_type_bytes_ = 1;
  std::span<const double> arguments_;
  std::deque<named_request> pending_;
  /// A test may fail here that succeeded when it was recorded. No wait then follows, and these pile
  /// up.
  std::multimap<request_name, mpi::communicator::request> tested_;
};

}  // namespace linkwave
