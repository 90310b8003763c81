// The cache's accesses. Parameters, ports and wiring checks are in cache_setup.cpp.
#include "models/memory/cache.hpp"

#include "models/kernel/scheduling.hpp"

namespace linkwave {

void cache::describe(memory_path& path) {
  // A cache below takes no notice of evictions, and only then does a processor use this.
  lines_.fills_quietly =
      config_.write == write_policy::through && !above.connected() && !miss_probe_.enabled();
  path.push_back({.cache = &lines_});
  memory.describe(path);
}

[[gnu::flatten]] sim_time cache::serve(const memory_request& request, sim_time now) {
  switch (request.command) {
    case memory_command::read:
      for_each_block(request, config_.line.value, [&](std::uint64_t address, std::uint32_t) {
        now = read(lines_.line_of(address), request, now);
      });
      return now;
    case memory_command::write:
      for_each_block(request, config_.line.value, [&](std::uint64_t address, std::uint32_t size) {
        now = write(request.part(address, size, tag_time_), now);
      });
      return now;
    case memory_command::fence:
      return memory.access(request, now);
    default:
      return memory.access(request, maintain(request, now));
  }
}

bool cache::debug(memory_command command, byte_run& data) {
  if (!memory.debug(command, data)) return false;
  if (bytes_.empty()) return true;
  const memory_request request{.command = command,
                               .address = data.address(),
                               .size = static_cast<std::uint32_t>(data.size()),
                               .data = &data};
  for_each_block(request, config_.line.value, [&](std::uint64_t address, std::uint32_t) {
    const tag_array::slot slot = lines_.tags.find(lines_.line_of(address));
    if (slot != tag_array::absent) exchange(slot, request);
  });
  return true;
}

sim_time cache::read(std::uint64_t line, const memory_request& request, sim_time now) {
  sim_time done = now + lines_.read_time;
  if (!lines_.read_hit(line)) {
    done = fill(line, request, now + tag_time_);
    lines_.count_read_miss(request.spent + done - now);
  } else if (request.data != nullptr) {
    exchange(lines_.tags.find(line), request);
  }
  if (stalled_write_ != nullptr && request.data != nullptr) request.data->overlay(*stalled_write_);
  return done;
}

sim_time cache::write(const memory_request& part, sim_time now) {
  stalled_write_ = part.data;
  // Another node may ask for the line first.
  if (lines_.needs_ownership) take_turn(now, turn::buffer);
  const std::uint64_t line = lines_.line_of(part.address);
  const tag_array::slot slot = lines_.tags.find(line);
  bool stays = config_.write == write_policy::back;
  lines_.write(slot);
  if (lines_.can_keep_write(slot)) {
    exchange(slot, part);
    now += lines_.write_time;
  } else if (config_.write_allocate) {
    try {
      now = fill(line, part, now + tag_time_);
    } catch (const refused_transaction&) {
      stalled_write_ = nullptr;
      throw;
    }
  } else {
    now += tag_time_;
    stays = false;
  }
  stalled_write_ = nullptr;
  return stays ? now : memory.access(part, now);
}

/// Fetches a line, and does the read or write that needs it.
sim_time cache::fill(std::uint64_t line, const memory_request& cause, sim_time now) {
  const bool is_write = cause.command == memory_command::write;
  memory_request fetch = whole_line(memory_command::read, line);
  if (is_write && lines_.needs_ownership) {
    fetch.command = memory_command::own;
    fetch.words = words_in(cause);
  }
  const shared_bytes data = bytes_if(cause.data != nullptr, fetch.address, fetch.size);
  bool cacheable = true;
  fetch.spent = is_write ? tag_time_ : cause.spent + tag_time_;
  if (!is_write) fetch.early_until = cause.early_until;
  fetch.data = data.get();
  fetch.cacheable = &cacheable;
  miss_probe_.set(now, fetch.address);
  now = memory.access(fetch, now);
  miss_probe_.release(now);
  if (cacheable) return replace(line, cause, data.get(), now);
  if (cause.cacheable != nullptr) *cause.cacheable = false;
  if (data && !is_write) cause.data->overlay(*data);
  return now;
}

sim_time cache::replace(std::uint64_t line, const memory_request& cause, const byte_run* data,
                        sim_time now) {
  // The line may be there already, as a clean copy or because another thread has fetched it.
  tag_array::slot slot = lines_.tags.find(line);
  bool victim_is_changed = false;
  std::uint64_t victim = 0;
  shared_bytes victim_data;
  if (slot == tag_array::absent) {
    slot = lines_.tags.victim_for(line);
    victim_is_changed = is_owned(lines_.states[slot]);
    if (victim_is_changed) {
      victim = lines_.tags.line_in(slot);
      victim_data = copy_of(slot);
    }
    drop(slot);
    lines_.tags.place(slot, line);
    if (data != nullptr) data->copy_to(data->address(), bytes_in(slot));
  }
  if (cause.command == memory_command::write && config_.write == write_policy::back) {
    lines_.states[slot] = line_state::exclusive;
  }
  exchange(slot, cause);
  return victim_is_changed ? write_back(victim, victim_data.get(), now) : now;
}

/// Moves the request's data, if it has any, into the line or out of it.
void cache::exchange(tag_array::slot slot, const memory_request& request) {
  if (request.data == nullptr) [[likely]] {
    return;
  }
  const std::uint64_t address = lines_.tags.line_in(slot) << lines_.line_shift;
  if (request.command == memory_command::write) {
    request.data->copy_to(address, bytes_in(slot));
  } else {
    request.data->copy_from(address, bytes_in(slot));
  }
}

sim_time cache::write_back(std::uint64_t line, byte_run* data, sim_time now) {
  ++write_backs_;
  memory_request request = whole_line(memory_command::write, line);
  request.data = data;
  return memory.access(request, now);
}

sim_time cache::maintain(const memory_request& request, sim_time now) {
  now += tag_time_;
  const auto apply = [&](tag_array::slot slot) {
    if (slot == tag_array::absent || !lines_.tags.is_taken(slot)) return;
    const std::uint64_t line = lines_.tags.line_in(slot);
    if (request.command == memory_command::invalidate) {
      // A directory names this cache as the owner until it has the line back.
      const bool returns = lines_.needs_ownership && is_owned(lines_.states[slot]);
      const shared_bytes data = returns ? copy_of(slot) : nullptr;
      drop(slot);
      if (returns) now = write_back(line, data.get(), now);
    } else if (is_owned(std::exchange(lines_.states[slot], line_state::clean))) {
      now = write_back(line, copy_of(slot).get(), now);
    }
  };
  if (request.size == 0) {
    for (tag_array::slot slot = 0; slot < lines_.tags.slots(); ++slot) apply(slot);
  }
  for_each_block(request, config_.line.value, [&](std::uint64_t address, std::uint32_t) {
    apply(lines_.tags.find(lines_.line_of(address)));
  });
  return now;
}

void cache::drop(tag_array::slot slot) {
  if (!lines_.tags.is_taken(slot)) return;
  const std::uint64_t address = lines_.tags.line_in(slot) << lines_.line_shift;
  lines_.tags.remove(slot);
  lines_.states[slot] = line_state::clean;
  if (above.connected()) above->invalidate(address, config_.line.value);
  if (snoop.connected()) snoop->evicted(address);
}

void cache::update(std::uint64_t address, const byte_run* data) {
  const tag_array::slot slot = lines_.tags.find(lines_.line_of(address));
  if (slot == tag_array::absent) return;
  ++updates_;
  if (data != nullptr) data->copy_to(address, bytes_in(slot));
  if (above.connected()) above->invalidate(address, config_.line.value);
}

line_state cache::inspect(std::uint64_t address, byte_run* data) {
  const tag_array::slot slot = lines_.tags.find(lines_.line_of(address));
  if (slot == tag_array::absent) return line_state::invalid;
  exchange(slot, {.command = memory_command::read, .data = data});
  return lines_.states[slot];
}

void cache::demote(std::uint64_t address, line_state state) {
  lines_.states[lines_.tags.find(lines_.line_of(address))] = state;
}

void cache::invalidate(std::uint64_t address, std::uint64_t size) {
  const std::uint64_t last = lines_.line_of(address + size - 1);
  for (std::uint64_t line = lines_.line_of(address); line <= last; ++line) {
    const tag_array::slot slot = lines_.tags.find(line);
    if (slot == tag_array::absent) continue;
    ++invalidations_;
    drop(slot);
  }
}

std::span<std::uint8_t> cache::bytes_in(tag_array::slot slot) {
  bytes_.resize(config_.size.value);
  return std::span(bytes_).subspan(slot << lines_.line_shift, config_.line.value);
}

shared_bytes cache::copy_of(tag_array::slot slot) {
  shared_bytes copy =
      bytes_if(!bytes_.empty(), lines_.tags.line_in(slot) << lines_.line_shift, config_.line.value);
  exchange(slot, {.command = memory_command::read, .data = copy.get()});
  return copy;
}

memory_request cache::whole_line(memory_command command, std::uint64_t line) const {
  return {command, line << lines_.line_shift, static_cast<std::uint32_t>(config_.line.value)};
}

}  // namespace linkwave
