// The protocol's steps. Parameters, ports and wiring checks are in update_controller_setup.cpp.
#include "models/coherence/update_controller.hpp"

namespace linkwave {

sim_time update_controller::serve(const memory_request& request, sim_time now) {
  if (request.command == memory_command::fence) return window_.await_all(now);
  for_each_block(request, block_bytes(), [&](std::uint64_t address, std::uint32_t size) {
    const std::uint64_t block = address & ~(config_.block.value - 1);
    if (request.command == memory_command::read) {
      now = read(block, now);
    } else if (request.command == memory_command::write) {
      const auto spanned =
          divide_up(static_cast<std::uint32_t>(address % word_bytes) + size, word_bytes);
      now = write(block, request.words == 0 ? spanned : request.words, request, now);
    }
  });
  return now;
}

sim_time update_controller::read(std::uint64_t block, sim_time now) {
  synchronize(now, turn::processor);
  const home_map::location place = homes_.locate(block, config_.node);
  if (place.home == config_.node) {
    ++local_reads_;
    return memory.read(block, block_bytes(), now);
  }
  one_read_.lock();
  fetch_remote(block, place);
  one_read_.unlock();
  ++remote_reads_;
  return kernel_time() + word_time_ * (block_bytes() / word_bytes);
}

void update_controller::fetch_remote(std::uint64_t block, const home_map::location& place) {
  const sim_time now = kernel_time();
  pending_ = {block, place.home};
  ++read_serial_;
  read_probe_.set(now, block);
  block_in_.reset();
  station_->subscribe(block);
  const sim_time tuned =
      config_.network == star_network::optnet ? home_receiver->tune(place.home, now) : now;
  if (uses_ring(place)) ring->listen(block);
  // The request is withdrawn if the ring delivers before the request's slot comes round.
  if (block_in_.time() == never || block_in_.time() > channels.request->earliest_start(now)) {
    channels.request_block(place.home, block, read_serial_, tuned, now);
  }
  block_in_.wait(turn::processor);
  if (uses_ring(place)) ring->stop_listening();
  read_probe_.release(kernel_time());
  pending_.reset();
}

sim_time update_controller::write(std::uint64_t block, std::uint32_t words,
                                  const memory_request& request, sim_time now) {
  const home_map::location place = homes_.locate(block, config_.node);
  if (place.private_range && place.home == config_.node) {
    synchronize(now, turn::buffer);
    if (!homes_.is_exported(*place.private_range)) {
      ++private_writes_;
      return memory.write(block, words, now);
    }
  }
  const sim_time began = now - request.spent;
  now = window_.await(place.home, now) + setup_ + word_time_ * words;
  // OPTNET's slots are settled by time. The others' channels are booked in order of asking.
  if (config_.network != star_network::optnet) synchronize(now, turn::buffer);
  ++updates_;
  update_probe_.set(now, block);
  window_.sent(place.home, began);
  channels.broadcast(star_message::update, place.home, block, words, audience::subscribers, now);
  return config_.outstanding_updates == update_limit::per_node
             ? window_.await(place.home, now, request.early_until)
             : now;
}

void update_controller::receive(const frame& message, sim_time arrival) {
  switch (static_cast<star_message>(message.kind)) {
    case star_message::read_request:
      return serve_request(message, arrival);
    case star_message::block:
      // The ring may have answered an earlier read before this reply to it was sent.
      if (pending_ && message.detail == read_serial_) block_arrives(arrival);
      return;
    case star_message::update:
      if (message.source != config_.node) observe_update(message.subject);
      if (message.destination == config_.node) store_update(message, arrival);
      return;
    case star_message::acknowledge:
      return update_cycles_.record(window_.acknowledged(message.source, arrival));
    default:
      return synchronizer_.receive(message, arrival);
  }
}

void update_controller::serve_request(const frame& request, sim_time now) {
  const home_map::location place = homes_.locate(request.subject, request.source);
  if (place.private_range) homes_.mark_exported(*place.private_range);
  if (uses_ring(place) && ring->holds(request.subject)) return ++ignored_requests_;
  ++served_requests_;
  const std::uint64_t size = uses_ring(place) ? ring->block_size().value : block_bytes();
  const sim_time ready =
      memory.read(request.subject & ~(size - 1), static_cast<std::uint32_t>(size), now);
  channels.send_block(request, block_bytes(), ready);
  if (uses_ring(place)) ring->insert(request.subject, ready, request.source);
}

void update_controller::observe_update(std::uint64_t block) {
  // The block on its way may predate this update, so the words are kept and merged into it.
  if (pending_ && pending_->block == block) return ++merged_updates_;
  snoop->update(block);
}

void update_controller::store_update(const frame& update, sim_time now) {
  const sim_time accepted =
      memory.write(update.subject, static_cast<std::uint32_t>(update.detail), now);
  if (accepted > now) ++held_acknowledgments_;
  if (uses_ring(homes_.locate(update.subject, update.source))) ring->update(update.subject);
  if (update.source == config_.node) {
    return update_cycles_.record(window_.acknowledged(config_.node, accepted));
  }
  channels.answer(star_message::acknowledge, update.source, accepted);
}

}  // namespace linkwave
