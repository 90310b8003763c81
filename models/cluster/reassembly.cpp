#include "models/cluster/reassembly.hpp"

namespace linkwave::cluster {

bool reassembly::take(std::unique_ptr<segment> next, transport_protocol::backward& host) {
  // One side has crashed or given up, and what lies between will never come.
  if (next->oldest > expected_) {
    expected_ = next->oldest;
    has_start_ = false;
    early_.erase(early_.begin(), early_.lower_bound(expected_));
  }
  if (next->sequence == expected_ && early_.empty()) {
    append(*next, host);
    return true;
  }
  if (const std::uint64_t sequence = next->sequence; sequence >= expected_) {
    early_.try_emplace(sequence, std::move(next));
  }
  while (!early_.empty() && early_.begin()->first == expected_) {
    append(*early_.extract(early_.begin()).mapped(), host);
  }
  return false;
}

void reassembly::append(segment& next, transport_protocol::backward& host) {
  ++expected_;
  if (next.offset == 0) {
    has_start_ = next.posted >= booted_at_;
    partial_.clear();
  }
  if (!has_start_) return;
  const std::span<const std::byte> part = next.data();
  partial_.insert(partial_.end(), part.begin(), part.end());
  if (next.offset + next.length < next.message.bytes) return;
  if (next.message.data) {
    next.message.data = std::make_shared<const std::vector<std::byte>>(std::move(partial_));
  }
  host.arrived(std::move(next.message));
}

}  // namespace linkwave::cluster
