#include "workloads/apps/program.hpp"

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>
#include <utility>

#include "models/parts/fiber_stack.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t array_alignment = 256;

}  // namespace

void require_close(std::string_view what, std::size_t index, double found, double expected,
                   double tolerance) {
  if (std::abs(found - expected) <= tolerance) return;
  throw std::runtime_error(fmt::format("{} {} is {}, not {}", what, index, found, expected));
}

program_thread::program_thread(program& owner, std::uint32_t rank, std::uint32_t ranks)
    : rank_(rank),
      ranks_(ranks),
      body_(std::allocator_arg, fiber_stack(), [this, &owner](boost::context::fiber&& caller) {
        processor_ = std::move(caller);
        try {
          owner.run(*this);
        } catch (const std::exception&) {
          failure_ = std::current_exception();
        }
        return std::move(processor_);
      }) {}

void program_thread::barrier() { interact(operation_kind::barrier, 0); }
void program_thread::lock(std::uint64_t number) { interact(operation_kind::lock, number); }
void program_thread::unlock(std::uint64_t number) { interact(operation_kind::unlock, number); }

void program_thread::interact(operation_kind kind, std::uint64_t number) {
  emit(kind, number, 0);
  ++interactions_;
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
  return "the program's synchronization call " + std::to_string(interactions_);
}

program::program(const site& where) {
  job_.needs = requirement::shared_memory;
  for (std::uint32_t rank = 0; rank < where.processors; ++rank) {
    job_.participants.push_back(rank);
    threads_.emplace_back(*this, rank, where.processors);
  }
}

std::uint64_t program::new_locks(std::uint64_t count) {
  return std::exchange(next_lock_, next_lock_ + count);
}

std::uint64_t program::reserve(std::uint64_t size) {
  return std::exchange(next_address_,
                       next_address_ + divide_up(size, array_alignment) * array_alignment);
}

}  // namespace linkwave
