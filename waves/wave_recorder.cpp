#include "waves/wave_recorder.hpp"

#include <algorithm>
#include <utility>

namespace linkwave {
namespace {

constexpr std::size_t usual_backlog = 16384;
constexpr std::uint64_t legible_changes = 100;

}  // namespace

wave_recorder::wave_recorder(const std::filesystem::path& path, const signal_list& signals,
                             time_window window, std::function<sim_time()> clock)
    : writer_(path, signals),
      window_(window),
      clock_(std::move(clock)),
      write_at_size_(usual_backlog) {
  for (const wave_signal& signal : signals) {
    probe& source = *signal.source;
    source.attach(*this, static_cast<std::uint32_t>(signals_.size()));
    if (source.about->unreported_from) late_reporters_.push_back(&source);
    const bool floats =
        source.about->style == probe_style::address || source.about->style == probe_style::number;
    const signal_value rest = floats ? signal_value{} : 0;
    signals_.push_back({.value = rest, .rest = rest});
  }
}

void wave_recorder::record(const probe_change& change) {
  if (change.time > window_.to) return;
  pending_.push_back(change);
  if (pending_.size() < write_at_size_) return;
  sim_time settled = clock_();
  for (const probe* late : late_reporters_)
    settled = std::min(settled, late->about->unreported_from());
  write_before(settled);
  write_at_size_ = std::max(usual_backlog, 2 * pending_.size());
}

void wave_recorder::write_before(sim_time limit) {
  std::ranges::stable_sort(pending_, {}, &probe_change::time);
  auto next = pending_.begin();
  while (next != pending_.end() && next->time < limit) {
    const sim_time time = next->time;
    if (time > window_.from) begin_window();
    for (; next != pending_.end() && next->time == time; ++next) apply(*next);
    write_instant(time);
  }
  pending_.erase(pending_.begin(), next);
}

void wave_recorder::apply(const probe_change& change) {
  signal_state& signal = signals_[change.signal];
  if (change.kind == change_kind::set) {
    signal.value = change.value;
    signal.set_at = change.time;
  } else if (change.kind == change_kind::add) {
    signal.value = signal.value.value_or(0) + change.value;
  } else if (signal.set_at != change.time) {
    signal.value = signal.rest;
  }
  if (!std::exchange(signal.changed, true)) changed_.push_back(change.signal);
}

void wave_recorder::write_instant(sim_time time) {
  for (const std::uint32_t index : changed_) {
    signal_state& signal = signals_[index];
    signal.changed = false;
    if (!written_until_ || signal.value == signal.written) continue;
    if (std::exchange(*written_until_, time) != time) writer_.advance(time);
    writer_.change(index, signal.written = signal.value);
    if (++signal.changes == legible_changes) crowded_at_ = std::min(crowded_at_, time);
  }
  changed_.clear();
}

void wave_recorder::begin_window() {
  if (written_until_) return;
  written_until_ = window_.from;
  writer_.advance(window_.from);
  writer_.begin_initial_values();
  for (std::uint32_t index = 0; index < signals_.size(); ++index) {
    writer_.change(index, signals_[index].written = signals_[index].value);
  }
  writer_.end_initial_values();
}

void wave_recorder::finish(sim_time end) {
  end = std::min(end, window_.to);
  crowded_at_ = std::min(crowded_at_, end);
  write_before(end + sim_time{1});
  begin_window();
  if (end > written_until_) writer_.advance(end);
  writer_.close();
}

}  // namespace linkwave
