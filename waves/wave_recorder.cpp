#include "waves/wave_recorder.hpp"

#include <algorithm>
#include <utility>

namespace linkwave {
namespace {

constexpr std::size_t usual_backlog = 4096;
constexpr std::uint64_t legible_changes = 100;

}  // namespace

wave_recorder::wave_recorder(const signal_list& signals, time_window window,
                             std::function<sim_time()> clock)
    : window_(window), clock_(std::move(clock)), write_at_size_(usual_backlog) {
  for (const wave_signal& signal : signals) {
    probe& source = *signal.source;
    source.attach(*this, static_cast<std::uint32_t>(signals_.size()));
    if (source.about->unreported_from) late_reporters_.push_back(&source);
    const bool floats =
        source.about->style == probe_style::address || source.about->style == probe_style::number;
    signals_.push_back({.value = {0, !floats}, .rests_driven = !floats});
  }
}

void wave_recorder::record(const probe_change& change) {
  if (change.time > window_.to || cut_at_) return;
  pending_.push(change);
  if (pending_.size() >= write_at_size_) write_what_is_settled();
}

void wave_recorder::write_what_is_settled() {
  sim_time settled = clock_();
  for (const probe* late : late_reporters_)
    settled = std::min(settled, late->about->unreported_from());
  write_before(settled);
  write_at_size_ = std::max(usual_backlog, 2 * pending_.size());
}

void wave_recorder::write_before(sim_time limit) {
  const std::span<const probe_change> settled = pending_.take_before(limit);
  const auto is_full = [](const output& each) { return each.writer->bytes_written() > each.limit; };
  for (auto next = settled.begin(); next != settled.end();) {
    const sim_time time = next->time;
    if (!written_until_ && time > window_.from) begin_window();
    for (; next != settled.end() && next->time == time; ++next) apply(*next);
    write_instant(time);
    if (written_until_ && std::ranges::any_of(outputs_, is_full)) {
      cut_at_ = window_.to = time;
      return;
    }
  }
}

[[gnu::always_inline]] inline void wave_recorder::apply(const probe_change& change) {
  signal_state& signal = signals_[change.signal];
  if (change.kind == change_kind::set) {
    signal.value = {change.value, true};
    signal.set_at = change.time;
  } else if (change.kind == change_kind::add) {
    signal.value = {signal.value.number + change.value, true};
  } else if (signal.set_at != change.time) {
    signal.value = {0, signal.rests_driven};
  }
  if (!std::exchange(signal.changed, true)) changed_.push_back(change.signal);
}

[[gnu::always_inline]] inline void wave_recorder::write_instant(sim_time time) {
  for (const std::uint32_t index : changed_) {
    signal_state& signal = signals_[index];
    signal.changed = false;
    const signal_value value{signal.value.number, signal.value.is_driven};
    if (!written_until_ || value == signal.written) continue;
    const bool advances = std::exchange(*written_until_, time) != time;
    signal.written = value;
    for (const output& each : outputs_) {
      if (advances) each.writer->advance(time);
      each.writer->change(index, value);
    }
    if (++signal.changes == legible_changes) crowded_at_ = std::min(crowded_at_, time);
  }
  changed_.clear();
}

void wave_recorder::begin_window() {
  written_until_ = window_.from;
  std::vector<signal_value> values;
  values.reserve(signals_.size());
  for (signal_state& each : signals_) values.push_back(each.written = each.value);
  for (const output& each : outputs_) each.writer->begin(window_.from, values);
}

void wave_recorder::finish(sim_time end) {
  write_before(std::min(end, window_.to) + sim_time{1});
  end = std::min(end, window_.to);
  crowded_at_ = std::min(crowded_at_, end);
  if (!written_until_) begin_window();
  for (const output& each : outputs_) {
    if (end > written_until_) each.writer->advance(end);
    each.writer->close();
  }
}

}  // namespace linkwave
