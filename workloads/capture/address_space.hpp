// The addresses of a recorded program, as its trace has them.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <unordered_map>

#include "workloads/traces/trace_sink.hpp"

namespace linkwave::capture {

/// Statics, the heap and the stacks keep their addresses. What the system maps, such as libraries
/// and files, moves from run to run, so its pages are numbered in the order of their first use.
class address_space {
 public:
  std::uint64_t translate(std::uint64_t address, std::uint32_t thread);

  /// A stack is private, but for the lines that another thread has used. Thread n runs on processor
  /// n mod `processors`.
  void put_private_ranges(trace_sink& sink, std::uint32_t processors) const;

 private:
  std::unordered_map<std::uint64_t, std::uint64_t> mapped_pages_;
  std::map<std::uint64_t, std::set<std::uint64_t>> shared_lines_;  // by the stack's thread
  std::uint64_t stacks_ = 0;
};

}  // namespace linkwave::capture
