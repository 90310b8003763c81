// The stack of a fiber that runs a workload's code. Its users link Boost.Context.
#pragma once

#include <boost/context/protected_fixedsize_stack.hpp>

namespace linkwave {

class fiber_stack : public boost::context::protected_fixedsize_stack {
 public:
  fiber_stack() : basic_protected_fixedsize_stack(std::size_t{256} * 1024) {}

  /// Stacks are page-aligned, so the few frames that each uses would share cache sets.
  boost::context::stack_context allocate() {
    static std::size_t made = 0;
    const std::size_t stagger = made++ * 5 % 16 * 256;
    boost::context::stack_context fresh = basic_protected_fixedsize_stack::allocate();
    fresh.sp = static_cast<char*>(fresh.sp) - stagger;
    fresh.size -= stagger;
    return fresh;
  }
};

}  // namespace linkwave
