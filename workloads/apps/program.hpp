// Parallel programs as workloads. Each processor runs the program's real code, on real data, in a
// fiber that records its references and instructions. The fiber stops at every barrier until the
// simulated machine has passed it, so the result is right only if the machine synchronizes.
//
// Instruction counts follow one method: a reference for each array element that the loop body
// reads or writes, an instruction for each arithmetic operation in it, and two for each turn of
// the loop. Scalars live in registers, and set-up is not simulated.
#pragma once

#include <array>
#include <boost/context/fiber.hpp>
#include <deque>
#include <exception>
#include <vector>

#include "models/core/site.hpp"
#include "models/protocols/workload.hpp"

namespace linkwave {

/// The increment and the branch.
inline constexpr std::uint64_t loop_instructions = 2;

/// Data that has a simulated address.
template <class Element>
struct simulated_array {
  std::vector<Element> values;
  std::uint64_t base = 0;

  std::uint64_t address_of(std::size_t index) const { return base + index * sizeof(Element); }
};

class program;

/// One processor's view of the machine.
class program_thread : public operation_stream {
 public:
  program_thread(program& owner, std::uint32_t rank, std::uint32_t ranks);

  std::uint32_t rank() const { return rank_; }
  std::uint32_t ranks() const { return ranks_; }

  struct index_range {
    std::size_t begin;
    std::size_t end;
  };

  /// This processor's contiguous share of [begin, end).
  index_range share(std::size_t begin, std::size_t end) const {
    return {begin + (end - begin) * rank_ / ranks_, begin + (end - begin) * (rank_ + 1) / ranks_};
  }

  template <class Element>
  Element load(const simulated_array<Element>& array, std::size_t index) {
    emit(operation_kind::read, array.address_of(index), sizeof(Element));
    return array.values[index];
  }

  template <class Element>
  void store(simulated_array<Element>& array, std::size_t index, Element value) {
    array.values[index] = value;
    emit(operation_kind::write, array.address_of(index), sizeof(Element));
  }

  void compute(std::uint64_t instructions) { emit(operation_kind::compute, instructions, 0); }
  void barrier();

  std::span<const operation> next_batch() override;
  std::string position() const override;

 private:
  void emit(operation_kind kind, std::uint64_t value, std::uint32_t size) {
    if (free_ == batch_.end()) [[unlikely]] {
      yield();
    }
    *free_++ = {value, size, 0, kind};
  }

  void yield();

  std::uint32_t rank_;
  std::uint32_t ranks_;
  std::uint64_t barriers_ = 0;
  std::array<operation, 128> batch_;
  operation* free_ = batch_.data();
  std::exception_ptr failure_;
  boost::context::fiber processor_;
  boost::context::fiber body_;
};

class program : public workload {
 public:
  explicit program(const site& where);

  const job& layout() const override { return job_; }
  operation_stream* stream(std::uint32_t processor) override { return &threads_.at(processor); }
  std::optional<double> progress() const override { return progress_; }

  /// The code of every processor.
  virtual void run(program_thread& self) = 0;

 protected:
  /// Arrays follow one another from address zero, each at a multiple of 256 bytes.
  template <class Element>
  simulated_array<Element> shared_array(std::size_t count) {
    return {std::vector<Element>(count), reserve(count * sizeof(Element))};
  }

  template <class Element>
  simulated_array<Element> private_array(std::uint32_t owner, std::size_t count) {
    auto array = shared_array<Element>(count);
    job_.memory.add_private(owner, array.base, count * sizeof(Element));
    return array;
  }

  void report_progress(double fraction) { progress_ = fraction; }

 private:
  std::uint64_t reserve(std::uint64_t size);

  job job_;
  std::deque<program_thread> threads_;
  std::uint64_t next_address_ = 0;
  double progress_ = 0;
};

}  // namespace linkwave
