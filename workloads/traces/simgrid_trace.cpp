#include "workloads/traces/simgrid_trace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "models/core/errors.hpp"
#include "workloads/traces/field_scanner.hpp"
#include "workloads/traces/simgrid_replay.hpp"

namespace linkwave {
namespace {

double parse_argument(std::string_view word) {
  std::int32_t whole = 0;
  if (const auto [stop, error] = std::from_chars(word.begin(), word.end(), whole);
      error == std::errc{} && stop == word.end()) {
    return whole;
  }
  double value = 0;
  const auto [stop, error] = std::from_chars(word.begin(), word.end(), value);
  if (error != std::errc{} || stop != word.end() || !std::isfinite(value)) {
    throw value_error(quote(word) + " is not a number");
  }
  return value;
}

// With its bytes reversed, a round number's zero bits lead, and the spool drops them.
std::uint64_t packed(double value) {
  return __builtin_bswap64(std::bit_cast<std::uint64_t>(value));
}
double unpacked(std::uint64_t bits) { return std::bit_cast<double>(__builtin_bswap64(bits)); }

}  // namespace

void simgrid_trace::load(line_reader& lines) {
  const auto members = read_index(lines);
  if (!members) return load_actions(lines);
  for (const std::string& path : *members) {
    // An index may name one shared file for every rank.
    if (std::ranges::count(files_, path) > 0) continue;
    line_reader member(path);
    load_actions(member);
  }
}

void simgrid_trace::load_actions(line_reader& lines) {
  files_.push_back(lines.name());
  bool empty = true;
  try {
    for (std::string_view line; lines.next(line);) {
      if (field_scanner(line).done()) continue;
      load_action(line, lines.number());
      empty = false;
    }
  } catch (const value_error& error) {
    throw input_error(lines.position(), std::string("as simgrid, ") + error.what());
  }
  if (empty) throw input_error(lines.name(), "the trace has no actions");
}

void simgrid_trace::finish_loading() {
  if (const auto gap = std::find(ranks_.begin(), ranks_.end(), nullptr); gap != ranks_.end()) {
    throw input_error(files_.back(),
                      fmt::format("the trace has a rank {}, and no actions for rank {}",
                                  ranks_.size() - 1, gap - ranks_.begin()));
  }
  use_ranks(static_cast<std::uint32_t>(ranks_.size()));
}

void simgrid_trace::load_action(std::string_view line, std::uint64_t number) {
  field_scanner fields(line);
  const std::uint64_t rank = fields.number<10>("rank");
  if (rank >= processors_) {
    throw value_error(
        fmt::format("there is no rank {}: the machine has {} processors, numbered "
                    "from 0; give it more nodes",
                    rank, processors_));
  }
  const mpi_action action = parse_action(fields.word());
  arguments_.clear();
  if (action == mpi_action::init && !fields.done()) arguments_.push_back(1);
  while (arguments_.size() < most_arguments(action) && !fields.done())
    arguments_.push_back(parse_argument(fields.word()));

  habits_.observe(static_cast<std::uint32_t>(rank), action, arguments_);

  ranks_.resize(std::max<std::size_t>(ranks_.size(), rank + 1));
  auto& own = ranks_[rank];
  if (!own) own = std::make_unique<rank_trace>(rank_trace{number_spool(spill_), files_.size() - 1});
  if (own->file != files_.size() - 1) {
    throw value_error(
        fmt::format("rank {} already has its actions in {}", rank, files_[own->file]));
  }
  own->actions.put(static_cast<std::uint64_t>(action));
  own->actions.put(number - std::exchange(own->line, number));
  own->actions.put(arguments_.size());
  for (const double each : arguments_) own->actions.put(packed(each));
  own->actions.end_record();
}

void simgrid_trace::run(mpi::communicator& self) {
  rank_trace* own = ranks_[self.rank()].get();
  own->line = 0;
  self.position = [this, own] { return fmt::format("{}:{}", files_[own->file], own->line); };
  simgrid_replay replay(self, layout().participants, habits_);
  std::vector<double> arguments;
  while (own->actions.next_record()) {
    const auto action = static_cast<mpi_action>(own->actions.take());
    own->line += own->actions.take();
    arguments.resize(own->actions.take());
    for (double& each : arguments) each = unpacked(own->actions.take());
    replay.perform(action, arguments);
  }
  replay.perform(mpi_action::waitall, {});
}

std::optional<double> simgrid_trace::progress() const {
  const number_spool& last = ranks_.back()->actions;
  return static_cast<double>(last.taken()) / static_cast<double>(last.records());
}

}  // namespace linkwave
