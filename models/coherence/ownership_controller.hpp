// What two invalidation protocols share: the requester's misses, and the owner's answers to the
// requests that a home forwards. A node has one miss open for a block at a time.
// Sources: Carrera Erazo (1999), section 4.1.1; Lenoski et al., ISCA 1990.
#pragma once

#include "models/coherence/miss_list.hpp"
#include "models/coherence/node_controller.hpp"
#include "models/kernel/alarm.hpp"

namespace linkwave {

class ownership_controller : public node_controller {
 public:
  std::vector<std::string> unfinished() const override;

 protected:
  struct miss : open_miss {
    bool to_own = false;
    bool has_copy = false;     ///< `data` was valid when it was read
    bool invalidated = false;  ///< another node has taken the block since
    byte_run* data = nullptr;
    /// Acknowledgments that it knows of and lacks. They may come before the reply that counts them.
    std::int64_t unacknowledged = 0;
    bool replied = false;
  };

  ownership_controller(const sc_core::sc_module_name& name, const config& settings,
                       const site& where);

  /// As the home: lets this node itself read a block, if its memory has the latest copy.
  virtual bool admit_local_read(std::uint64_t block) = 0;
  /// From a thread.
  virtual void send_read_request(const frame& request, sim_time now) = 0;
  /// From a thread. Returns when the cache may write.
  virtual sim_time obtain_ownership(miss& mine, sim_time now) = 0;
  /// As the owner: answers a forwarded request with the block, which is `ready` to go.
  virtual void hand_over(const frame& forward, const shared_bytes& data, sim_time ready) = 0;
  /// Its cache has the block, or is about to; or no longer.
  virtual void watch(std::uint64_t /*block*/, bool /*wanted*/) {}

  void handle(const frame& message, sim_time arrival) override;
  sim_time read_memory(std::uint64_t address, std::uint32_t size, byte_run* data,
                       sim_time now) override;

  /// Gets a clean copy. Returns when it is in the cache.
  sim_time fetch(miss& mine, sim_time now);
  void take_block(const frame& message, sim_time arrival);
  frame request_for(const miss& mine, message_kind kind) const;
  /// Another node has become the block's owner.
  void lose(std::uint64_t block);
  /// As the home.
  void reply_from_memory(const frame& request, sim_time now);
  void forward(frame request, message_kind kind, std::uint32_t owner, sim_time now);
  /// Returns when a directory entry has been read.
  sim_time read_directory(std::uint64_t block, sim_time now);
  /// A message to this node itself does not enter the network.
  void send(frame message, sim_time ready);

  miss_list<miss> misses_;
  counter requests_to_own_{*this, "ownership_requests", "blocks",
                           "Writes to a block that its cache did not hold as exclusive"};

 private:
  sim_time serve_block(std::uint64_t block, const memory_request& part, sim_time now) override;
  sim_time read(std::uint64_t block, const memory_request& request, sim_time now);
  sim_time own(std::uint64_t block, const memory_request& request, sim_time now);
  void write_back(std::uint64_t block, const byte_run* data, sim_time now);
  sim_time await_block(std::uint64_t block, sim_time now, turn mine);
  miss& open(std::uint64_t block, byte_run* data, bool to_own);
  void close(const miss& mine, sim_time done);
  void answer_forward(const frame& forward, sim_time now);
  void deliver_due_messages();
  bool grants_ownership() const override { return true; }
  void evicted(std::uint64_t address) override;

  sc_core::sc_event closed_;
  sim_time closed_at_{};
  std::uint32_t awaiting_ = 0;
  ring_queue<std::pair<sim_time, frame>> to_itself_;  // by arrival
  alarm_clock due_{*this, "deliver", turn::loopback, [this] { deliver_due_messages(); }};

  mean_cycles invalidation_cycles_{
      *this, "invalidation_cycles", clock_.period(),
      "Mean time of a write to a block that the cache has but may not write, until it is stored"};
  counter write_backs_{*this, "write_backs", "blocks", "Changed blocks sent home on eviction"};
  counter forwards_{*this, "forwards", "requests", "Requests that it passed to a block's owner"};
  counter returned_forwards_{*this, "returned_forwards", "requests",
                             "Forwarded requests that came before it had the block, or after"};
  counter stale_reads_{*this, "stale_reads", "blocks",
                       "Reads that met an invalidation, so their block was used once and dropped"};
};

}  // namespace linkwave
