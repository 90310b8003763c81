// What software sees of an active network: packets, the node that it runs on, and the routines that
// it installs in hosts and programmable routers. No SystemC.
#pragma once

#include <any>
#include <array>
#include <memory>
#include <span>
#include <string>

#include "models/core/instruments.hpp"
#include "models/core/units.hpp"
#include "models/protocols/workload.hpp"

namespace linkwave::active {

/// Hosts and routers are numbered together, in the order of the netlist.
using address = std::uint16_t;

/// A datagram, which may be lost.
struct packet {
  address source = 0;
  address destination = 0;
  std::uint32_t bytes = 0;  ///< on the wire, headers included
  /// The rest is the application's own. The label tells a routine what the packet is.
  std::uint32_t label = 0;
  std::uint32_t subject = 0;
  std::array<std::uint64_t, 2> words{};
  std::shared_ptr<const std::any> body;
};

enum class node_role : std::uint8_t { client, server, router, active_router };

/// The shortest path has the fewest links, and among those the least flight time.
struct path_cost {
  std::uint32_t links = 0;
  sim_time flight{};

  auto operator<=>(const path_cost&) const = default;
};

class routine;

class node {
 public:
  virtual ~node() = default;

  virtual address self() const = 0;
  virtual node_role role() const = 0;
  virtual path_cost cost_to(address destination) const = 0;
  virtual address next_hop(address destination) const = 0;

  /// Before the run, on a host or an active router. The routine must outlive the run.
  virtual void install(routine& code) = 0;
  /// Before the run: where an application may hang statistics of its own.
  virtual instruments& statistics_owner() = 0;

  /// While a routine runs: the time on its processor, which `spend` advances.
  virtual sim_time now() const = 0;
  virtual void spend(sim_time duration) = 0;
  /// The packet leaves at `now()`, with the source that it names.
  virtual void send(packet message) = 0;
};

/// A node's code. Each call runs to its end on one of the node's processors.
class routine {
 public:
  virtual ~routine() = default;

  /// A router runs its routines on one processor. A host's each have their own queue.
  virtual std::uint32_t processors() const { return 1; }
  virtual std::uint32_t processor_for(const packet& /*message*/) const { return 0; }
  /// In a router: whether to take a packet that is on its way to another node.
  virtual bool intercepts(const packet& /*message*/) const { return false; }
  /// Whether the packet has a place of its own, apart from the processor's queue.
  virtual bool is_expected(const packet& /*message*/) const { return false; }

  virtual void start(node& /*here*/) {}
  virtual void receive(node& here, const packet& message) = 0;
  /// When `wake` is next due. The node asks after each call.
  virtual sim_time next_alarm() const { return never; }
  virtual void wake(node& /*here*/) {}

  /// What it still waits for, or nothing. If the network falls silent first, that is a deadlock.
  virtual std::string unfinished() const { return {}; }
};

/// A workload of this network.
class application : public workload {
 public:
  const job& layout() const override { return job_; }
  /// Installs its routines. `nodes` is by address. Throws value_error if the network will not do.
  virtual void deploy(std::span<node* const> nodes) = 0;

 private:
  job job_{.needs = requirement::packets};
};

}  // namespace linkwave::active
