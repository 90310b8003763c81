#include "workloads/software/cluster/coroutine.hpp"

#include <memory>
#include <vector>

#include "models/core/errors.hpp"
#include "models/parts/fiber_stack.hpp"

namespace linkwave::cluster {
namespace {

using boost::context::stack_context;

/// Each takes two of the 65,530 mappings that Linux allows.
constexpr std::size_t most_stacks = 30'000;

std::vector<stack_context>& spare_stacks() {
  static std::vector<stack_context> spare;
  return spare;
}

stack_context take_stack() {
  static std::size_t made = 0;
  if (spare_stacks().empty()) {
    if (made == most_stacks)
      throw limit_error("the cluster has more than 30,000 processes at once");
    ++made;
    return fiber_stack().allocate();
  }
  const stack_context reused = spare_stacks().back();
  spare_stacks().pop_back();
  return reused;
}

struct lent_stack {
  stack_context stack;
  stack_context allocate() const { return stack; }
  void deallocate(stack_context& /*stack*/) const {}
};

}  // namespace

coroutine::coroutine(std::function<void()> body)
    : stack_(take_stack()),
      body_(std::allocator_arg, lent_stack{stack_},
            [this, body = std::move(body)](boost::context::fiber&& caller) {
              caller_ = std::move(caller);
              try {
                body();
              } catch (const std::exception&) {
                failure_ = std::current_exception();
              }
              return std::move(caller_);
            }) {}

coroutine::~coroutine() {
  std::construct_at(&body_);
  spare_stacks().push_back(stack_);
}

}  // namespace linkwave::cluster
