// The electronics of a node's interface to a WDM star: the update protocol of OPTNET, LambdaNet and
// DMON-U, as requester and as home. With its `ring` port connected it is a NetCache interface, and
// reads start on both subnetworks at once. A node has one read outstanding. Left out: the time that
// the interface itself takes to decide. Source: Carrera Erazo (1999), sections 4.1, 4.2.2
// and 5.1.2.
#pragma once

#include <deque>

#include "models/coherence/home_map.hpp"
#include "models/coherence/star_synchronizer.hpp"
#include "models/coherence/update_window.hpp"
#include "models/core/clock_domain.hpp"
#include "models/core/probe.hpp"
#include "models/kernel/component.hpp"
#include "models/protocols/ring.hpp"
#include "models/protocols/snoop.hpp"
#include "models/protocols/sync.hpp"

namespace linkwave {

enum class update_limit : std::uint8_t { per_node, per_home };

class update_controller : public component,
                          memory_device,
                          sync_protocol::forward,
                          snoop_protocol::backward,
                          ring_protocol::backward,
                          frame_sink {
 public:
  struct config {
    star_network network = star_network::optnet;
    std::uint32_t node = 0;
    std::uint32_t nodes = 1;
    byte_count block = bytes(64);
    update_limit outstanding_updates = update_limit::per_node;
    std::uint32_t queue_limit = 8;
    delay setup = cycles(2);
    delay word_time = cycles(1);
    message_sizes sizes;
    frequency clock = default_clock;

    void declare(parameter_list& parameters);
    void check(const site& where) const;
  };

  /// `where` gives the size of the port array `receiver`.
  update_controller(const sc_core::sc_module_name& name, const config& settings, const site& where);

  static std::vector<port_spec> ports();
  std::vector<std::string> unfinished() const override;

 private:
  struct pending_read {
    std::uint64_t block;
    std::uint32_t home;
  };

  void end_of_elaboration() override;
  void check_transceivers();
  void check_ring();

  // As the requester.
  sim_time serve(const memory_request& request, sim_time now) override;
  void describe(memory_path& path) override { path.emplace_back(); }
  sim_time read(std::uint64_t block, sim_time now);
  void fetch_remote(std::uint64_t block, const home_map::location& place);
  sim_time write(std::uint64_t block, std::uint32_t words, const memory_request& request,
                 sim_time now);
  void block_arrives(sim_time arrival) override { block_in_.announce(arrival); }
  void evicted(std::uint64_t address) override { station_->unsubscribe(address); }

  // As the home, and as a bystander.
  void receive(const frame& message, sim_time arrival) override;
  void serve_request(const frame& request, sim_time now);
  void observe_update(std::uint64_t block);
  void store_update(const frame& update, sim_time now);

  void join(const job& work, std::uint32_t processor) override;
  sim_time barrier(std::uint64_t number, sim_time now) override {
    return synchronizer_.acquire(star_message::barrier_arrival, number, now);
  }
  sim_time lock(std::uint64_t number, sim_time now) override {
    return synchronizer_.acquire(star_message::lock_request, number, now);
  }
  sim_time unlock(std::uint64_t number, sim_time now) override {
    return synchronizer_.post(star_message::unlock, number, now);
  }

  bool uses_ring(const home_map::location& place) const {
    return has_ring_ && !place.private_range;
  }
  std::uint32_t block_bytes() const { return static_cast<std::uint32_t>(config_.block.value); }

  config config_;
  clock_domain clock_{config_.clock};
  sim_time setup_ = clock_.time_of(config_.setup);
  sim_time word_time_ = clock_.time_of(config_.word_time);
  home_map homes_{config_.nodes, config_.block.value};
  listener* station_ = nullptr;  // any of its receivers
  bool has_ring_ = false;
  std::optional<pending_read> pending_;
  std::uint64_t read_serial_ = 0;
  sc_core::sc_mutex one_read_{"one_read"};
  wakeup block_in_;
  update_window window_;

 public:
  memory_target host{"host", *this};
  target_socket<sync_protocol> sync{"sync", *this};
  initiator_socket<snoop_protocol> snoop{"snoop", *this};
  home_memory memory{config_.queue_limit};
  update_channels channels{config_.network, config_.node, config_.sizes};
  initiator_socket<receive_protocol> home_receiver{"home_receiver", *this};
  std::deque<initiator_socket<receive_protocol>> receivers;
  initiator_socket<ring_protocol> ring{"ring", *this};

 private:
  star_synchronizer synchronizer_{channels, memory, config_.node, config_.nodes, setup_};

  counter local_reads_{*this, "local_reads", "blocks", "Read misses that its own memory served"};
  counter remote_reads_{*this, "remote_reads", "blocks", "Read misses with another home"};
  counter private_writes_{*this, "private_writes", "writes", "Writes that stayed in the node"};
  counter updates_{*this, "updates", "updates", "Updates broadcast"};
  mean_cycles update_cycles_{*this, "update_cycles", clock_.period(),
                             "Mean time from leaving the write buffer to the acknowledgment"};
  counter merged_updates_{*this, "merged_updates", "updates",
                          "Updates that met a pending read, and were held for its block"};
  counter served_requests_{*this, "served_requests", "reads", "Requests answered from memory"};
  counter ignored_requests_{*this, "ignored_requests", "reads", "Requests left to the ring"};
  counter held_acknowledgments_{*this, "held_acknowledgments", "updates",
                                "Acknowledgments that waited for the memory queue to shorten"};
  probe read_probe_{*this, "read", probe_style::address, "The remote block that it waits for"};
  probe update_probe_{*this, "update", probe_style::address, "The block of its latest update"};
};

}  // namespace linkwave
