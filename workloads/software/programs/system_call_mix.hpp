// Processes that make random system calls, with the dissertation's three classes of message: short
// ones of 24 and 72 bytes, reads and writes of 1 KiB on average, and program loads of 50 to 100
// KiB. It gives no frequencies, so those are assumptions. Each process checks what it reads back.
// Source: Alves da Silva (1996), section 7.2 and annex A.
#pragma once

#include "models/core/random_stream.hpp"
#include "workloads/software/crux/unix_application.hpp"

namespace linkwave {

class system_call_mix : public crux::unix_application {
 public:
  struct config {
    std::uint64_t calls = 100;
    std::uint32_t short_weight = 60;
    std::uint32_t io_weight = 38;
    std::uint32_t load_weight = 2;
    sim_time think_time = 10ms;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  /// Half of the workers run such processes, and the others stay free for their children.
  system_call_mix(const config& settings, const site& where);

 private:
  int run(crux::unix_process& self) const;

  config config_;
  std::uint64_t seed_;
};

}  // namespace linkwave
