// Writes FST, by feeding a VCD to GTKWave's converter as the run goes.
#pragma once

#include "cli/host/external_program.hpp"
#include "waves/vcd_writer.hpp"

namespace linkwave {

/// Throws program_error without the converter, and std::system_error if the file is cut short.
class fst_writer final : public vcd_writer {
 public:
  fst_writer(const std::string& file, const signal_list& signals);

  void close() override;

 private:
  fst_writer(std::string file, const signal_list& signals, std::unique_ptr<fed_program> converter);

  void flush(std::size_t wanted) override;
  template <class Step>
  void convert(Step step) const;

  std::string file_;
  std::unique_ptr<fed_program> converter_;
};

}  // namespace linkwave
