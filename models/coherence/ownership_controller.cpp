#include "models/coherence/ownership_controller.hpp"

namespace linkwave {
namespace {

constexpr std::uint32_t directory_entry_bytes = 8;
constexpr std::uint64_t most_returns = 100'000;

}  // namespace

ownership_controller::ownership_controller(const sc_core::sc_module_name& name,
                                           const config& settings, const site& where)
    : node_controller(name, settings, where) {
  invalidation_cycles_.about->headline = "invalidation_cycles";
}

std::vector<std::string> ownership_controller::unfinished() const {
  std::vector<std::string> work = node_controller::unfinished();
  misses_.list_waits(work);
  return work;
}

[[gnu::flatten]] sim_time ownership_controller::serve_block(std::uint64_t block,
                                                            const memory_request& part,
                                                            sim_time now) {
  if (part.command == memory_command::read) return read(block, part, now);
  if (part.command == memory_command::own) return own(block, part, now);
  write_back(block, part.data, now);
  return now;
}

sim_time ownership_controller::read(std::uint64_t block, const memory_request& request,
                                    sim_time now) {
  now = await_block(block, now, turn::processor);
  if (snoop->inspect(block, request.data) != line_state::invalid) return now;
  miss& mine = open(block, request.data, false);
  now = fetch(mine, now);
  close(mine, now);
  if (mine.invalidated && follows(race_rule::drop_stale_reads)) {
    ++stale_reads_;
    if (request.cacheable != nullptr) *request.cacheable = false;
    watch(block, false);
  }
  return now;
}

sim_time ownership_controller::own(std::uint64_t block, const memory_request& request,
                                   sim_time now) {
  const sim_time began = now - request.spent;
  now = await_block(block, now, turn::buffer);
  miss& mine = open(block, request.data, true);
  const bool had_copy = mine.has_copy = snoop->inspect(block, request.data) != line_state::invalid;
  ++requests_to_own_;
  now = obtain_ownership(mine, now) + word_time_ * request.words;
  if (had_copy) invalidation_cycles_.record(now - began);
  close(mine, now);
  return now;
}

void ownership_controller::write_back(std::uint64_t block, const byte_run* data, sim_time now) {
  // An owner that is asking to write again has the block in its miss, and stays the owner.
  const miss* mine = misses_.for_block(block);
  if (mine != nullptr && mine->to_own && follows(race_rule::hold_claimed_blocks)) return;
  ++write_backs_;
  const std::uint32_t home = homes_.locate(block, config_.node).home;
  frame message = block_frame(message_kind::write_back, home, {.subject = block},
                              data != nullptr ? new byte_run(*data) : nullptr);
  message.addressed_at = kernel_time();
  message.detail = snoop->inspect(block, nullptr) == line_state::clean ? 1 : 0;  // copies kept
  send(std::move(message), now + setup_ + block_time_);
}

/// Synchronizes, and waits for any other miss on the block.
sim_time ownership_controller::await_block(std::uint64_t block, sim_time now, turn mine) {
  for (take_turn(now, mine); misses_.for_block(block) != nullptr; take_turn(now, mine)) {
    ++awaiting_;
    wait(closed_);
    --awaiting_;
    now = misses_.for_block(block) == nullptr ? closed_at_ : kernel_time();
  }
  return now;
}

ownership_controller::miss& ownership_controller::open(std::uint64_t block, byte_run* data,
                                                       bool to_own) {
  miss& mine = misses_.open(block, homes_.locate(block, config_.node).home);
  mine.to_own = to_own;
  mine.data = data;
  mine.has_copy = mine.invalidated = mine.replied = false;
  mine.unacknowledged = 0;
  watch(block, true);
  return mine;
}

/// The cache takes the block, and does its write, before any other process runs.
void ownership_controller::close(const miss& mine, sim_time done) {
  misses_.close(mine);
  closed_at_ = done;
  if (awaiting_ > 0) closed_.notify();
}

sim_time ownership_controller::fetch(miss& mine, sim_time now) {
  mine.invalidated = false;
  if (mine.home == config_.node && admit_local_read(mine.block)) {
    ++local_reads_;
    return memory.read(mine.block, block_bytes(), mine.data, now);
  }
  ++remote_reads_;
  read_probe_.set(now, mine.block);
  mine.answer.reset();
  const frame request = request_for(mine, message_kind::read_request);
  mine.home == config_.node ? send(request, now) : send_read_request(request, now);
  if (mine.answer.wait()) await_turn(turn::processor);
  read_probe_.release(mine.answer.time());
  return mine.answer.time() + block_time_;
}

frame ownership_controller::request_for(const miss& mine, message_kind kind) const {
  frame message = short_frame(kind, mine.home, mine.block);
  message.number = mine.serial;
  message.wants_data = mine.data != nullptr;
  return message;
}

void ownership_controller::lose(std::uint64_t block) {
  if (miss* mine = misses_.for_block(block)) mine->invalidated = true;
  snoop->invalidate(block, block_bytes());
}

void ownership_controller::evicted(std::uint64_t address) {
  if (misses_.for_block(address) == nullptr) watch(address, false);
}

void ownership_controller::handle(const frame& message, sim_time arrival) {
  if (kind_of(message) == message_kind::block) return take_block(message, arrival);
  answer_forward(message, arrival);
}

void ownership_controller::take_block(const frame& message, sim_time arrival) {
  miss* mine = misses_.with_serial(message.number);
  if (message.data) mine->data->overlay(*message.data);
  mine->answer.announce(arrival);
}

void ownership_controller::answer_forward(const frame& forward, sim_time now) {
  const miss* mine = misses_.for_block(forward.subject);
  const shared_bytes data = bytes_if(forward.wants_data, forward.subject, block_bytes());
  const line_state state = snoop->inspect(forward.subject, data.get());
  // The block has gone home or to another owner, or this node's own write has yet to reach it.
  const bool is_unsettled = !is_owned(state) || (mine != nullptr && mine->to_own);
  if (follows(race_rule::return_forwards) ? !is_unsettled : state != line_state::invalid) {
    return hand_over(forward, data, now + setup_ + block_time_);
  }
  ++returned_forwards_;
  frame back = forward;
  if (++back.detail > most_returns) {
    throw limit_error(
        fmt::format("{}: node {}'s request for block {:#x} has found no owner in {} tries", name(),
                    back.requester, back.subject, most_returns));
  }
  back.kind = std::to_underlying(kind_of(forward) == message_kind::own_forward
                                     ? message_kind::own_returned
                                     : message_kind::read_returned);
  std::swap(back.source, back.destination);
  send(std::move(back), now + setup_);
}

void ownership_controller::reply_from_memory(const frame& request, sim_time now) {
  const shared_bytes data = bytes_if(request.wants_data, request.subject, block_bytes());
  const sim_time ready = memory.read(request.subject, block_bytes(), data.get(), now);
  send(block_frame(message_kind::block, request.requester, request, data), ready);
}

void ownership_controller::forward(frame request, message_kind kind, std::uint32_t owner,
                                   sim_time now) {
  ++forwards_;
  const sim_time ready = read_directory(request.subject, now);
  request.kind = std::to_underlying(kind);
  request.source = config_.node;
  request.destination = owner;
  send(std::move(request), ready);
}

sim_time ownership_controller::read_directory(std::uint64_t block, sim_time now) {
  return memory.read(block, directory_entry_bytes, nullptr, now);
}

sim_time ownership_controller::read_memory(std::uint64_t address, std::uint32_t size,
                                           byte_run* data, sim_time now) {
  for (std::uint64_t block = address; block < address + size; block += block_bytes()) {
    now = await_block(block, now, turn::processor);
    if (admit_local_read(block)) continue;
    // The owner's answer brings memory up to date.
    const shared_bytes unused = bytes_if(data != nullptr, block, block_bytes());
    miss& mine = open(block, unused.get(), false);
    fetch(mine, now);
    close(mine, now = kernel_time());
  }
  return node_controller::read_memory(address, size, data, now);
}

void ownership_controller::send(frame message, sim_time ready) {
  ready = jittered(ready);
  if (message.destination == config_.node) {
    const sim_time arrival = std::max(ready, kernel_time() + clock_.period());
    to_itself_.insert_in_order({arrival, std::move(message)}, &std::pair<sim_time, frame>::first);
    return due_.set(arrival);
  }
  if (message.bits == block_frame_bits()) return network().send_long(std::move(message), ready);
  network().send_short(std::move(message), ready);
}

void ownership_controller::deliver_due_messages() {
  while (!to_itself_.empty() && to_itself_.front().first <= kernel_time()) {
    receive(to_itself_.pop_front().second, kernel_time());
  }
  if (!to_itself_.empty()) due_.set(to_itself_.front().first);
}

}  // namespace linkwave
