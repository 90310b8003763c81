// A workload for machines whose software has nothing in common. It has a form for each kind.
#pragma once

#include <memory>

#include "models/protocols/workload.hpp"

namespace linkwave {

class portable_workload : public workload {
 public:
  /// The workload that runs in its place, on the machine whose first host this is.
  virtual std::unique_ptr<workload> form_for(workload_host& first) const = 0;
};

}  // namespace linkwave
