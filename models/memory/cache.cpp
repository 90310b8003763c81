#include "models/memory/cache.hpp"

#include <fmt/core.h>

#include <bit>

namespace linkwave {
namespace {

constexpr std::uint64_t most_lines = 1U << 24U;

}  // namespace

void cache::config::declare(parameter_list& parameters) {
  parameters.add("size", size, bytes(4), mebibytes(1024), "Capacity");
  parameters.add("line", line, bytes(4), kibibytes(64), "Line size, a power of two");
  parameters.add("ways", ways, 1, 65536, "Lines in each set");
  parameters.add("replacement", replace, replacement_names, "Which line of a full set goes");
  parameters.add("write", write, {"back", "through"}, "When a write reaches the level below");
  parameters.add("write_allocate", write_allocate, "Whether a write miss fetches its line");
  parameters.add("tag_latency", tag_latency, "Time to tell a hit from a miss");
  parameters.add("data_latency", data_latency, "Further time for a hit to reach its data");
  parameters.add_clock(clock);
}

void cache::config::check(const site& /*where*/) const {
  require_power_of_two("line", line);
  if (size.value % (line.value * ways) != 0) {
    throw value_error(fmt::format("{} is not a whole number of sets of {} × {}", to_text(size),
                                  ways, to_text(line)),
                      {"size", "ways", "line"});
  }
  if (replace == replacement::plru && !std::has_single_bit(ways)) {
    throw value_error("plru needs a power of two of ways", {"replacement", "ways"});
  }
  if (size.value / line.value > most_lines) {
    throw value_error(fmt::format("a cache has at most {} lines", most_lines), {"size", "line"});
  }
}

std::vector<port_spec> cache::ports() {
  return {target_port<memory_protocol>("cpu", "From the processor's side"),
          initiator_port<memory_protocol>("memory", "To the level below"),
          target_port<snoop_protocol>("snoop", "Updates and invalidations from below",
                                      port_arity::optional),
          initiator_port<snoop_protocol>("above", "To the snoop port of a cache that this includes",
                                         port_arity::optional)};
}

cache::cache(const sc_core::sc_module_name& name, const config& settings, const site& where)
    : component(name),
      config_(checked(settings, where)),
      lines_{
          .tags = {config_.size.value / config_.line.value / config_.ways, config_.ways,
                   config_.replace, random_stream(where.seed, this->name())},
          .dirty = std::vector<std::uint8_t>(config_.size.value / config_.line.value),
          .line_shift = static_cast<unsigned>(std::countr_zero(config_.line.value)),
          .policy = config_.write,
          .allocates_on_write = config_.write_allocate,
          .tag_time = tag_time_,
          .read_time = tag_time_ + clock_.time_of(config_.data_latency),
          .write_time = tag_time_ + (config_.write == write_policy::back
                                         ? clock_.time_of(config_.data_latency)
                                         : sim_time::zero()),
          .reads = {*this, "reads", "accesses", "Reads, one for each line touched"},
          .writes = {*this, "writes", "accesses", "Writes, one for each line touched"},
          .read_misses = {*this, "read_misses", "accesses", "Reads that did not find their line"},
          .write_misses = {*this, "write_misses", "accesses",
                           "Writes that did not find their line"},
          .read_miss_cycles = {
              *this, "read_miss_cycles", clock_.period(),
              "Mean time of a read miss, from the processor's issue to the data"}} {
  const std::string_view own_name = basename();
  const std::string level(own_name.substr(0, own_name.find('[')));
  misses_.about->headline = level + "_misses";
  hit_rate_.about->headline = level + "_hit_rate";
}

void cache::end_of_elaboration() {
  if (snoop.connected() && config_.write == write_policy::back) {
    throw module_error(name(), "a snooped cache must write through, or other nodes miss its writes",
                       {"write"});
  }
  if (above.connected() && above->line_size() > config_.line) {
    throw module_error(name(),
                       fmt::format("its line of {} cannot include the line of {} above it",
                                   to_text(config_.line), to_text(above->line_size())),
                       {"line"});
  }
  if (!has_cache(memory.path_below())) lines_.read_miss_cycles.about->headline = "read_miss_cycles";
}

void cache::describe(memory_path& path) {
  // A cache below takes no notice of evictions, and only then does a processor use this.
  lines_.fills_quietly =
      config_.write == write_policy::through && !above.connected() && !miss_probe_.enabled();
  path.push_back({.cache = &lines_});
  memory.describe(path);
}

sim_time cache::serve(const memory_request& request, sim_time now) {
  switch (request.command) {
    case memory_command::read:
      for_each_block(request, config_.line.value, [&](std::uint64_t address, std::uint32_t) {
        now = read(lines_.line_of(address), request.spent, now);
      });
      return now;
    case memory_command::write:
      for_each_block(request, config_.line.value, [&](std::uint64_t address, std::uint32_t size) {
        memory_request part = request;
        part.address = address;
        part.size = size;
        part.spent += tag_time_;
        if (size != request.size) part.words = 0;
        now = write(part, now);
      });
      return now;
    case memory_command::fence:
      return memory.access(request, now);
    default:
      return memory.access(request, maintain(request, now));
  }
}

sim_time cache::read(std::uint64_t line, sim_time spent, sim_time now) {
  if (lines_.read_hit(line)) return now + lines_.read_time;
  const sim_time done = fill(line, spent + tag_time_, now + tag_time_, false);
  lines_.count_read_miss(spent + done - now);
  return done;
}

sim_time cache::write(const memory_request& part, sim_time now) {
  const std::uint64_t line = lines_.line_of(part.address);
  const tag_array::slot slot = lines_.tags.find(line);
  const bool stays = config_.write == write_policy::back;
  lines_.write(slot);
  if (slot != tag_array::absent) {
    now += lines_.write_time;
  } else if (config_.write_allocate) {
    now = fill(line, tag_time_, now + tag_time_, stays);
  } else {
    return memory.access(part, now + tag_time_);
  }
  return stays ? now : memory.access(part, now);
}

sim_time cache::fill(std::uint64_t line, sim_time spent, sim_time now, bool dirty) {
  memory_request fetch = whole_line(memory_command::read, line);
  fetch.spent = spent;
  miss_probe_.set(now, fetch.address);
  now = memory.access(fetch, now);
  miss_probe_.release(now);

  // A write buffer's thread may have fetched the same line meanwhile.
  if (const tag_array::slot present = lines_.tags.find(line); present != tag_array::absent) {
    if (dirty) lines_.dirty[present] = 1;
    return now;
  }
  const tag_array::slot slot = lines_.tags.victim_for(line);
  const auto victim = lines_.tags.line_in(slot);
  const bool victim_is_dirty = lines_.dirty[slot] != 0;
  drop(slot);
  lines_.tags.place(slot, line);
  lines_.dirty[slot] = dirty ? 1 : 0;
  return victim && victim_is_dirty ? write_back(*victim, now) : now;
}

sim_time cache::write_back(std::uint64_t line, sim_time now) {
  ++write_backs_;
  return memory.access(whole_line(memory_command::write, line), now);
}

sim_time cache::maintain(const memory_request& request, sim_time now) {
  now += tag_time_;
  const auto apply = [&](tag_array::slot slot) {
    const auto line = slot == tag_array::absent ? std::nullopt : lines_.tags.line_in(slot);
    if (!line) return;
    if (request.command == memory_command::invalidate) {
      drop(slot);
    } else if (std::exchange(lines_.dirty[slot], 0) != 0) {
      now = write_back(*line, now);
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
  const auto line = lines_.tags.line_in(slot);
  if (!line) return;
  const std::uint64_t address = *line << lines_.line_shift;
  lines_.tags.remove(slot);
  lines_.dirty[slot] = 0;
  if (above.connected()) above->invalidate(address, config_.line.value);
  if (snoop.connected()) snoop->evicted(address);
}

void cache::update(std::uint64_t address) {
  if (lines_.tags.find(lines_.line_of(address)) == tag_array::absent) return;
  ++updates_;
  if (above.connected()) above->invalidate(address, config_.line.value);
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

memory_request cache::whole_line(memory_command command, std::uint64_t line) const {
  return {command, line << lines_.line_shift, static_cast<std::uint32_t>(config_.line.value)};
}

}  // namespace linkwave
