// A node's memory as its network interface sees it: a queue that holds back acknowledgments when it
// grows too long. Source: Carrera Erazo (1999), section 4.2.2.
#pragma once

#include "models/parts/ring_queue.hpp"
#include "models/protocols/memory.hpp"

namespace linkwave {

class home_memory {
 public:
  explicit home_memory(std::uint32_t queue_limit) : queue_limit_(queue_limit) {}

  /// Returns when the data is there.
  sim_time read(std::uint64_t address, std::uint32_t size, byte_run* data, sim_time now) {
    return socket.access(
        {.command = memory_command::read, .address = address, .size = size, .data = data}, now);
  }

  /// Returns when the queue is short enough for the writer to go on.
  sim_time write(std::uint64_t block, std::uint32_t words, byte_run* data, sim_time now) {
    while (!writes_done_.empty() && writes_done_.front() <= now) writes_done_.pop_front();
    const sim_time done = socket.access({.command = memory_command::write,
                                         .address = block,
                                         .size = words * word_bytes,
                                         .data = data},
                                        now);
    writes_done_.push_back() = done;
    if (writes_done_.size() <= queue_limit_) return now;
    return writes_done_[writes_done_.size() - queue_limit_ - 1];
  }

  /// When every write that is queued now will be in memory.
  sim_time drained_at() const {
    return writes_done_.empty() ? 0ns : writes_done_[writes_done_.size() - 1];
  }

  memory_initiator socket{"memory"};

 private:
  std::uint32_t queue_limit_;
  ring_queue<sim_time> writes_done_;
};

}  // namespace linkwave
