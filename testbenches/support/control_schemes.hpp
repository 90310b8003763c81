// Every way in which Nó// can make its connections.
#pragma once

#include <array>

namespace linkwave::testing {

struct control_scheme {
  const char* control;
  const char* policy;
};

inline constexpr std::array<control_scheme, 6> control_schemes{{{"interrupt", "mutual"},
                                                                {"interrupt", "forced"},
                                                                {"polled", "mutual"},
                                                                {"polled", "forced"},
                                                                {"hybrid", "mutual"},
                                                                {"hybrid", "forced"}}};

}  // namespace linkwave::testing
