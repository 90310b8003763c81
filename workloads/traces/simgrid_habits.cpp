#include "workloads/traces/simgrid_habits.hpp"

#include <fmt/core.h>

#include "models/core/errors.hpp"

namespace linkwave {

void simgrid_habits::observe(std::uint32_t rank, mpi_action action,
                             std::span<const double> arguments) {
  using enum mpi_action;
  if (arguments.empty()) return;
  if (action == send || action == isend) count_send(arguments[0]);
  if (action == recv || action == irecv) count_receive(rank, arguments[0], action == recv);
  if (action == send_recv && arguments.size() >= 4) {
    count_send(arguments[1]);
    count_receive(rank, arguments[3], true);
  }
  if ((action == gather || action == scatter) && arguments.size() >= 5) names_both_types_ = true;
}

void simgrid_habits::count_send(double destination) {
  if (destination < 0 || destination >= most_processors) return;
  ++ranks_[static_cast<std::size_t>(destination)].unclaimed;
}

void simgrid_habits::count_receive(std::uint32_t rank, double source, bool blocking) {
  tally& own = ranks_[rank];
  if (source == undefined_rank) {
    ++(blocking ? own.undefined_blocking : own.undefined_nonblocking);
  } else if (source != null_process) {
    --own.unclaimed;
  }
}

bool simgrid_habits::undefined_is_wildcard(std::uint32_t rank, bool blocking) const {
  const auto& [unclaimed, blocked, posted] = ranks_[rank];
  if (unclaimed >= blocked + posted) return true;
  // The writer drops a blocking receive from MPI_PROC_NULL, so those that remain are wildcards.
  if (blocking || unclaimed <= blocked) return blocking;
  throw value_error(fmt::format(
      "SimGrid has written both MPI_ANY_SOURCE and MPI_PROC_NULL as -333, and only {} of this "
      "rank's {} such irecvs have a message; change the wildcards to -555, or the others to -666",
      unclaimed - blocked, posted));
}

}  // namespace linkwave
