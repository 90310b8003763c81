// One rank's point-to-point messages, with MPI's rules for matching. A rank that waits takes any
// message that is offered, and keeps it until a receive matches. So a send never waits for its
// receive to be posted, whatever its size, and cannot deadlock where MPI would buffer it.
#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "models/core/parameters.hpp"
#include "models/core/statistics.hpp"
#include "models/parts/ticket_pool.hpp"
#include "workloads/software/mpi/message_network.hpp"

namespace linkwave::mpi {

/// It matches the tags from zero up. Those below it are the collectives'.
inline constexpr std::int64_t any_tag = -1;
inline constexpr std::uint64_t any_size = std::numeric_limits<std::uint64_t>::max();

enum class collective_shape : std::uint8_t { tree, linear };
enum class allreduce_algorithm : std::uint8_t { recursive_doubling, ring, reduce_broadcast };

struct settings {
  flop_rate speed{2'500'000};
  collective_shape collectives = collective_shape::tree;
  allreduce_algorithm allreduce = allreduce_algorithm::recursive_doubling;

  void declare(parameter_list& parameters);
  /// Every rank must run the same algorithms.
  bool agrees_with(const settings& other) const {
    return collectives == other.collectives && allreduce == other.allreduce;
  }
};

/// What a node's workload has sent, whichever way it sends.
struct traffic {
  explicit traffic(instruments& owner);
  void count(std::uint64_t bytes) {
    ++messages;
    payload_bytes += bytes;
  }
  /// The `settings` that this work did not depend on.
  std::vector<unused_parameter> unused() const;

  counter messages;
  counter payload_bytes;
  counter collective_messages;
  bool has_flops = false;
  bool has_allreduce = false;
  bool has_shape = false;
};

class communicator {
 public:
  using request = std::uint32_t;

  communicator(message_network& network, std::uint32_t rank, const settings& choices, traffic& sent)
      : network_(network), rank_(rank), settings_(choices), traffic_(sent) {}

  std::uint32_t rank() const { return rank_; }
  collective_shape choose_shape() {
    traffic_.has_shape = true;
    return settings_.collectives;
  }
  allreduce_algorithm choose_allreduce() {
    traffic_.has_allreduce = true;
    return settings_.allreduce;
  }
  message_network& network() const { return network_; }

  /// A message of more than 1 TiB is an input_error.
  request isend(std::uint32_t destination, std::int64_t tag, std::uint64_t bytes);
  /// A longer message than `capacity` is an input_error.
  request irecv(std::uint32_t source, std::int64_t tag, std::uint64_t capacity = any_size);
  bool is_complete(request pending) const {
    network_.catch_up();
    return requests_[pending].complete;
  }
  /// Every request must be waited for, once.
  void wait(request pending);

  void send(std::uint32_t destination, std::int64_t tag, std::uint64_t bytes) {
    wait(isend(destination, tag, bytes));
  }
  void recv(std::uint32_t source, std::int64_t tag, std::uint64_t capacity = any_size) {
    wait(irecv(source, tag, capacity));
  }
  double seconds_for(double flops) {
    traffic_.has_flops = traffic_.has_flops || flops > 0;
    return flops / static_cast<double>(settings_.speed.value);
  }
  void compute(double flops) { sleep(seconds_for(flops)); }
  void sleep(double seconds);

  /// Where the program is, for messages to the user.
  std::function<std::string()> position = [] { return "the program"; };

  /// For the network.
  void departed(const envelope& message) { requests_[message.request].complete = true; }
  void arrived(const envelope& message);
  /// Whether the rank is in a wait that nothing so far has ended.
  bool is_blocked() const { return awaited_ && !requests_[*awaited_].complete; }

  /// What it waits for, and what it was sent and never received.
  std::vector<std::string> unfinished() const;

 private:
  struct request_state {
    std::uint32_t peer;
    std::int64_t tag;
    std::uint64_t bytes;
    bool sends;
    bool complete = false;
  };

  request open(std::uint32_t peer, std::int64_t tag, std::uint64_t bytes, bool sends);
  bool matches(request receive, const envelope& message) const;
  void complete(request receive, const envelope& message);

  message_network& network_;
  std::uint32_t rank_;
  settings settings_;
  traffic& traffic_;
  ticket_pool<request_state> requests_;
  std::deque<request> posted_;
  std::deque<envelope> unexpected_;
  std::optional<request> awaited_;
};

}  // namespace linkwave::mpi
