// Workers 0 and 1 pass one message back and forth with Send and Receive, and check its bytes.
#pragma once

#include "workloads/software/crux/application.hpp"

namespace linkwave {

class ping_pong : public crux::application {
 public:
  struct config {
    byte_count size = kibibytes(1);
    std::uint64_t messages = 100;

    void declare(parameter_list& parameters);
  };

  ping_pong(const config& settings, const site& where);
};

}  // namespace linkwave
