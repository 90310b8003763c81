#include "workloads/software/sgpc/protocol.hpp"

#include <fmt/core.h>

namespace linkwave::sgpc {

std::string module_info::output() const {
  return fmt::format("/sgpc/{}.{}.{}.{}.out", id.origin.station, id.origin.installed.count(),
                     id.number, id.attempt);
}

std::string explain(error code) {
  switch (code) {
    case error::none:
      return "no error";
    case error::no_identity:
      return "a remote ServProc no longer answers";
    case error::new_identity:
      return "a remote ServProc has been replaced by a new one";
    case error::no_client:
      return "the ServProc of that station cannot be reached";
    case error::no_service:
      return "a ServProc did not answer a request";
    case error::bad_host:
      return "no station of that number can run the module";
    case error::too_many_modules:
      return "the table of modules is full";
    case error::bad_module:
      return "there is no such executable";
    case error::unknown_module:
      return "no module has that identifier";
    case error::unknown_error:
      return "no error has that code";
  }
  return "";
}

}  // namespace linkwave::sgpc
