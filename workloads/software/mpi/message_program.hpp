// Workloads that pass messages, and run on any machine that has a network for them.
#pragma once

#include "models/protocols/workload.hpp"
#include "workloads/software/mpi/communicator.hpp"

namespace linkwave::mpi {

class message_program : public workload {
 public:
  const job& layout() const override { return job_; }
  /// The code of every rank, as a plain sequential function.
  virtual void run(communicator& self) = 0;

 protected:
  void use_ranks(std::uint32_t count);
  std::uint32_t ranks() const { return static_cast<std::uint32_t>(job_.participants.size()); }

 private:
  job job_{.needs = requirement::messages};
};

/// Runs one rank's share: a message program, or an operation stream with its sends, receives and
/// barriers. Throws input_error for a lock.
void run_rank(workload& work, communicator& self);

}  // namespace linkwave::mpi
