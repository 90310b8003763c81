#include "workloads/capture/address_space.hpp"

#include <algorithm>

#include "workloads/capture/event.hpp"

namespace linkwave::capture {
namespace {

constexpr std::uint64_t page_bytes = 4096;
constexpr std::uint64_t line_bytes = 64;
constexpr std::uint64_t end_of_stacks = first_stack + most_threads * stack_span;

}  // namespace

std::uint64_t address_space::translate(std::uint64_t address, std::uint32_t thread) {
  if (address < first_stack) return address;
  if (address >= end_of_stacks) {
    const auto page = mapped_pages_.try_emplace(address / page_bytes, mapped_pages_.size()).first;
    return end_of_stacks + page->second * page_bytes + address % page_bytes;
  }
  const std::uint64_t owner = (address - first_stack) / stack_span;
  stacks_ = std::max(stacks_, owner + 1);
  if (owner != thread) shared_lines_[owner].insert(address - address % line_bytes);
  return address;
}

void address_space::put_private_ranges(trace_sink& sink, std::uint32_t processors) const {
  for (std::uint32_t owner = 0; owner < stacks_; ++owner) {
    std::uint64_t first = first_stack + owner * stack_span;
    const std::uint64_t end = first + stack_span;
    const auto put_up_to = [&](std::uint64_t limit) {
      if (limit > first) sink.put_private(owner % processors, {first, limit - first});
      first = limit + line_bytes;
    };
    if (const auto shared = shared_lines_.find(owner); shared != shared_lines_.end()) {
      std::ranges::for_each(shared->second, put_up_to);
    }
    put_up_to(end);
  }
}

}  // namespace linkwave::capture
