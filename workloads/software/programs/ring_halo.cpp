#include "workloads/software/programs/ring_halo.hpp"

#include <array>

namespace linkwave {

void ring_halo::config::declare(parameter_list& parameters) {
  parameters.add("size", size, bytes(0), mebibytes(1U << 20U), "The length of a halo");
  parameters.add("steps", steps, 1, 1'000'000'000, "Steps");
  parameters.add("flops", flops, 0, 1'000'000'000'000'000, "A rank's work in each step");
}

ring_halo::ring_halo(const config& settings, const site& where)
    : config_(checked(settings, where)) {
  use_ranks(where.processors);
}

void ring_halo::run(mpi::communicator& self) {
  const std::uint32_t left = (self.rank() + ranks() - 1) % ranks();
  const std::uint32_t right = (self.rank() + 1) % ranks();
  const std::uint64_t size = config_.size.value;
  for (std::uint64_t step = 0; step < config_.steps; ++step) {
    self.compute(static_cast<double>(config_.flops));
    const std::array pending{self.irecv(left, 0, size), self.irecv(right, 1, size),
                             self.isend(right, 0, size), self.isend(left, 1, size)};
    for (const mpi::communicator::request each : pending) self.wait(each);
    progress_ = static_cast<double>(step + 1) / static_cast<double>(config_.steps);
  }
}

}  // namespace linkwave
