#include "workloads/traces/simgrid_trace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "models/core/errors.hpp"
#include "models/core/file_content.hpp"
#include "workloads/traces/headings.hpp"
#include "workloads/traces/simgrid_replay.hpp"

namespace linkwave {
namespace {

double parse_argument(std::string_view word) {
  double value = 0;
  const auto [stop, error] = std::from_chars(word.begin(), word.end(), value);
  if (error != std::errc{} || stop != word.end() || !std::isfinite(value)) {
    throw value_error(quote(word) + " is not a number" + comma_advice(word));
  }
  return value;
}

[[gnu::always_inline]] inline mpi_action action_field(field_scanner& fields) {
  // Most lines are one of these.
  if (fields.skip_word("compute")) return mpi_action::compute;
  if (fields.skip_word("isend")) return mpi_action::isend;
  if (fields.skip_word("irecv")) return mpi_action::irecv;
  if (fields.skip_word("waitall")) return mpi_action::waitall;
  return parse_action(fields.word());
}

[[noreturn]] void refuse_action(const std::string& place, const value_error& error) {
  throw input_error(place, std::string("as simgrid, ") + error.what());
}

}  // namespace

void simgrid_trace::load(line_reader& lines) {
  const auto members = read_index(lines);
  if (!members) return load_actions(lines);
  for (const std::string& path : *members) {
    line_reader member(path);
    if (const auto headings = take_headings(member)) headings->check(trace_format::simgrid);
    load_actions(member);
  }
}

[[gnu::flatten]] void simgrid_trace::load_actions(line_reader& lines) {
  files_.push_back(lines.name());
  latest_rank_.reset();
  try {
    lines.scan([&](field_scanner& fields) {
      load_action(fields, lines.number());
      return true;
    });
  } catch (const value_error& error) {
    refuse_action(lines.position(), error);
  }
  if (!latest_rank_) throw input_error(lines.name(), "the trace has no actions");
}

void simgrid_trace::start_lines_of(std::uint64_t rank) {
  if (rank >= processors_) {
    throw value_error(
        fmt::format("there is no rank {}: the machine has {} processors, numbered "
                    "from 0; give it more nodes",
                    rank, processors_));
  }
  if (rank >= ranks_.size()) ranks_.resize(rank + 1);
  auto& own = ranks_[rank];
  if (!own) {
    own = std::make_unique<rank_trace>(spill_, files_.size() - 1);
  }
  if (own->file != files_.size() - 1) {
    throw value_error(
        fmt::format("rank {} already has its actions in {}", rank, files_[own->file]));
  }
  latest_rank_ = rank;
}

void simgrid_trace::load_action(field_scanner& text, std::uint64_t number) {
  field_scanner fields = text;  // A local stays in a register.
  const std::uint64_t rank = fields.number<10>("rank");
  if (rank != latest_rank_) start_lines_of(rank);
  rank_trace& own = *ranks_[rank];
  const mpi_action action = action_field(fields);
  if (action == mpi_action::init) own.default_type_bytes = fields.done() ? 1 : sizeof(double);
  arguments_.clear();
  for (std::size_t left = most_arguments(action); left > 0 && !fields.done(); --left) {
    double value = 0;
    if (!fields.take_short_number(value)) value = parse_argument(fields.word());
    arguments_.push_back(value);
  }
  text = fields;
  const simgrid_line line{static_cast<std::uint32_t>(rank), action, arguments_,
                          own.default_type_bytes};
  habits_.observe(line.rank, action, arguments_);

  const bool is_late = line.needs_whole_trace();
  own.actions.put(static_cast<std::uint64_t>(action) << 1U | (is_late ? 1U : 0U));
  own.actions.put(number - std::exchange(own.line, number));
  if (is_late) {
    put_off(line, number);
  } else {
    decode(line, processors_, own.actions);
  }
  own.actions.end_record();
}

[[gnu::always_inline]] inline void simgrid_trace::decode(const simgrid_line& line,
                                                         std::uint32_t ranks, number_spool& out) {
  simgrid_decoder decoder(line, ranks, habits_, out);
  decoder.decode();
  if (decoder.ranks_needed() > ranks_needed_ || decoder.lost_a_size())
    note_findings(decoder, line.rank);
}

void simgrid_trace::note_findings(const simgrid_decoder& decoder, std::uint32_t rank) {
  if (decoder.ranks_needed() > ranks_needed_) {
    ranks_needed_ = decoder.ranks_needed();
    needed_at_ = position_of(*ranks_[rank]);
  }
  if (decoder.lost_a_size() && !std::exchange(warned_, true)) {
    fmt::print(stderr,
               "linkwave: {}: warning: the trace does not record the size of a derived "
               "datatype, so such messages are sent empty\n",
               position_of(*ranks_[rank]));
  }
}

void simgrid_trace::put_off(const simgrid_line& line, std::uint64_t number) {
  put_off_.put(line.rank);
  put_off_.put(static_cast<std::uint64_t>(line.action));
  put_off_.put(line.default_type_bytes);
  put_off_.put(number);
  put_off_.put(line.arguments.size());
  for (const double each : line.arguments) put_off_.put(packed(each));
  put_off_.end_record();
}

void simgrid_trace::decode_what_was_put_off() {
  while (put_off_.next_record()) {
    simgrid_line line{static_cast<std::uint32_t>(put_off_.take()),
                      static_cast<mpi_action>(put_off_.take()),
                      {},
                      put_off_.take()};
    rank_trace& own = *ranks_[line.rank];
    own.line = put_off_.take();
    arguments_.resize(put_off_.take());
    for (double& each : arguments_) each = unpacked(put_off_.take());
    line.arguments = arguments_;
    try {
      decode(line, ranks(), own.late_numbers);
    } catch (const value_error& error) {
      refuse_action(position_of(own), error);
    }
    own.late_numbers.end_record();
  }
}

void simgrid_trace::finish_loading() {
  if (const auto gap = std::find(ranks_.begin(), ranks_.end(), nullptr); gap != ranks_.end()) {
    throw input_error(files_.back(),
                      fmt::format("the trace has a rank {}, and no actions for rank {}",
                                  ranks_.size() - 1, gap - ranks_.begin()));
  }
  if (ranks_needed_ > ranks_.size()) {
    throw input_error(needed_at_, fmt::format("the trace has no rank {}: its last is {}",
                                              ranks_needed_ - 1, ranks_.size() - 1));
  }
  use_ranks(static_cast<std::uint32_t>(ranks_.size()));
  decode_what_was_put_off();
}

std::string simgrid_trace::position_of(const rank_trace& own) const {
  return fmt::format("{}:{}", files_[own.file], own.line);
}

[[gnu::flatten]] void simgrid_trace::run(mpi::communicator& self) {
  rank_trace& own = *ranks_[self.rank()];
  own.line = 0;
  self.position = [this, &own] { return position_of(own); };
  simgrid_replay replay(self, layout().participants);
  while (own.actions.next_record()) {
    const std::uint64_t head = own.actions.take();
    own.line += own.actions.take();
    const bool is_late = (head & 1U) != 0 && own.late_numbers.next_record();
    replay.perform(static_cast<mpi_action>(head >> 1U), is_late ? own.late_numbers : own.actions);
  }
  replay.wait_for_all();
}

std::optional<double> simgrid_trace::progress() const {
  const number_spool& last = ranks_.back()->actions;
  return static_cast<double>(last.taken()) / static_cast<double>(last.records());
}

}  // namespace linkwave
