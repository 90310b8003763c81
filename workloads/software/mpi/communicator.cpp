#include "workloads/software/mpi/communicator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "models/core/errors.hpp"

namespace linkwave::mpi {
namespace {

constexpr byte_count longest_message = mebibytes(1U << 20U);

std::string describe_tag(std::int64_t tag) {
  if (tag == any_tag) return "with any tag";
  return tag < any_tag ? "in a barrier or collective" : fmt::format("with tag {}", tag);
}

/// Usually the first element, which a deque drops without moving the others.
template <class Element>
void remove_at(std::deque<Element>& queue, const typename std::deque<Element>::iterator& place) {
  if (place == queue.begin()) return queue.pop_front();
  queue.erase(place);
}

}  // namespace

void settings::declare(parameter_list& parameters) {
  parameters.add("flop_rate", speed, flop_rate{1}, flop_rate{1'000'000'000'000'000'000},
                 "Turns a trace's floating-point operations into time");
  parameters.add("collectives", collectives, {"tree", "linear"},
                 "Collectives take logarithmically many steps, or one for each rank");
  parameters.add("allreduce", allreduce, {"recursive_doubling", "ring", "reduce_broadcast"},
                 "The algorithm of allreduce");
}

std::vector<unused_parameter> traffic::unused() const {
  std::vector<unused_parameter> idle;
  if (!has_flops) idle.push_back({"flop_rate", "no MPI trace or program counted any flops"});
  if (!has_allreduce) idle.push_back({"allreduce", "no all-reduce left the choice to it"});
  if (!has_shape) idle.push_back({"collectives", "no collective left the choice to it"});
  return idle;
}

traffic::traffic(instruments& owner)
    : messages(owner, "messages", "messages", "Messages that the workload has sent"),
      payload_bytes(owner, "payload_bytes", "bytes", "The workload's own bytes in them"),
      collective_messages(owner, "collective_messages", "messages",
                          "Those of them that barriers and collectives have sent") {
  messages.about->headline = "messages";
  payload_bytes.about->headline = "payload_bytes";
}

communicator::request communicator::open(std::uint32_t peer, std::int64_t tag, std::uint64_t bytes,
                                         bool sends) {
  const request made = requests_.take();
  requests_[made] = {peer, tag, bytes, sends};
  return made;
}

communicator::request communicator::isend(std::uint32_t destination, std::int64_t tag,
                                          std::uint64_t bytes) {
  if (bytes > longest_message.value) [[unlikely]] {
    throw input_error(position(),
                      fmt::format("rank {} sends {} bytes, and a message has at most {}", rank_,
                                  bytes, to_text(longest_message)));
  }
  const envelope message{rank_, destination, tag, bytes, open(destination, tag, bytes, true)};
  traffic_.count(bytes);
  if (tag < any_tag) ++traffic_.collective_messages;
  if (destination == rank_) {
    network_.catch_up();
    departed(message);
    arrived(message);
  } else {
    network_.post(message);
  }
  return message.request;
}

communicator::request communicator::irecv(std::uint32_t source, std::int64_t tag,
                                          std::uint64_t capacity) {
  const request receive = open(source, tag, capacity, false);
  const auto found = std::ranges::find_if(
      unexpected_, [&](const envelope& message) { return matches(receive, message); });
  if (found == unexpected_.end()) {
    posted_.push_back(receive);
  } else {
    complete(receive, *found);
    remove_at(unexpected_, found);
  }
  return receive;
}

void communicator::arrived(const envelope& message) {
  const auto found =
      std::ranges::find_if(posted_, [&](request receive) { return matches(receive, message); });
  if (found == posted_.end()) return unexpected_.push_back(message);
  complete(*found, message);
  remove_at(posted_, found);
}

bool communicator::matches(request receive, const envelope& message) const {
  const request_state& wanted = requests_[receive];
  return (wanted.peer == message.source || wanted.peer == any_source) &&
         (wanted.tag == message.tag || (wanted.tag == any_tag && message.tag >= 0));
}

void communicator::complete(request receive, const envelope& message) {
  request_state& state = requests_[receive];
  if (message.bytes > state.bytes) {
    throw input_error(
        position(),
        fmt::format("rank {} receives {} bytes from rank {} {}, and is sent {}", rank_, state.bytes,
                    message.source, describe_tag(message.tag), message.bytes));
  }
  state.complete = true;
}

void communicator::wait(request pending) {
  awaited_ = pending;
  const std::uint32_t peer = requests_[pending].peer;
  while (!requests_[pending].complete) network_.progress(peer);
  awaited_.reset();
  requests_.give_back(pending);
}

void communicator::sleep(double seconds) {
  const double ticks = std::round(seconds * sim_time::period::den);
  if (ticks > static_cast<double>(longest_run.count())) run_too_long();
  network_.spend(sim_time{static_cast<std::int64_t>(ticks)});
}

std::vector<std::string> communicator::unfinished() const {
  std::vector<std::string> work;
  if (awaited_) {
    const request_state& state = requests_[*awaited_];
    work.push_back(fmt::format(
        "rank {} waits to {} {} {}, at {}", rank_, state.sends ? "send to" : "receive from",
        state.peer == any_source ? "any rank" : fmt::format("rank {}", state.peer),
        describe_tag(state.tag), position()));
  }
  if (!unexpected_.empty()) {
    work.push_back(fmt::format("rank {} has not received {} messages; the first is from rank {} {}",
                               rank_, unexpected_.size(), unexpected_.front().source,
                               describe_tag(unexpected_.front().tag)));
  }
  return work;
}

}  // namespace linkwave::mpi
