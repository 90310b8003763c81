// SimGrid traces as a workload: an index, one file with every rank, or a file for each. They are
// read to the end before the run, because a collective needs to know how many ranks there are.
#pragma once

#include "workloads/software/mpi/message_program.hpp"
#include "workloads/traces/line_reader.hpp"
#include "workloads/traces/number_spool.hpp"
#include "workloads/traces/simgrid_habits.hpp"

namespace linkwave {

class simgrid_trace : public mpi::message_program {
 public:
  explicit simgrid_trace(std::uint32_t processors) : processors_(processors) {}

  /// These throw input_error.
  void load(line_reader& lines);
  void finish_loading();

  void run(mpi::communicator& self) override;
  std::optional<double> progress() const override;

 private:
  struct rank_trace {
    number_spool actions;
    std::size_t file;
    std::uint64_t line = 0;
  };

  void load_actions(line_reader& lines);
  void load_action(std::string_view line, std::uint64_t number);

  std::uint32_t processors_;
  spill_file spill_;
  std::vector<std::string> files_;
  std::vector<std::unique_ptr<rank_trace>> ranks_;
  std::vector<double> arguments_;
  simgrid_habits habits_;
};

}  // namespace linkwave
