#include "models/storage/block_player.hpp"

#include <fmt/core.h>

#include "models/kernel/warmup.hpp"

namespace linkwave {

void block_player::config::declare(parameter_list& parameters) {
  parameters.add("wrap", wrap,
                 "Take units modulo the disks and offsets modulo the capacity, rather than refuse");
}

std::vector<port_spec> block_player::ports() {
  return {initiator_port<block_protocol>("disk", "A controller for each unit", port_arity::array)};
}

block_player::block_player(const sc_core::sc_module_name& name, const config& settings,
                           const site& where)
    : component(name), config_(checked(settings, where)) {
  block_protocol::backward& host = *this;
  for (std::uint32_t i = 0; i < where.size_of("disk"); ++i) {
    disks_.emplace_back(socket_name("disk", i), host);
  }
  requests_.about->headline = "requests";
  if (config_.wrap) wrapped_.about->headline = "wrapped_requests";
  response_.set_headlines();
}

void block_player::assign(const assignment& task) {
  work_ = dynamic_cast<block_workload*>(task.work);
  if (work_ == nullptr) {
    throw value_error("this machine has only disks, and runs spc and msr traces and random_blocks");
  }
  if (task.hosts.size() > 1) throw value_error("a block_player must be the machine's only host");
  if (disks_.empty()) throw value_error(fmt::format("{} is connected to no disk", name()));
  warming_ = task.warming;
  window_ = work_->window();
  spawn_method("play", due_, [this] { play(); });
}

void block_player::start_of_simulation() {
  if (work_ == nullptr) return;
  for (auto& each : disks_) capacities_.push_back(each->capacity().value);
  work_->begin({std::ranges::min(capacities_)});
  has_next_ = work_->next(next_);
  due_.notify(to_systemc(next_.time));
}

std::vector<std::string> block_player::unfinished() const {
  if (outstanding_ == 0) return {};
  return {fmt::format("waits for {} requests", outstanding_)};
}

void block_player::play() {
  for (; has_next_ && (window_ == 0 || outstanding_ < window_); has_next_ = work_->next(next_)) {
    if (next_.time > kernel_time()) return due_.notify(ahead_of_kernel(next_.time));
    submit();
  }
}

void block_player::submit() {
  if (outstanding_ == most_outstanding) {
    throw limit_error(fmt::format("{}: the disks have fallen {} requests behind", work_->position(),
                                  most_outstanding));
  }
  block_request& request = next_.request;
  if (next_.unit >= disks_.size() || request.offset > capacities_[next_.unit] ||
      request.size > capacities_[next_.unit] - request.offset) {
    fit_to_disks();
  }
  request.tag = static_cast<std::uint64_t>(kernel_time().count());
  ++outstanding_;
  disks_[next_.unit]->submit(request);
}

void block_player::fit_to_disks() {
  block_request& request = next_.request;
  const std::uint64_t capacity = capacities_[next_.unit % disks_.size()];
  const auto refuse = [&](const std::string& cause) {
    throw input_error(work_->position(), cause);
  };
  if (request.size > capacity) {
    refuse(fmt::format("{} bytes are more than the disk's {}", request.size, capacity));
  }
  if (!config_.wrap && next_.unit >= disks_.size()) {
    refuse(
        fmt::format("there is no disk {}, only {} from 0 on; raise `disks` (on a fiber memory, "
                    "`readers`), or set `wrap=true`",
                    next_.unit, disks_.size()));
  }
  if (!config_.wrap) {
    refuse(
        fmt::format("{} bytes at offset {} pass the disk's end at {}; make the device "
                    "larger, or set `wrap=true`",
                    request.size, request.offset, capacity));
  }
  next_.unit %= disks_.size();
  request.offset = std::min(request.offset % capacity, capacity - request.size);
  ++wrapped_;
}

void block_player::completed(const block_request& request) {
  const bool is_read = request.command == block_command::read;
  const sim_time response = kernel_time() - sim_time{request.tag};
  --outstanding_;
  ++requests_;
  if (is_read) ++reads_;
  bytes_ += request.size;
  response_.record(response);
  (is_read ? read_response_ : write_response_).record(response);
  if (warming_ != nullptr) warming_->count(1, kernel_time());
  if (window_ != 0) due_.notify();
}

}  // namespace linkwave
