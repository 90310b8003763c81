// One node's synthetic traffic: when its messages are made, and for whom. Arrivals are Poisson, and
// do not wait for the network.
#pragma once

#include "models/core/random_stream.hpp"
#include "models/core/site.hpp"

namespace linkwave::traffic {

enum class pattern : std::uint8_t {
  uniform,    ///< any other node
  transpose,  ///< the node across the diagonal of the squarest matrix; the diagonal is silent
  hot_spot,   ///< a share goes to one node, and the rest is uniform
  bursty,     ///< uniform, in batches of geometric size that each go to one node
};

struct settings {
  pattern shape = pattern::uniform;
  bit_rate load = megabits_per_second(10);
  byte_count size = kibibytes(1);
  std::uint32_t messages = 2000;
  percentage settling{10};
  percentage hot_share{20};
  std::uint32_t hot_node = 0;
  std::uint32_t burst = 8;
  /// The time that a wide network takes to fill, which goes before the settling.
  sim_time filling{};

  void declare(parameter_list& parameters);
  /// Throws value_error unless the pattern fits so many nodes.
  void check_nodes(std::uint32_t nodes) const;

  /// Between a node's messages, in picoseconds.
  double mean_gap() const;
  /// For how long messages are made.
  sim_time duration() const;
  /// When the measurement starts.
  sim_time settled_at() const;
  std::uint32_t mean_batch() const { return shape == pattern::bursty ? burst : 1; }
};

class source {
 public:
  struct message {
    sim_time made_at;
    std::uint32_t destination;
  };

  source(const settings& chosen, std::uint32_t node, const site& where);

  bool is_silent() const { return chosen_.shape == pattern::transpose && mirror_ == node_; }
  /// In order of time, which is `never` once the duration is over.
  message next();

 private:
  /// In (0, 1].
  double chance() { return static_cast<double>((random_.next() >> 11U) + 1) * 0x1p-53; }
  std::uint32_t choose_destination();

  const settings& chosen_;
  std::uint32_t node_;
  std::uint32_t nodes_;
  std::uint32_t mirror_;
  random_stream random_;
  double batch_gap_ = chosen_.mean_gap() * chosen_.mean_batch();
  sim_time end_ = chosen_.duration();
  message last_{sim_time::zero(), node_};
};

}  // namespace linkwave::traffic
