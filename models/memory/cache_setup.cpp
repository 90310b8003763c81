// The cache's parameters, ports and statistics, and its checks on what it is wired to.
#include <fmt/core.h>

#include <bit>

#include "models/memory/cache.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t most_lines = 1U << 24U;

}  // namespace

void cache::config::declare(parameter_list& parameters) {
  parameters.add("size", size, bytes(4), mebibytes(1024), "Capacity");
  parameters.add("line", line, bytes(4), kibibytes(64), "Line size, a power of two");
  parameters.add("ways", ways, 1, 65536, "Lines in each set");
  parameters.add("replacement", replace, replacement_policies().names(),
                 "Which line of a full set goes");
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

std::uint64_t cache::config::table_bytes() const {
  // A line has a tag and a state, and in a set with others a rank. Such a set notes its newest.
  const std::uint64_t lines = size.value / line.value;
  return ways == 1 ? 9 * lines : 17 * lines + 8 * (lines / ways);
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
          .states = std::vector(config_.size.value / config_.line.value, line_state::clean),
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

std::vector<unused_parameter> cache::unused() const {
  if (lines_.reads.value() + lines_.writes.value() > 0) return {};
  return {{"clock", "nothing read or wrote it"}};
}

void cache::end_of_elaboration() {
  lines_.needs_ownership = snoop.connected() && snoop->grants_ownership();
  if (lines_.needs_ownership && (config_.write != write_policy::back || !config_.write_allocate)) {
    throw module_error(name(),
                       "an invalidation protocol needs a cache that writes back and allocates",
                       {"write", "write_allocate"});
  }
  if (snoop.connected() && !lines_.needs_ownership && config_.write == write_policy::back) {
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

}  // namespace linkwave
