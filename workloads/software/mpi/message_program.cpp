#include "workloads/software/mpi/message_program.hpp"

#include <algorithm>
#include <numeric>

#include "models/core/errors.hpp"
#include "workloads/software/mpi/collectives.hpp"

namespace linkwave::mpi {
namespace {

void check_peer(const operation& next, const job& layout, const communicator& self) {
  if ((next.kind != operation_kind::send && next.kind != operation_kind::receive) ||
      std::ranges::binary_search(layout.participants, next.peer))
    return;
  throw input_error(self.position(),
                    "the trace has no operations for processor " + std::to_string(next.peer));
}

void interact(const operation& next, communicator& self, collectives& all) {
  switch (next.kind) {
    case operation_kind::send:
      return self.send(next.peer, next.size, next.value);
    case operation_kind::receive:
      return self.recv(next.peer, next.size, next.value);
    case operation_kind::barrier:
      return all.barrier(next.value);
    default:
      throw input_error(self.position(),
                        "this machine has no shared memory, and so no locks or semaphores");
  }
}

}  // namespace

void message_program::use_ranks(std::uint32_t count) {
  job_.participants.resize(count);
  std::iota(job_.participants.begin(), job_.participants.end(), 0);
}

void run_rank(workload& work, communicator& self) {
  if (auto* program = dynamic_cast<message_program*>(&work)) return program->run(self);
  operation_stream& stream = *work.stream(self.rank());
  self.position = [&stream] { return stream.position(); };
  collectives all(self, work.layout().participants);
  for (auto batch = stream.next_batch(); !batch.empty(); batch = stream.next_batch()) {
    const bool interacts = is_interaction(batch.back().kind);
    self.network().execute(batch.first(batch.size() - (interacts ? 1 : 0)));
    if (interacts) check_peer(batch.back(), work.layout(), self);
    if (interacts) interact(batch.back(), self, all);
  }
}

}  // namespace linkwave::mpi
