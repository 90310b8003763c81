#include "workloads/capture/replay_order.hpp"

#include <algorithm>
#include <optional>

namespace linkwave::capture {
namespace {

/// A machine whose size is a power of two keeps it at the node that waits.
std::uint64_t semaphore_between(stream_point source, stream_point waiter) {
  return std::uint64_t{source.processor} * most_processors + waiter.processor;
}

}  // namespace

bool replay_order::known_points::learn(stream_point waiter, stream_point source) {
  if (waiter.processor == source.processor) return false;
  std::uint64_t& latest = sequences_[semaphore_between(source, waiter)];
  if (source.sequence <= latest) return false;
  latest = source.sequence;
  return true;
}

stream_point replay_order::point(std::uint32_t processor, std::uint64_t operations_before) {
  return {operations_before, ++sequence_ & 0xffff'ffff'ffffU, processor & 0xffffU};
}

std::uint32_t replay_order::number_of(std::uint64_t mutex) {
  const auto [found, is_new] = numbers_.emplace(mutex, mutexes_.size());
  if (is_new) mutexes_.emplace_back();
  return found->second;
}

void replay_order::depend(stream_point waiter, stream_point source) {
  if (known_.learn(waiter, source)) steps_.push_back({waiter, source, 0, operation_kind::wait});
}

void replay_order::lock(stream_point at, std::uint64_t mutex) {
  steps_.push_back({at, {}, number_of(mutex), operation_kind::lock});
}

void replay_order::unlock(stream_point at, std::uint64_t mutex) {
  steps_.push_back({at, {}, number_of(mutex), operation_kind::unlock});
}

void replay_order::keep_order(std::uint64_t mutex) {
  const std::uint32_t number = number_of(mutex);
  mutexes_[number].needs_order = true;
}

void replay_order::barrier(stream_point at) {
  steps_.push_back({at, {}, 0, operation_kind::barrier});
}

std::vector<std::set<std::uint32_t>> replay_order::survey_sections() {
  // It is enough to look at the newest mutex that a processor holds: the nesting leads from each
  // of the others to that one.
  std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> held_by;
  std::vector<std::set<std::uint32_t>> outer(mutexes_.size());
  for (const step& next : steps_) {
    std::vector<std::uint32_t>& held = held_by[next.at.processor];
    if (next.kind == operation_kind::unlock) {
      if (std::erase(held, next.mutex) == 0) mutexes_[next.mutex].needs_order = true;
    } else if (next.kind == operation_kind::lock) {
      if (!held.empty()) outer[next.mutex].insert(held.back());
      held.push_back(next.mutex);
    } else if (!held.empty()) {
      mutexes_[held.back()].needs_order = true;
    }
  }
  for (const auto& [processor, never_released] : held_by) {
    for (const std::uint32_t mutex : never_released) mutexes_[mutex].needs_order = true;
  }
  return outer;
}

void replay_order::find_free_mutexes() {
  const std::vector<std::set<std::uint32_t>> outer = survey_sections();
  std::vector<std::size_t> doubtful_inner(mutexes_.size());
  for (const auto& all_around : outer) {
    for (const std::uint32_t around : all_around) ++doubtful_inner[around];
  }
  std::vector<std::uint32_t> cleared;
  for (std::uint32_t mutex = 0; mutex < mutexes_.size(); ++mutex) {
    if (doubtful_inner[mutex] == 0) cleared.push_back(mutex);
  }
  while (!cleared.empty()) {
    const std::uint32_t mutex = cleared.back();
    cleared.pop_back();
    if (mutexes_[mutex].needs_order) continue;
    mutexes_[mutex].is_free = true;
    for (const std::uint32_t around : outer[mutex]) {
      if (--doubtful_inner[around] == 0) cleared.push_back(around);
    }
  }
}

std::vector<std::vector<placed_operation>> replay_order::finish(std::uint32_t processors,
                                                                bool keeps_all_orders) {
  if (!keeps_all_orders) find_free_mutexes();
  std::vector<std::vector<placed_operation>> streams(processors);
  const auto place = [&](stream_point at, operation_kind kind, std::uint64_t number) {
    streams[at.processor].push_back({at, {.value = number, .kind = kind}});
  };
  // A pair's posts must come in the order of its waits, so a wait for an older point is dropped.
  known_points known;
  const auto connect = [&](stream_point waiter, stream_point source) {
    if (!known.learn(waiter, source)) return;
    place(source, operation_kind::post, semaphore_between(source, waiter));
    place(waiter, operation_kind::wait, semaphore_between(source, waiter));
  };
  std::vector<std::optional<stream_point>> released(mutexes_.size());
  for (; !steps_.empty(); steps_.pop_front()) {
    const step& next = steps_.front();
    if (next.kind == operation_kind::wait) {
      connect(next.at, next.source);
    } else if (next.kind == operation_kind::barrier || mutexes_[next.mutex].is_free) {
      place(next.at, next.kind, next.mutex);
    } else if (next.kind == operation_kind::unlock) {
      released[next.mutex] = next.at;
    } else if (released[next.mutex]) {
      connect(next.at, *released[next.mutex]);
    }
  }
  for (auto& stream : streams) {
    std::ranges::stable_sort(
        stream, {}, [](const placed_operation& each) -> std::uint64_t { return each.at.sequence; });
  }
  return streams;
}

std::size_t replay_order::free_mutexes() const {
  return std::ranges::count_if(mutexes_, &mutex_facts::is_free);
}

}  // namespace linkwave::capture
