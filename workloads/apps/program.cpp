#include "workloads/apps/program.hpp"

#include <boost/context/protected_fixedsize_stack.hpp>
#include <utility>

namespace linkwave {
namespace {

constexpr std::size_t stack_bytes = std::size_t{256} * 1024;
constexpr std::uint64_t array_alignment = 256;

}  // namespace

program_thread::program_thread(program& owner, std::uint32_t rank, std::uint32_t ranks)
    : rank_(rank),
      ranks_(ranks),
      body_(std::allocator_arg, boost::context::protected_fixedsize_stack(stack_bytes),
            [this, &owner](boost::context::fiber&& caller) {
              processor_ = std::move(caller);
              try {
                owner.run(*this);
              } catch (const std::exception&) {
                failure_ = std::current_exception();
              }
              return std::move(processor_);
            }) {}

void program_thread::barrier() {
  ++barriers_;
  emit(operation_kind::barrier, 0, 0);
  yield();
}

void program_thread::yield() { processor_ = std::move(processor_).resume(); }

std::span<const operation> program_thread::next_batch() {
  free_ = batch_.data();
  if (body_) body_ = std::move(body_).resume();
  if (failure_) std::rethrow_exception(failure_);
  return {batch_.data(), free_};
}

std::string program_thread::position() const {
  return "the program's barrier call " + std::to_string(barriers_);
}

program::program(const site& where) {
  job_.needs = requirement::shared_memory;
  for (std::uint32_t rank = 0; rank < where.processors; ++rank) {
    job_.participants.push_back(rank);
    threads_.emplace_back(*this, rank, where.processors);
  }
}

std::uint64_t program::reserve(std::uint64_t size) {
  return std::exchange(next_address_,
                       next_address_ + divide_up(size, array_alignment) * array_alignment);
}

}  // namespace linkwave
