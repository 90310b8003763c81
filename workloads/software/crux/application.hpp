// A workload for CRUX: the programs that start at boot. The workers are
// nodes 0 and up; the master's node and the server's follow them.
#pragma once

#include <algorithm>
#include <map>

#include "models/core/site.hpp"
#include "models/protocols/workload.hpp"
#include "workloads/software/crux/process.hpp"

namespace linkwave::crux {

class application : public workload {
 public:
  explicit application(const site& where) : workers_(where.processors) {}

  std::uint32_t workers() const { return workers_; }
  std::uint32_t master() const { return workers_; }
  std::uint32_t server() const { return workers_ + 1; }

  /// A program that starts at boot keeps its node when it returns.
  void start_on(std::uint32_t node, program code) {
    if (!boot_programs_.emplace(node, std::move(code)).second) {
      throw std::logic_error("two programs start on node " + std::to_string(node));
    }
    job_.participants.insert(std::ranges::upper_bound(job_.participants, node), node);
  }
  const program* boot_program(std::uint32_t node) const {
    const auto found = boot_programs_.find(node);
    return found == boot_programs_.end() ? nullptr : &found->second;
  }

  /// C++ code cannot cross a link, so an image carries a ticket for it, which is good once.
  std::uint64_t deposit(program code) {
    in_transit_.emplace(++tickets_, std::move(code));
    return tickets_;
  }
  program redeem(std::uint64_t ticket) { return std::move(in_transit_.extract(ticket).mapped()); }

  const job& layout() const override { return job_; }

 private:
  std::uint32_t workers_;
  job job_{.needs = requirement::crux};
  std::map<std::uint32_t, program> boot_programs_;
  std::map<std::uint64_t, program> in_transit_;
  std::uint64_t tickets_ = 0;
};

}  // namespace linkwave::crux
