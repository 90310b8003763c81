// Messages at an offered load, on any machine that has a network for them.
#pragma once

#include "models/protocols/portable_workload.hpp"
#include "workloads/software/traffic/source.hpp"

namespace linkwave::traffic {

class synthetic_traffic : public portable_workload {
 public:
  using config = settings;

  synthetic_traffic(const config& chosen, const site& where)
      : chosen_(checked(chosen, where)), where_(where) {}

  const job& layout() const override { return job_; }
  std::unique_ptr<workload> form_for(workload_host& first) const override;

 private:
  config chosen_;
  site where_;
  job job_{.needs = requirement::messages};
};

}  // namespace linkwave::traffic
