#include "models/coherence/ispeed_controller.hpp"

namespace linkwave {

void ispeed_controller::config::check(const site& /*where*/) const {
  node_controller::config::check({race_rule::drop_stale_reads, race_rule::return_forwards,
                                  race_rule::check_write_backs, race_rule::withdraw_claims,
                                  race_rule::hold_claimed_blocks});
}

std::vector<port_spec> ispeed_controller::ports() {
  std::vector<port_spec> all = node_ports();
  star_channels::add_ports(all);
  return all;
}

ispeed_controller::ispeed_controller(const sc_core::sc_module_name& name, const config& settings,
                                     const site& where)
    : ownership_controller(name, checked(settings, where), where),
      channels(star_network::dmon, config_.node, config_.sizes, *this, where) {}

void ispeed_controller::end_of_elaboration() {
  channels.open(name());
  node_controller::end_of_elaboration();
}

sim_time ispeed_controller::obtain_ownership(miss& mine, sim_time now) {
  const home_map::location place = homes_.locate(mine.block, config_.node);
  for (;; now = kernel_time(), mine.has_copy = false, ++lost_claims_) {
    if (!mine.has_copy) now = fetch(mine, now);
    if (place.private_range && place.home == config_.node &&
        !homes_.is_exported(*place.private_range)) {
      owners_[mine.block] = {config_.node, kernel_time()};
      return now;
    }
    synchronize(now + setup_, turn::buffer);
    if (mine.invalidated) continue;
    claim(mine);
    if (!mine.invalidated || !follows(race_rule::withdraw_claims)) return kernel_time();
  }
}

/// Of two claims on one block, the first to cross the star wins, and the other is withdrawn.
void ispeed_controller::claim(miss& mine) {
  frame message = request_for(mine, message_kind::invalidation);
  message.bits = config_.sizes.update_header_bits;
  message.also = audience::subscribers;
  message.withdrawn = &mine.invalidated;
  mine.answer.reset();
  channels.broadcast(message, kernel_time());
  if (mine.answer.wait()) await_turn(turn::buffer);
}

void ispeed_controller::hand_over(const frame& forward, const shared_bytes& data, sim_time ready) {
  snoop->demote(forward.subject, line_state::shared);
  send(block_frame(message_kind::block, forward.requester, forward, data), ready);
}

void ispeed_controller::handle(const frame& message, sim_time arrival) {
  switch (kind_of(message)) {
    case message_kind::read_request:
    case message_kind::read_returned:
      return serve_read(message, arrival);
    case message_kind::invalidation:
      return observe_claim(message, arrival);
    case message_kind::acknowledge:
      return misses_.with_serial(message.number)->answer.announce(arrival);
    case message_kind::write_back:
      return store_write_back(message, arrival);
    default:
      return ownership_controller::handle(message, arrival);
  }
}

void ispeed_controller::serve_read(const frame& request, sim_time now) {
  const home_map::location place = homes_.locate(request.subject, request.requester);
  if (place.private_range && request.requester != config_.node) {
    homes_.mark_exported(*place.private_range);
  }
  const auto entry = owners_.find(request.subject);
  if (entry == owners_.end()) return reply_from_memory(request, now);
  forward(request, message_kind::read_forward, entry->second.owner, now);
}

void ispeed_controller::observe_claim(const frame& claim, sim_time now) {
  const bool stands = !*claim.withdrawn || !follows(race_rule::withdraw_claims);
  // Nodes whose private ranges overlap have different blocks at one address.
  if (stands && claim.source != config_.node &&
      homes_.locate(claim.subject, config_.node).home == claim.destination) {
    lose(claim.subject);
  }
  if (claim.destination != config_.node) return;
  if (stands) owners_[claim.subject] = {claim.source, now};
  if (claim.source == config_.node) return misses_.with_serial(claim.number)->answer.announce(now);
  channels.answer(message_kind::acknowledge, claim.source, claim.number, jittered(now));
}

/// A claim may have overtaken the block, which is then out of date.
void ispeed_controller::store_write_back(const frame& message, sim_time now) {
  const auto entry = owners_.find(message.subject);
  const bool is_current = entry != owners_.end() && entry->second.owner == message.source &&
                          entry->second.since <= message.addressed_at;
  if (!is_current && follows(race_rule::check_write_backs)) return;
  owners_.erase(message.subject);
  memory.write(message.subject, block_bytes() / word_bytes, message.data.get(), now);
}

}  // namespace linkwave
