// Messages as mail files on the receiver's disk. A file holds its sender and type, and is written
// under another name first, so that nobody reads half of it. Deleting it acknowledges it.
#pragma once

#include "models/core/parameters.hpp"
#include "workloads/software/cluster/volume.hpp"
#include "workloads/software/pccom/message.hpp"

namespace linkwave::pccom {

using cluster::process;

/// The paper gives none of these.
struct settings {
  sim_time timeout = 60s;
  sim_time receive_timeout{};
  sim_time disk_timeout = 10s;
  sim_time wait_unit = 55ms;
  std::uint32_t wait_repetitions = 1;

  void declare(parameter_list& parameters);
  sim_time poll_period() const { return wait_unit * wait_repetitions; }
};

class post_office {
 public:
  struct label {
    std::int32_t sender;
    std::int32_t type;
  };

  post_office(process& self, const settings& choices) : self_(self), settings_(choices) {}

  /// Returns the file's name. These two throw cluster::volume_error.
  std::string post(std::uint32_t cpu, label about, const cluster::blob& content);
  /// Looks at the file's size on another disk once a period. Returns false at the deadline.
  bool poll(std::uint32_t cpu, const std::string& path, std::string what, sim_time deadline,
            const std::function<bool(std::optional<std::uint64_t>)>& done);

  /// The oldest file that matches. `any` does not match PCCOM's own types, which are negative.
  std::optional<std::string> await(label wanted, sim_time deadline);
  std::uint64_t length_of(const std::string& path) const;
  message collect(const std::string& path);

  cluster::volume disk_of(std::uint32_t cpu) const { return {self_, cpu, settings_.disk_timeout}; }

 private:
  std::optional<std::string> find(label wanted);

  process& self_;
  const settings& settings_;
  std::map<std::string, label> labels_;  // of the files that it has opened
};

}  // namespace linkwave::pccom
