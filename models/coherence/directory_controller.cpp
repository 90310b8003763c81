#include "models/coherence/directory_controller.hpp"

namespace linkwave {
namespace {

/// Of all homes together, which then take 64 MiB.
constexpr std::size_t entries_in_memory = std::size_t{1} << 19U;

}  // namespace

void directory_controller::config::check(const site& /*where*/) const {
  node_controller::config::check({race_rule::drop_stale_reads, race_rule::return_forwards,
                                  race_rule::check_write_backs, race_rule::await_invalidations,
                                  race_rule::hold_requests});
}

std::vector<port_spec> directory_controller::ports() {
  std::vector<port_spec> all = node_ports();
  all.push_back(initiator_port<routed_protocol>("network", "To its router"));
  all.push_back(guest_port());
  return all;
}

directory_controller::directory_controller(const sc_core::sc_module_name& name,
                                           const config& settings, const site& where)
    : ownership_controller(name, checked(settings, where), where),
      directory_(std::bit_floor(entries_in_memory / config_.nodes)) {}

void directory_controller::end_of_elaboration() {
  node_controller::end_of_elaboration();
  check_place("port", port.socket->position(), port.socket->stations());
}

void directory_controller::handle(const frame& message, sim_time arrival) {
  switch (kind_of(message)) {
    case message_kind::read_request:
    case message_kind::own_request:
    case message_kind::upgrade_request:
      return serve_request(message, arrival);
    case message_kind::own_reply:
    case message_kind::acknowledge:
      return count_answer(message, arrival);
    case message_kind::invalidation:
      return invalidate(message, arrival);
    case message_kind::write_back:
      return store_write_back(message, arrival);
    case message_kind::sharing_write_back:
    case message_kind::ownership_transfer:
    case message_kind::read_returned:
    case message_kind::own_returned:
      return end_forward(message, arrival);
    default:
      return ownership_controller::handle(message, arrival);
  }
}

sim_time directory_controller::obtain_ownership(miss& mine, sim_time now) {
  mine.answer.reset();
  send(request_for(mine, mine.has_copy ? message_kind::upgrade_request : message_kind::own_request),
       now + setup_);
  if (mine.answer.wait()) await_turn(turn::buffer);
  return kernel_time() + (mine.has_copy && !mine.invalidated ? 0ns : block_time_);
}

/// The reply says how many acknowledgments there will be.
void directory_controller::count_answer(const frame& message, sim_time arrival) {
  miss* mine = misses_.with_serial(message.number);
  if (mine == nullptr) return;
  if (kind_of(message) == message_kind::own_reply) {
    if (message.data) mine->data->overlay(*message.data);
    mine->replied = true;
    mine->unacknowledged += static_cast<std::int64_t>(message.detail);
  } else {
    --mine->unacknowledged;
  }
  if (mine->replied && (mine->unacknowledged == 0 || !follows(race_rule::await_invalidations))) {
    mine->answer.announce(arrival);
  }
}

void directory_controller::invalidate(const frame& message, sim_time now) {
  lose(message.subject);
  frame acknowledgment = notice(message_kind::acknowledge, message.requester, message);
  acknowledgment.bits = config_.sizes.answer_bits;
  send(std::move(acknowledgment), now + setup_);
}

void directory_controller::hand_over(const frame& forward, const shared_bytes& data,
                                     sim_time ready) {
  const std::uint32_t home = forward.source;
  if (kind_of(forward) == message_kind::own_forward) {
    lose(forward.subject);
    send(block_frame(message_kind::own_reply, forward.requester, forward, data), ready);
    return send(notice(message_kind::ownership_transfer, home, forward), ready);
  }
  snoop->demote(forward.subject, line_state::clean);
  if (forward.requester != home) {
    send(block_frame(message_kind::block, forward.requester, forward, data), ready);
  }
  send(block_frame(message_kind::sharing_write_back, home, forward, data), ready);
}

bool directory_controller::admit_local_read(std::uint64_t block) {
  directory_entry& entry = directory_[block];
  if (entry.busy || entry.owner != no_station) return false;
  entry.add_sharer(config_.node);
  return true;
}

void directory_controller::serve_request(const frame& request, sim_time now) {
  directory_entry& entry = directory_[request.subject];
  const bool to_own = kind_of(request) != message_kind::read_request;
  if (entry.busy && follows(race_rule::hold_requests)) {
    ++held_requests_;
    held_[request.subject].push_back(request);
  } else if (entry.owner != no_station) {
    entry.busy = true;
    forward(request, to_own ? message_kind::own_forward : message_kind::read_forward, entry.owner,
            now);
  } else if (to_own) {
    grant_ownership(request, entry, now);
  } else {
    entry.add_sharer(request.requester);
    reply_from_memory(request, now);
  }
}

void directory_controller::grant_ownership(const frame& request, directory_entry& entry,
                                           sim_time now) {
  directory_.recall_sharers(request.subject, entry);
  // The requester's copy may have been invalidated since it asked.
  const bool has_copy =
      kind_of(request) == message_kind::upgrade_request && entry.has_sharer(request.requester);
  frame reply = notice(message_kind::own_reply, request.requester, request);
  if (has_copy) {
    now = read_directory(request.subject, now);
  } else {
    reply = block_frame(message_kind::own_reply, request.requester, request,
                        bytes_if(request.wants_data, request.subject, block_bytes()));
    now = memory.read(request.subject, block_bytes(), reply.data.get(), now);
  }
  for (const std::uint32_t sharer : entry.sharers) {
    if (sharer == request.requester) continue;
    ++invalidations_;
    ++reply.detail;
    frame invalidation = notice(message_kind::invalidation, sharer, request);
    invalidation.bits = config_.sizes.update_header_bits;
    send(std::move(invalidation), now);
  }
  send(std::move(reply), now);
  entry.sharers.clear();
  entry.owner = request.requester;
}

void directory_controller::store_write_back(const frame& message, sim_time now) {
  directory_entry& entry = directory_[message.subject];
  // The news that the sender has become the owner is still on its way.
  if (entry.owner != message.source && follows(race_rule::check_write_backs)) {
    return held_[message.subject].push_front(message);
  }
  memory.write(message.subject, block_bytes() / word_bytes, message.data.get(), now);
  entry.owner = no_station;
  if (message.detail != 0) return entry.add_sharer(message.source);
  if (!entry.busy) directory_.erase(message.subject);
}

void directory_controller::end_forward(const frame& outcome, sim_time now) {
  directory_entry& entry = directory_[outcome.subject];
  entry.busy = false;
  const auto held = held_.extract(outcome.subject);
  if (kind_of(outcome) == message_kind::ownership_transfer) {
    entry.owner = outcome.requester;
  } else if (kind_of(outcome) == message_kind::sharing_write_back) {
    memory.write(outcome.subject, block_bytes() / word_bytes, outcome.data.get(), now);
    entry.owner = no_station;
    entry.add_sharer(outcome.source);
    entry.add_sharer(outcome.requester);
    if (outcome.requester == config_.node) take_block(outcome, now);
  } else {
    frame again = outcome;
    again.kind = std::to_underlying(kind_of(outcome) == message_kind::own_returned
                                        ? message_kind::own_request
                                        : message_kind::read_request);
    serve_request(again, now);
  }
  if (!held) return;
  for (const frame& message : held.mapped()) handle(message, now);
}

/// A short message about the miss that `cause` serves.
frame directory_controller::notice(message_kind kind, std::uint32_t destination,
                                   const frame& cause) const {
  frame message = short_frame(kind, destination, cause.subject);
  message.requester = cause.requester;
  message.number = cause.number;
  return message;
}

}  // namespace linkwave
