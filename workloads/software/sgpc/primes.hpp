// The primes up to 8,375, in three intervals. Each module really finds its primes, and is charged
// the time that its interval took by itself.
// Source: the SGPC dissertation, section 4.2 and Figure 4.5.
#pragma once

#include "workloads/software/sgpc/application.hpp"

namespace linkwave::sgpc {

class primes : public application {
 public:
  struct config : settings {
    bool distributed = true;
    std::uint32_t copies = 1;
    bool repeatable = true;

    void declare(parameter_list& parameters);
  };

  primes(const config& choices, const site& where);
  void verify() const override;

 private:
  std::uint32_t copies_;
  std::string found_;
};

}  // namespace linkwave::sgpc
