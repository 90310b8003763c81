// A ring of ranks. In each step a rank computes, and then exchanges a halo with both neighbors.
#pragma once

#include "models/core/site.hpp"
#include "workloads/software/mpi/message_program.hpp"

namespace linkwave {

class ring_halo : public mpi::message_program {
 public:
  struct config {
    byte_count size = kibibytes(1);
    std::uint64_t steps = 100;
    std::uint64_t flops = 100'000;

    void declare(parameter_list& parameters);
  };

  ring_halo(const config& settings, const site& where);
  void run(mpi::communicator& self) override;
  std::optional<double> progress() const override { return progress_; }

 private:
  config config_;
  double progress_ = 0;
};

}  // namespace linkwave
