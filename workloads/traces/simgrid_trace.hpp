// SimGrid traces as a workload: an index, one file with every rank, or a file for each. They are
// read and checked to the end before the run, because a collective needs the number of ranks.
#pragma once

#include "workloads/software/mpi/message_program.hpp"
#include "workloads/traces/field_scanner.hpp"
#include "workloads/traces/line_reader.hpp"
#include "workloads/traces/simgrid_decoder.hpp"

namespace linkwave {

class simgrid_trace : public mpi::message_program {
 public:
  explicit simgrid_trace(std::uint32_t processors) : processors_(processors) {}

  /// These throw input_error.
  void load(line_reader& lines);
  void finish_loading();

  /// Those that hold actions.
  const std::vector<std::string>& files() const { return files_; }

  void run(mpi::communicator& self) override;
  std::optional<double> progress() const override;

 private:
  struct rank_trace {
    rank_trace(spill_file& spill, std::size_t its_file)
        : actions(spill), late_numbers(spill), file(its_file) {}

    number_spool actions;
    /// The numbers of the actions that were decoded only once the whole trace was known.
    number_spool late_numbers;
    std::size_t file;
    std::uint64_t line = 0;
    std::uint64_t default_type_bytes = 1;
  };

  void load_actions(line_reader& lines);
  void load_action(field_scanner& text, std::uint64_t number);
  void start_lines_of(std::uint64_t rank);
  void decode(const simgrid_line& line, std::uint32_t ranks, number_spool& out);
  void note_findings(const simgrid_decoder& decoder, std::uint32_t rank);
  void put_off(const simgrid_line& line, std::uint64_t number);
  void decode_what_was_put_off();
  std::string position_of(const rank_trace& own) const;

  std::uint32_t processors_;
  spill_file spill_;
  number_spool put_off_{spill_};
  std::vector<std::string> files_;
  std::vector<std::unique_ptr<rank_trace>> ranks_;
  std::optional<std::uint64_t> latest_rank_;  // of this file
  std::vector<double> arguments_;
  simgrid_habits habits_;
  /// By the peers and roots so far, and where the highest of them is first named.
  std::uint32_t ranks_needed_ = 0;
  std::string needed_at_;
  bool warned_ = false;
};

}  // namespace linkwave
