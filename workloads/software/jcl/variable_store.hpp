// The global variables, with their queued locks. While one is locked, everyone else's use of it
// waits. A user that has been given up for dead loses its locks and is refused, so that a lock
// stays exclusive even if the user lives on. Source: de Nazaré Júnior (2011), sections 3.1.4
// and 3.2.6, which leave a holder's failure open.
#pragma once

#include <deque>

#include "workloads/software/jcl/protocol.hpp"

namespace linkwave::jcl {

class variable_store {
 public:
  variable_store(cluster::scheduler& processes, std::function<bool(const variable_user&)> is_live)
      : processes_(processes), is_live_(std::move(is_live)) {}

  variable_reply perform(process& self, const variable_request& request);
  /// Called whenever a user may have ceased to be live.
  void drop_the_dead();

 private:
  struct variable {
    blob value;
    std::deque<variable_user> queue;  // the first holds the lock
    cluster::condition unlocked;
  };

  variable_status apply(variable& target, const variable_request& request);

  cluster::scheduler& processes_;
  std::function<bool(const variable_user&)> is_live_;
  std::map<std::string, variable> variables_;
  std::map<variable_user, std::uint64_t> last_steps_;  // that have taken effect
};

}  // namespace linkwave::jcl
