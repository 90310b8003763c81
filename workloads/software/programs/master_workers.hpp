// The dissertation's application. A master loads a program on each worker and sends it data. Each
// worker computes its share, exchanges messages with its neighbors in a ring, and returns results.
//
// This workload is fitted. The dissertation's totals of bytes follow no single rule, so the total
// is an input. A worker's program takes 1,000 bytes and each exchange 500, as the text says. The
// rest is divided evenly among the workers, half as data and half as results. Source: Alves da
// Silva (1996), section 7.4 and Tables 3 and 5.
#pragma once

#include "workloads/software/crux/application.hpp"

namespace linkwave {

class master_workers : public crux::application {
 public:
  struct config {
    std::uint32_t exchanges = 2;
    byte_count total;
    sim_time sequential_time = 550ms;

    void declare(parameter_list& parameters);
  };

  master_workers(const config& settings, const site& where);

 private:
  void lead(crux::process& self) const;
  void work(crux::process& self) const;
  void exchange(crux::process& self, std::uint32_t round) const;
  /// Parts 0 to n − 1 are the workers' data, and the next n their results.
  std::vector<std::byte> part(std::uint32_t index) const;

  config config_;
  std::uint64_t rest_;
};

}  // namespace linkwave
