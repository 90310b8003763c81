// What the network interface of every shared-memory node has, whatever its protocol: the cache
// above it, its share of memory, synchronization, and a port for system software. Left out: the
// time that the interface itself takes to decide.
#pragma once

#include "models/coherence/home_map.hpp"
#include "models/coherence/synchronizer.hpp"
#include "models/core/clock_domain.hpp"
#include "models/core/probe.hpp"
#include "models/core/random_stream.hpp"
#include "models/core/statistics.hpp"
#include "models/kernel/component.hpp"
#include "models/protocols/guest.hpp"
#include "models/protocols/snoop.hpp"
#include "models/protocols/sync.hpp"

namespace linkwave {

/// The rules that settle the protocols' races. One can be left out, to show what goes wrong.
enum class race_rule : std::uint8_t {
  none,
  merge_updates,
  keep_own_writes,
  drop_stale_reads,
  return_forwards,
  check_write_backs,
  withdraw_claims,
  hold_claimed_blocks,
  await_invalidations,
  hold_requests,
};

class node_controller : public component,
                        memory_device,
                        sync_protocol::forward,
                        guest_protocol::forward,
                        protected snoop_protocol::backward,
                        protected frame_sink {
 public:
  struct config {
    std::uint32_t node = 0;
    std::uint32_t nodes = 1;
    byte_count block = bytes(64);
    byte_count home_interleave = bytes(0);
    std::uint32_t queue_limit = 8;
    delay setup = cycles(2);
    delay word_time = cycles(1);
    message_sizes sizes;
    delay jitter = cycles(0);
    race_rule without = race_rule::none;
    frequency clock = default_clock;

    void declare(parameter_list& parameters);
    /// `rules` are those that its protocol has.
    void check(const std::vector<race_rule>& rules) const;
  };

  std::vector<std::string> unfinished() const override { return synchronizer_.waits(); }

 protected:
  node_controller(const sc_core::sc_module_name& name, const config& settings, const site& where);
  static std::vector<port_spec> node_ports();
  static port_spec guest_port();
  void end_of_elaboration() override;
  /// Throws unless a network numbers this node, and counts them all, as the node itself does.
  void check_place(std::string_view socket, std::uint32_t position, std::uint32_t count) const;

  virtual node_network& network() = 0;
  /// The cache's request, for one block. Takes and returns its local time.
  virtual sim_time serve_block(std::uint64_t block, const memory_request& part, sim_time now) = 0;
  virtual sim_time fence(sim_time now) { return now; }
  /// As the home: whether the network itself has a copy of the block.
  virtual bool circulates(std::uint64_t /*block*/) { return false; }
  /// A message of the coherence protocol.
  virtual void handle(const frame& message, sim_time arrival) = 0;

  void receive(const frame& message, sim_time arrival) final;
  sim_time read_memory(std::uint64_t address, std::uint32_t size, byte_run* data,
                       sim_time now) override;

  /// When a coherence message that is `ready` goes.
  sim_time jittered(sim_time ready) { return jitter_ == 0ns ? ready : ready + draw_jitter(); }
  bool follows(race_rule rule) const { return config_.without != rule; }
  std::uint32_t block_bytes() const { return static_cast<std::uint32_t>(config_.block.value); }
  std::uint32_t block_frame_bits() const {
    return config_.sizes.block_header_bits + 8 * block_bytes();
  }
  /// A request about one of this node's misses, without data.
  frame short_frame(message_kind kind, std::uint32_t destination, std::uint64_t block) const {
    return make_frame(kind, config_.node, destination, block, config_.sizes.request_bits);
  }
  /// A block on its way, for the miss that `asked` serves.
  frame block_frame(message_kind kind, std::uint32_t destination, const frame& asked,
                    shared_bytes data) const;

  config config_;
  clock_domain clock_{config_.clock};
  sim_time setup_ = clock_.time_of(config_.setup);
  sim_time word_time_ = clock_.time_of(config_.word_time);
  /// Between the interface and the cache.
  sim_time block_time_ = word_time_ * (block_bytes() / word_bytes);
  home_map homes_{config_.nodes, config_.block.value};

  counter local_reads_{*this, "local_reads", "blocks", "Read requests that its own memory served"};
  counter remote_reads_{*this, "remote_reads", "blocks", "Read requests that another node served"};
  probe read_probe_{*this, "read", probe_style::address, "The remote block that it waits for"};

 public:
  memory_target host{"host", *this};
  target_socket<sync_protocol> sync{"sync", *this};
  target_socket<guest_protocol> guest{"guest", *this};
  initiator_socket<snoop_protocol> snoop{"snoop", *this};
  home_memory memory{config_.queue_limit};

 private:
  sim_time serve(const memory_request& request, sim_time now) final;
  bool debug(memory_command command, byte_run& data) final;
  void describe(memory_path& path) final { path.emplace_back(); }

  void join(const job& work, std::uint32_t processor) final;
  sim_time take_part(operation_kind kind, std::uint64_t number, sim_time now) final {
    return synchronizer_.take_part(kind, number, now);
  }

  void send_short(const frame& message, sim_time ready) final {
    network().send_short(message, ready);
  }
  void send_long(const frame& message, sim_time ready) final {
    network().send_long(message, ready);
  }
  sim_time listen_to(std::uint32_t node, sim_time now) final;
  void stop_listening() final { network().stop_listening(); }
  byte_count home_interleave() const final {
    return std::max(config_.home_interleave, config_.block);
  }
  sim_time write_memory(std::uint64_t address, std::uint32_t size, byte_run* data,
                        sim_time now) final;
  void drop_lines(std::uint64_t address, std::uint32_t size) final {
    snoop->invalidate(address, size);
  }

  const std::vector<node_controller*>& all_nodes();
  sim_time draw_jitter();

  sim_time jitter_ = clock_.time_of(config_.jitter);
  random_stream random_;
  std::vector<node_controller*> all_nodes_;  // found at the first need
  synchronizer synchronizer_{memory, config_.node, config_.nodes, setup_};
};

}  // namespace linkwave
