// Shared numbers that are floats or doubles, as a parameter says. Registers hold doubles either
// way, and a float is rounded when it is stored.
#pragma once

#include "workloads/apps/program.hpp"

namespace linkwave {

enum class real_type : std::uint8_t { float32, float64 };

inline void declare_precision(parameter_list& parameters, real_type& field) {
  parameters.add("precision", field, {"float", "double"}, "The type of the matrix's elements");
}

class real_numbers {
 public:
  real_numbers(program& owner, real_type type, std::size_t count)
      : wide_(type == real_type::float64),
        floats_(owner.shared_array<float>(wide_ ? 0 : count)),
        doubles_(owner.shared_array<double>(wide_ ? count : 0)) {}

  double load(program_thread& self, std::size_t index) const {
    return wide_ ? self.load(doubles_, index) : self.load(floats_, index);
  }

  void store(program_thread& self, std::size_t index, double value) {
    if (wide_) return self.store(doubles_, index, value);
    self.store(floats_, index, static_cast<float>(value));
  }

  /// Takes `factor` times `count` numbers at `source` from those at `target`: elimination's step.
  void subtract_multiple(program_thread& self, std::size_t target, std::size_t source,
                         std::size_t count, double factor) {
    for (std::size_t i = 0; i < count; ++i) {
      const double above = load(self, source + i);
      const double own = load(self, target + i);
      self.compute(cost::multiply + cost::add + loop_instructions);
      store(self, target + i, own - factor * above);
    }
  }

  /// These two are not simulated.
  double get(std::size_t index) const {
    return wide_ ? doubles_.values[index] : floats_.values[index];
  }
  void set(std::size_t index, double value) {
    if (wide_) {
      doubles_.values[index] = value;
    } else {
      floats_.values[index] = static_cast<float>(value);
    }
  }

 private:
  bool wide_;
  simulated_array<float> floats_;
  simulated_array<double> doubles_;
};

}  // namespace linkwave
