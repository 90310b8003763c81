#include "models/ethernet/frame_switch.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace linkwave::ethernet {

void frame_switch::config::declare(parameter_list& parameters) {
  cable_settings::declare(parameters);
  parameters.add("queue", queue, kibibytes(10), mebibytes(1024),
                 "What an output holds, counting preambles and gaps");
  parameters.add("forward_time", forward_time, "From a frame's last bit to its output's queue");
}

frame_switch::output_view::output_view(instruments& owner, const std::string& name)
    : busy(owner, name + ".utilization", "Time that frames take on the output, with preambles"),
      source(owner, name + ".source", probe_style::number, "The source of the frame on the output",
             probe_view::shown) {
  busy.about->headline = "network_utilization";
}

frame_switch::frame_switch(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : medium(name, where),
      config_(checked(settings, where)),
      gap_(transfer_time(gap_bits, config_.rate)),
      queue_time_(transfer_time(8 * config_.queue.value, config_.rate)) {
  dropped_.about->headline = "dropped_frames";
  for (std::uint32_t index = 0; index < port_count(); ++index) {
    outputs_.push_back(std::make_unique<output_view>(*this, fmt::format("port[{}]", index)));
  }
}

sim_time frame_switch::duration_of(const frame& each) {
  if (each.bytes >= durations_.size()) durations_.resize(each.bytes + 1);
  sim_time& known = durations_[each.bytes];
  if (known == sim_time::zero()) known = transfer_time(each.bits_on_wire(), config_.rate);
  return known;
}

[[gnu::flatten]] void frame_switch::send(std::uint32_t from, frame&& outgoing) {
  const sim_time end = std::max(kernel_time(), lines_[from].free_at) + duration_of(outgoing);
  lines_[from].free_at = end + gap_;
  put_on(from, end + config_.latency + config_.forward_time, std::move(outgoing));
  due_.set(next_.time());
}

void frame_switch::flush(std::uint32_t station) {
  const sim_time sent_by = kernel_time() + config_.latency + config_.forward_time;
  for (std::uint32_t line = 0; line < lines_.size(); ++line) {
    if (lines_[line].frames.empty()) continue;
    lines_[line].frames.erase_if([&](const timed_frame& each) {
      return route(each.subject) == station || (line == station && each.time > sent_by);
    });
    note_next(line);
  }
  lines_[station].free_at = kernel_time();
  due_.reset(next_.time());
}

void frame_switch::put_on(std::uint32_t line, sim_time due, frame&& subject) {
  ring_queue<timed_frame>& frames = lines_[line].frames;
  timed_frame& last = frames.push_back();
  last.time = due;
  last.subject = std::move(subject);
  if (frames.size() == 1) next_.set(line, due);
}

void frame_switch::note_next(std::uint32_t line) {
  ring_queue<timed_frame>& frames = lines_[line].frames;
  next_.set(line, frames.empty() ? never : frames.front().time);
}

[[gnu::flatten]] void frame_switch::run_due_events() {
  const std::uint32_t inputs = port_count();
  while (next_.time() == kernel_time()) {
    const std::uint32_t line = next_.index();
    frame due = lines_[line].frames.pop_front().subject;
    note_next(line);
    if (line < inputs) {
      forward(std::move(due));
    } else {
      const sim_time end = kernel_time() - config_.latency;
      outputs_[line - inputs]->busy.add(end - duration_of(due), end);
      deliver(line - inputs, std::move(due));
    }
  }
  due_.reset(next_.time());
}

void frame_switch::forward(frame&& stored) {
  const std::uint32_t to = route(stored);
  if (to == no_port) return;
  const std::uint32_t line = port_count() + to;
  const sim_time start = std::max(kernel_time(), lines_[line].free_at);
  const sim_time end = start + duration_of(stored);
  if (end - kernel_time() > queue_time_) return ++dropped_;
  lines_[line].free_at = end + gap_;
  outputs_[to]->source.pulse(start, end, stored.payload->source);
  put_on(line, end + config_.latency, std::move(stored));
}

}  // namespace linkwave::ethernet
