#include "workloads/traces/operation_spool.hpp"

namespace linkwave {
namespace {

constexpr unsigned kind_bits = 4;

bool has_address(operation_kind kind) {
  return kind != operation_kind::compute && !is_interaction(kind);
}

}  // namespace

void operation_spool::append(const operation& next, const std::string& source, std::uint64_t line) {
  numbers_.put(std::uint64_t{next.size} << kind_bits | static_cast<std::uint64_t>(next.kind));
  if (has_address(next.kind)) {
    numbers_.put(fold(next.value - last_appended_address_));
    last_appended_address_ = next.value;
  } else {
    numbers_.put(next.value);
  }
  if (is_interaction(next.kind)) {
    if (sources_.empty() || sources_.back() != &source) sources_.push_back(&source);
    numbers_.put(next.peer);
    numbers_.put(sources_.size() - 1);
    numbers_.put(line);
  }
  numbers_.end_record();
}

std::span<const operation> operation_spool::next_batch() {
  std::size_t count = 0;
  while (count < batch_.size() && numbers_.next_record()) {
    operation& next = batch_[count++];
    const std::uint64_t head = numbers_.take();
    next = {numbers_.take(), static_cast<std::uint32_t>(head >> kind_bits), 0,
            static_cast<operation_kind>(head & ((1U << kind_bits) - 1))};
    if (has_address(next.kind)) next.value = last_delivered_address_ += unfold(next.value);
    if (is_interaction(next.kind)) {
      next.peer = static_cast<std::uint16_t>(numbers_.take());
      source_ = numbers_.take();
      line_ = numbers_.take();
      break;
    }
  }
  return std::span(batch_).first(count);
}

std::string operation_spool::position() const {
  return *sources_.at(source_) + ":" + std::to_string(line_);
}

}  // namespace linkwave
