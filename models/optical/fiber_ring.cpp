#include "models/optical/fiber_ring.hpp"

#include <fmt/core.h>

#include <bit>

#include "models/protocols/optical.hpp"

namespace linkwave {
namespace {

tag_array make_tags(const fiber_ring::config& ring, std::uint64_t slots, random_stream random) {
  const std::uint64_t ways = ring.ways == 0 ? slots : ring.ways;
  return {ring.channels * (slots / ways), ways, ring.replace, random};
}

}  // namespace

void fiber_ring::config::declare(parameter_list& parameters) {
  parameters.add("storage", storage, {"fiber", "electronic"},
                 "Where the circulating blocks are kept");
  parameters.add("channels", channels, 1, last_wavelength, "Wavelengths, a multiple of the taps");
  delay_line::config::declare(parameters);
  parameters.add("ways", ways, 0, 65536, "Places in its channel that a block may take; 0 for all");
  parameters.add("replacement", replace, replacement_policies().names(),
                 "Which block goes; `random` is the next one to pass the home");
  parameters.add("race_laps", race_laps, 0, 100, "Laps for which an update holds back readers");
}

void fiber_ring::config::check(const site& where) const {
  const std::uint32_t taps = where.size_of("tap");
  if (taps == 0 || channels % taps != 0) {
    throw value_error(fmt::format("{} channels are not a multiple of the {} nodes", channels, taps),
                      {"channels"});
  }
  if (replace == replacement::plru) throw value_error("a ring has no plru", {"replacement"});
  check_loop(channels);
  const ring_geometry loop = geometry(taps);
  if (ways != 0 && loop.slots() % ways != 0) {
    throw value_error(
        fmt::format("{} holds {} blocks a channel, which is not a multiple of {} ways", fiber(),
                    loop.slots(), ways),
        {"ways", "length", "rate", "block"});
  }
}

std::vector<port_spec> fiber_ring::ports() {
  return {target_port<ring_protocol>("tap", "The nodes, evenly spaced in the light's direction",
                                     port_arity::array)};
}

fiber_ring::fiber_ring(const sc_core::sc_module_name& name, const config& settings,
                       const site& where)
    : delay_line(name, checked(settings, where), where.size_of("tap"), settings.channels),
      config_(settings),
      block_shift_(static_cast<unsigned>(std::countr_zero(config_.block.value))),
      tags_(make_tags(config_, geometry_.slots(), random_stream(where.seed, this->name()))) {
  for (std::uint32_t i = 0; i < where.size_of("tap"); ++i) taps_.emplace_back(*this, i);
  // Sets go round the channels, so set s is the (s ÷ channels)th of its channel.
  for (tag_array::slot slot = 0; slot < tags_.slots(); ++slot) {
    const std::size_t set_in_channel = slot / tags_.ways() / config_.channels;
    slots_[slot].phase =
        geometry_.phase_of_slot(set_in_channel * tags_.ways() + slot % tags_.ways());
  }
  // Each channel has a transmitter, and in a fiber a receiver to regenerate it. A tap has two.
  const std::uint64_t each = config_.storage == medium::fiber ? 2 : 1;
  assess(each * config_.channels + 2 * taps_.size(), config_.path_past(where.size_of("tap")), 1,
         [this] { return hits_.value() * config_.block.value; });
  hit_rate_.about->headline = "ring_hit_rate";
}

void fiber_ring::listen(tap_port& reader, std::uint64_t block) {
  const sim_time tuned = kernel_time() + tuning_time_;
  reader.wanted = block;
  reader.listening_from = std::max(tuned, settled_at(block));
  reader.promised = reader.hit = false;
  if (reader.listening_from > tuned) ++race_delays_;
  const tag_array::slot slot = tags_.find(block);
  if (slot == tag_array::absent) return listeners_for(block).push_back(&reader);
  promise(reader, slot, true);
}

void fiber_ring::stop_listening(tap_port& reader, byte_run* data) {
  if (data != nullptr && reader.promised) reader.contents->read(reader.pass, *data);
  if (!reader.promised) std::erase(listeners_for(reader.wanted), &reader);
  ++lookups_;
  if (!reader.hit) return;
  ++hits_;
  if (reader.early) ++early_hits_;
  const tag_array::slot slot = tags_.find(reader.wanted);
  tags_.stamp_next_use(static_cast<std::uint64_t>(kernel_time().count()));
  if (slot != tag_array::absent) tags_.touch(slot);
}

void fiber_ring::promise(tap_port& reader, tag_array::slot slot, bool hit) {
  slot_state& state = slots_[slot];
  const auto home = static_cast<std::uint32_t>(reader.wanted % taps_.size());
  const sim_time flight = geometry_.flight(taps_[home].place, reader.place);
  const sim_time arrival = geometry_.next_pass(
      state.phase, reader.place, std::max(reader.listening_from, state.written_at + flight));
  reader.pass = arrival - flight;
  reader.contents = state.contents;
  state.needed_until = std::max(state.needed_until, reader.pass);
  reader.promised = true;
  reader.hit = hit;
  reader.early = state.written_at > kernel_time();
  reader.socket->block_arrives(arrival);
}

void fiber_ring::insert(std::uint32_t home, std::uint64_t block, sim_time ready,
                        std::uint32_t requester, const byte_run* data) {
  const tag_array::slot slot = choose_victim(home, block, ready);
  const sim_time written = rewritten_at(slot, home, ready);
  ++insertions_;
  if (tags_.is_taken(slot)) {
    ++replacements_;
  } else {
    blocks_probe_.add(written, 1);
  }
  inserted_probe_.set(written, block << block_shift_);
  tags_.stamp_next_use(static_cast<std::uint64_t>(kernel_time().count()));
  tags_.place(slot, block);
  slots_[slot].written_at = slots_[slot].needed_until = written;
  if (data != nullptr) slots_[slot].contents = std::make_shared<circulating_block>(*data);
  std::erase_if(listeners_for(block), [&](tap_port* reader) {
    if (reader->wanted != block) return false;
    promise(*reader, slot, reader->number != requester);
    return true;
  });
}

tag_array::slot fiber_ring::choose_victim(std::uint32_t home, std::uint64_t block, sim_time ready) {
  if (config_.replace != replacement::random) return tags_.victim_for(block);
  // The next slot to pass, among the empty ones if there are any.
  const auto cost = [&](tag_array::slot slot) {
    return std::tuple(tags_.is_taken(slot), rewritten_at(slot, home, ready), slot);
  };
  const tag_array::slot first = tags_.first_slot_for(block);
  auto best = cost(first);
  for (std::size_t way = 1; way < tags_.ways(); ++way) best = std::min(best, cost(first + way));
  return std::get<2>(best);
}

sim_time fiber_ring::rewritten_at(tag_array::slot slot, std::uint32_t home, sim_time ready) const {
  return written_at(slots_[slot].phase, taps_[home].place, ready, slots_[slot].needed_until);
}

void fiber_ring::update(std::uint64_t block, const byte_run* data) {
  const tag_array::slot slot = tags_.find(block);
  if (slot != tag_array::absent) ++rewrites_;
  if (slot != tag_array::absent && data != nullptr) {
    slots_[slot].contents->settle(kernel_time() - geometry_.lap());
    // A pass that has begun goes out unchanged.
    slots_[slot].contents->change(*data, kernel_time() + std::min(slot_time_, geometry_.lap()));
  }
  forget_settled_updates();
  updates_.push_back() = {block, kernel_time() + geometry_.lap() * config_.race_laps};
}

sim_time fiber_ring::settled_at(std::uint64_t block) {
  forget_settled_updates();
  for (std::uint32_t place = updates_.size(); place-- > 0;) {
    if (updates_[place].block == block) return updates_[place].settled_at;
  }
  return {};
}

void fiber_ring::forget_settled_updates() {
  while (!updates_.empty() && updates_.front().settled_at <= kernel_time()) updates_.pop_front();
}

}  // namespace linkwave
