#include "models/optical/fiber_reader.hpp"

#include <fmt/core.h>

#include "models/kernel/scheduling.hpp"

namespace linkwave {

void fiber_reader::config::declare(parameter_list& parameters) {
  parameters.add("buffer", buffer, bytes(0), mebibytes(1U << 20U),
                 "Catches the blocks that follow the last one read; 0B for none");
  parameters.add("wrap", wrap, "Take addresses modulo the capacity, rather than refuse");
}

std::vector<port_spec> fiber_reader::ports() {
  return {initiator_port<fiber_tap_protocol>("tap", "Its place on a fiber_memory"),
          target_port<memory_protocol>("memory", "A processor or a cache", port_arity::optional),
          target_port<block_protocol>("blocks", "A block_player", port_arity::optional)};
}

fiber_reader::fiber_reader(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : component(name), config_(checked(settings, where)) {
  if (where.size_of("memory") > 0) memory.emplace("memory", static_cast<memory_device&>(*this));
  wait_.about->headline = "wait_ns";
  if (config_.buffer.value > 0) hit_rate_.about->headline = "buffer_hit_rate";
  if (config_.wrap) wrapped_.about->headline = "wrapped_requests";
}

void fiber_reader::end_of_elaboration() {
  layout_ = tap->describe();
  if (config_.buffer.value % block_size().value != 0) {
    throw module_error(name(),
                       fmt::format("a buffer of {} is not a whole number of blocks of {}",
                                   to_text(config_.buffer), to_text(block_size())),
                       {"buffer", "block"});
  }
  if (config_.buffer.value > 0) tap->watch_writes();
  light_.emplace(layout_->loop, layout_->block_time, layout_->place,
                 std::min(config_.buffer, capacity()).value / block_size().value);
}

sim_time fiber_reader::serve(const memory_request& request, sim_time now) {
  const bool is_read = request.command == memory_command::read;
  if (!is_read && request.command != memory_command::write) return now;
  if (layout_->has_other_readers) take_turn(now, is_read ? turn::processor : turn::buffer);
  const sim_time end = access(is_read, request.address, request.size, now);
  if (request.data != nullptr) exchange(is_read, *request.data);
  return end;
}

bool fiber_reader::debug(memory_command command, byte_run& data) {
  exchange(command == memory_command::read, data);
  return true;
}

std::vector<unused_parameter> fiber_reader::unused() const {
  if (hits_.value() > 0 || config_.buffer == bytes(0)) return {};
  return {{"buffer", "no read found its block there"}};
}

void fiber_reader::submit(const block_request& request) {
  const bool is_read = request.command == block_command::read;
  completions_.add(access(is_read, request.offset, request.size, kernel_time()), request);
  if (request.data == nullptr || request.size == 0) return;
  const std::span host(reinterpret_cast<std::uint8_t*>(request.data), request.size);
  byte_run data(request.offset, request.size);
  if (!is_read) data.copy_from(request.offset, host);
  exchange(is_read, data);
  if (is_read) data.copy_to(request.offset, host);
}

/// Data moves when it is asked for, so all readers agree on the order of accesses.
void fiber_reader::exchange(bool is_read, byte_run& data) {
  is_read ? tap->contents().read(data) : tap->contents().write(data);
}

block_span fiber_reader::blocks_of(std::uint64_t address, std::uint64_t size) {
  const std::uint64_t block = block_size().value;
  const block_span touched{address / block, divide_up(address % block + size, block)};
  if (touched.first + touched.count <= layout_->loop.slots()) return touched;
  if (!config_.wrap) {
    throw module_error(name(),
                       fmt::format("{} bytes at {:#x} pass the end of the {} bytes that the loop "
                                   "holds; raise its length or rate, or set `wrap=true`",
                                   size, address, capacity().value),
                       {"wrap"});
  }
  ++wrapped_;
  return {touched.first % layout_->loop.slots(), touched.count};
}

sim_time fiber_reader::access(bool is_read, std::uint64_t address, std::uint64_t size,
                              sim_time now) {
  if (size == 0) return now;
  const block_span wanted = blocks_of(address, size);
  passage served = light_->next_pass(wanted, now);
  if (!is_read) {
    tap->write(wanted);
  } else if (config_.buffer.value > 0) {
    const sim_time saved = served.end - light_->read(wanted, now);
    if (saved > 0s) ++hits_;
    served = {std::max(now, served.start - saved), served.end - saved};
  }
  if (served.end > longest_run) run_too_long();
  ++(is_read ? reads_ : writes_);
  tap->count(size);
  wait_.record(served.start - now);
  address_.set(now, address);
  waiting_.add(now, 1);
  waiting_.add(served.start, -1);
  moving_.add(served.start, 1);
  moving_.add(served.end, -1);
  return served.end;
}

}  // namespace linkwave
