// A workload for a cluster: the programs that start with the run, and the daemons that start
// whenever a node boots. The workers are nodes 0 and up, and the server follows them.
#pragma once

#include <numeric>

#include "models/core/site.hpp"
#include "models/protocols/workload.hpp"
#include "workloads/software/cluster/host.hpp"

namespace linkwave::cluster {

class application : public workload {
 public:
  explicit application(const site& where) {
    job_.participants.resize(where.processors);
    std::iota(job_.participants.begin(), job_.participants.end(), 0);
  }

  std::uint32_t workers() const { return static_cast<std::uint32_t>(job_.participants.size()); }
  std::uint32_t server() const { return workers(); }
  const job& layout() const override { return job_; }

  /// The program does not start again after a crash.
  void start_on(std::uint32_t node, std::string name, program code, role kind = role::main) {
    programs_.push_back({node, std::move(name), {kind, std::move(code)}});
  }
  /// A file that the node's disk holds when the run starts.
  void install(std::uint32_t node, std::string path, blob content) {
    files_.push_back({node, std::move(path), std::move(content)});
  }

  /// Before the run. Throws value_error if the machine does not fit. Statistics may hang on
  /// `owner`.
  virtual void prepare(const host& any, instruments& owner);
  /// Offers the node's procedures and starts its daemons, at the start and after each crash.
  virtual void boot(host& /*node*/) {}
  /// For the node, after its first boot.
  void launch(host& node);

 private:
  template <class Content>
  struct placed {
    std::uint32_t node;
    std::string name;
    Content content;
  };

  job job_{.needs = requirement::messages};
  std::vector<placed<std::pair<role, program>>> programs_;
  std::vector<placed<blob>> files_;
};

/// A counter that is also a figure of the run's summary.
class headline_counter : public counter {
 public:
  headline_counter(instruments& owner, const std::string& name, std::string unit,
                   std::string meaning)
      : counter(owner, name, std::move(unit), std::move(meaning)) {
    about->headline = name;
  }
};

}  // namespace linkwave::cluster
