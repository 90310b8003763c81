#include "models/memory/write_buffer.hpp"

#include <fmt/core.h>

#include "models/parts/cache_lines.hpp"

namespace linkwave {
namespace {

memory_request request_for(const write_queue::entry& entry) {
  const auto first = static_cast<std::uint32_t>(std::countr_zero(entry.words));
  const auto span = static_cast<std::uint32_t>(std::bit_width(entry.words)) - first;
  return {memory_command::write, entry.block + std::uint64_t{first} * word_bytes, span * word_bytes,
          static_cast<std::uint32_t>(std::popcount(entry.words))};
}

}  // namespace

void write_buffer::config::declare(parameter_list& parameters) {
  parameters.add("entries", entries, 1, 1024, "Capacity");
  parameters.add("block", block, bytes(word_bytes), bytes(write_queue::largest_block),
                 "What one entry covers, a power of two");
  parameters.add("coalesce", coalesce, "Whether writes to one block share an entry");
  parameters.add("forward", forward, "Whether reads see the entries; false only shows the need");
}

void write_buffer::config::check(const site& /*where*/) const {
  require_power_of_two("block", block);
}

std::vector<port_spec> write_buffer::ports() {
  return {target_port<memory_protocol>("cpu", "From the processor's side"),
          initiator_port<memory_protocol>("memory", "To the level below")};
}

write_buffer::write_buffer(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : component(name), config_(checked(settings, where)) {
  queue_.on_work = [this] { closed_.notify(); };
  spawn_thread("drain", [this] { drain(); });
}

void write_buffer::end_of_elaboration() {
  const memory_path below = memory.path_below();
  reads_meet_writes_ = !has_cache(below);
  // One of our own would have described itself.
  ends_in_foreign_target_ =
      below.empty() || below.back().cache != nullptr || below.back().writes != nullptr;
  // Over a network an entry's lines would leave one by one, and reads could miss the later ones.
  if (reads_meet_writes_ || below.back().immediate || below.back().cache != nullptr) return;
  for (const memory_stage& stage : below) {
    if (stage.cache == nullptr || config_.block.value >> stage.cache->line_shift <= 1) continue;
    throw module_error(name(), "its block is larger than the line of the cache below", {"block"});
  }
}

void write_buffer::describe(memory_path& path) {
  path.push_back({.writes = &queue_});
  memory.describe(path);
}

std::vector<std::string> write_buffer::unfinished() const {
  if (queue_.empty()) return {};
  return {fmt::format("still holds {} entries", queue_.size())};
}

sim_time write_buffer::serve(const memory_request& request, sim_time now) {
  switch (request.command) {
    case memory_command::write:
      for_each_block(request, config_.block.value, [&](std::uint64_t address, std::uint32_t size) {
        now = accept(address, size, now);
        if (request.data != nullptr) keep(*request.data, address);
      });
      if (request.is_unfenced) queue_.close(now);
      return now;
    case memory_command::read: {
      if (reads_meet_writes_ && !queue_.empty()) synchronize(now, turn::processor);
      if (request.data == nullptr && !ends_in_foreign_target_) [[likely]] {
        return memory.access(request, std::max(now, kernel_time()));
      }
      const auto alone = take_way_down();
      now = memory.access(request, std::max(now, kernel_time()));
      if (request.data != nullptr && config_.forward) forward_to(*request.data);
      return now;
    }
    default:
      return memory.access(request, flush(now));
  }
}

/// A foreign target may wait, and a read and a write that crossed there could leave a stale line.
std::unique_lock<queued_lock> write_buffer::take_way_down() {
  return ends_in_foreign_target_ ? std::unique_lock(way_down_) : std::unique_lock<queued_lock>();
}

bool write_buffer::debug(memory_command command, byte_run& data) {
  if (!memory.debug(command, data)) return false;
  for (byte_run& entry : data_)
    command == memory_command::read ? data.overlay(entry) : entry.overlay(data);
  return true;
}

sim_time write_buffer::accept(std::uint64_t address, std::uint32_t size, sim_time now) {
  if (queue_.accept_ahead(address, size, now)) return now;
  // Whether the write can join an entry depends on when that entry leaves.
  if (queue_.waiting_entry(address) != nullptr) synchronize(now, turn::processor);
  if (write_queue::entry* waiting = queue_.waiting_entry(address)) {
    queue_.merge(*waiting, address, size);
    return now;
  }
  queue_.close(now);
  if (queue_.full()) {
    const sim_time room_at = await_departure(now);
    if (room_at > now) ++stalls_;
    now = room_at;
  }
  queue_.append(address, size, now);
  return now;
}

void write_buffer::keep(const byte_run& data, std::uint64_t address) {
  while (data_.size() < queue_.size()) {
    data_.emplace_back(queue_[data_.size()].block, config_.block.value);
  }
  const std::uint64_t block = address & ~(config_.block.value - 1);
  std::find_if(data_.rbegin(), data_.rend(), [&](const byte_run& each) {
    return each.address() == block;
  })->overlay(data);
}

// The level below answers for an entry that it has been sent, and may know of a newer write.
void write_buffer::forward_to(byte_run& read) const {
  for (std::size_t place = 0; place < data_.size(); ++place) {
    if (!queue_[place].sent) read.overlay(data_[place]);
  }
}

sim_time write_buffer::flush(sim_time now) {
  queue_.close(now);
  while (!queue_.empty()) now = await_departure(now);
  return now;
}

/// Returns when an entry has left, and not before `from`. The writer's thread wakes only once.
sim_time write_buffer::await_departure(sim_time from) {
  writer_resumes_ = from;
  writer_waits_ = true;
  wait(departure_);
  await_turn(turn::processor);
  return writer_resumes_;
}

void write_buffer::resume_writer(sim_time departure) {
  writer_waits_ = false;
  writer_resumes_ = std::max(writer_resumes_, departure);
  writer_resumes_ > kernel_time() ? departure_.notify(ahead_of_kernel(writer_resumes_))
                                  : departure_.notify();
}

sim_time write_buffer::send_oldest(sim_time now) {
  const auto alone = take_way_down();
  write_queue::entry& entry = queue_.oldest();
  memory_request request = request_for(entry);
  request.early_until = queue_.writer_time();
  if (!data_.empty()) request.data = &data_.front();
  entry.sent = true;
  ++entries_;
  words_ += request.words;
  return memory.access(request, std::max(now, kernel_time()));
}

[[gnu::flatten]] void write_buffer::drain() {
  for (sim_time now{};;) {
    if (queue_.empty() || queue_.oldest().closed_at == never) wait(closed_);
    now = std::max(queue_.oldest().closed_at, now);
    if (now == kernel_time()) await_turn(turn::buffer);
    now = send_oldest(now);
    // A writer that is already past this departure can no longer see the entry, or join the next.
    if (now > queue_.writer_time()) synchronize(now, turn::any);
    queue_.pop(now);
    if (!data_.empty()) data_.pop_front();
    if (writer_waits_) resume_writer(now);
  }
}

}  // namespace linkwave
