#include "workloads/synthetic/random_blocks.hpp"

#include <algorithm>
#include <cmath>

namespace linkwave {

void random_blocks::config::declare(parameter_list& parameters) {
  parameters.add("count", count, 1, 1'000'000'000, "Requests in all");
  parameters.add("size", size, bytes(1), bytes(largest_block_request), "Bytes of each");
  parameters.add("span", span, bytes(0), mebibytes(1U << 30U),
                 "They fall in this much of a disk; 0B for all of it");
  parameters.add("units", units, 1, 4096, "Disks that they are spread over");
  parameters.add("read_percent", read_percent, 0, 100, "The chance of a read");
  parameters.add("sequential_percent", sequential_percent, 0, 100,
                 "The chance of following on from the last request");
  parameters.add("interval", interval, "Mean time between requests, which is exponential");
  parameters.add("outstanding", outstanding, 0, 1'000'000,
                 "A request waits to start while this many are under way; 0 for no limit");
}

void random_blocks::config::check(const site& /*where*/) const {
  if (span.value != 0 && size > span) {
    throw value_error("a request must fit in the span", {"size", "span"});
  }
}

random_blocks::random_blocks(const config& settings, const site& where)
    : config_(checked(settings, where)), random_(where.seed, "random_blocks") {}

void random_blocks::begin(byte_count smallest_disk) {
  const byte_count span = config_.span.value == 0 ? smallest_disk : config_.span;
  places_ = std::max<std::uint64_t>(span.value / config_.size.value, 1);
}

bool random_blocks::next(timed_block_request& into) {
  if (made_ == config_.count) return false;
  if (random_.below(100) >= config_.sequential_percent) {
    unit_ = random_.below(config_.units);
    place_ = random_.below(places_);
  }
  const bool is_read = random_.below(100) < config_.read_percent;
  into = {time_,
          unit_,
          {is_read ? block_command::read : block_command::write, place_ * config_.size.value,
           static_cast<std::uint32_t>(config_.size.value)}};
  place_ = (place_ + 1) % places_;
  const double pause = -std::log(1.0 - static_cast<double>(random_.fraction()));
  time_ += sim_time{std::llround(pause * static_cast<double>(config_.interval.count()))};
  if (time_ > longest_run) run_too_long();
  ++made_;
  return true;
}

}  // namespace linkwave
