#include "models/parts/medium_access.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>

#include "models/parts/calendar.hpp"
#include "models/parts/carrier_sense.hpp"
#include "models/parts/ring_queue.hpp"

namespace linkwave {
namespace {

using boost::container::small_vector;

/// A request takes the first gap that it fits, so one that is booked far ahead holds up no other.
class first_fit : public medium_access {
 public:
  std::optional<sim_time> submit(const access_request& request, sim_time now) override {
    calendar_.forget_before(now);
    const sim_time start = earliest_start(request);
    calendar_.book(start, start + request.duration);
    return start;
  }

  sim_time earliest_start(const access_request& request) const override {
    return calendar_.first_gap(request.ready, request.duration);
  }

 private:
  calendar calendar_;
};

/// Of requests that are ready together, the lowest sender's goes first.
class in_order_of_readiness : public medium_access {
 public:
  std::optional<sim_time> submit(const access_request& request, sim_time /*now*/) override {
    const auto key = [](const access_request& each) { return std::pair(each.ready, each.sender); };
    waiting_.insert(std::ranges::upper_bound(waiting_, key(request), {}, key), request);
    choose_next();
    return std::nullopt;
  }

  sim_time earliest_start(const access_request& request) const override {
    return std::max(request.ready, free_at_);
  }

  void commit() override {
    free_at_ = next_.start + next_.request.duration;
    waiting_.erase(waiting_.begin());
    choose_next();
  }

 private:
  void choose_next() {
    next_.start = never;
    if (!waiting_.empty()) next_ = {waiting_.front(), earliest_start(waiting_.front())};
  }

  std::vector<access_request> waiting_;
  sim_time free_at_{};
};

/// Each sender has one slot a round, used or not. A slot carries one request.
class tdma : public medium_access {
 public:
  tdma(std::uint32_t senders, sim_time slot)
      : slot_(slot), round_(slot * senders), booked_(senders) {}

  std::optional<sim_time> submit(const access_request& request, sim_time now) override {
    auto& booked = booked_[request.sender];
    while (!booked.empty() && booked.front() < now) booked.pop_front();
    const sim_time start = earliest_start(request);
    booked.insert_in_order(start);
    return start;
  }

  sim_time earliest_start(const access_request& request) const override {
    sim_time start = first_turn_from(request.ready, slot_ * request.sender, round_);
    const auto& booked = booked_[request.sender];
    for (std::uint32_t place = 0; place < booked.size(); ++place) {
      if (booked[place] == start) start += round_;
    }
    return start;
  }

 private:
  sim_time slot_;
  sim_time round_;
  std::vector<ring_queue<sim_time>> booked_;  // each sender's slots to come, in order
};

/// The turn goes round. A sender that is ready stretches its slot to fit one request, and the
/// `hand_over` that must follow it, which is nothing unless the turn is a token.
class variable_tdma : public medium_access {
 public:
  variable_tdma(std::uint32_t senders, sim_time slot, sim_time hand_over = {})
      : slot_(slot), hand_over_(hand_over), waiting_(senders), first_ready_(senders, never) {}

  std::optional<sim_time> submit(const access_request& request, sim_time /*now*/) override {
    auto& queue = waiting_[request.sender];
    const auto is_later = [&](const access_request& other) { return other.ready > request.ready; };
    if (queue.empty()) ++senders_waiting_;
    queue.insert(std::ranges::find_if(queue, is_later), request);
    first_ready_[request.sender] = queue.front().ready;
    consider(queue.front());
    return std::nullopt;
  }

  sim_time earliest_start(const access_request& request) const override { return request.ready; }

  void commit() override {
    auto& queue = waiting_[next_.request.sender];
    queue.erase(queue.begin());
    if (queue.empty()) --senders_waiting_;
    first_ready_[next_.request.sender] = queue.empty() ? never : queue.front().ready;
    turn_ = after(next_.request.sender);
    turn_starts_ = next_.start + std::max(slot_, next_.request.duration + hand_over_);
    next_.start = never;
    choose_next();
  }

 private:
  std::uint32_t senders() const { return static_cast<std::uint32_t>(first_ready_.size()); }
  std::uint32_t after(std::uint32_t sender) const {
    return sender + 1 == senders() ? 0 : sender + 1;
  }

  /// Makes the request the next one, if its slot comes first while everyone before it passes.
  void consider(const access_request& request) {
    const std::uint32_t ahead = request.sender + (request.sender < turn_ ? senders() : 0) - turn_;
    const sim_time start =
        first_turn_from(request.ready, turn_starts_ + slot_ * ahead, slot_ * senders());
    if (start <= next_.start) next_ = {request, start};
  }

  void choose_next() {
    std::uint32_t unseen = senders_waiting_;
    sim_time slot_starts = turn_starts_;
    for (std::uint32_t sender = turn_; unseen > 0 && slot_starts < next_.start;
         sender = after(sender), slot_starts += slot_) {
      if (first_ready_[sender] < next_.start) consider(waiting_[sender].front());
      unseen -= first_ready_[sender] == never ? 0 : 1;
    }
  }

  sim_time slot_;
  sim_time hand_over_;
  std::vector<small_vector<access_request, 1>>
      waiting_;                        // each sender's, by the time they are ready
  std::vector<sim_time> first_ready_;  // of each of those queues
  std::uint32_t senders_waiting_ = 0;
  std::uint32_t turn_ = 0;
  sim_time turn_starts_{};
};

/// The next grant is found by playing the contests through on a copy, which a later request voids.
/// The slot grows to a round trip, a shorter frame keeps its light on for a slot, and none is
/// dropped.
class csma_cd : public medium_access {
 public:
  csma_cd(std::uint32_t senders, const shared_channel& channel)
      : medium_{channel.rate, channel.flight, slot_bits_of(channel)},
        settled_(senders, medium_, channel.backoff),
        waiting_(senders) {}

  std::optional<sim_time> submit(const access_request& request, sim_time /*now*/) override {
    waiting_[request.sender].push_back() = request;
    if (waiting_[request.sender].size() > 1) return std::nullopt;
    settled_.offer(request.sender, request.ready);
    if (request.ready - medium_.latency <= next_.start) choose_next();
    return std::nullopt;
  }

  sim_time earliest_start(const access_request& request) const override { return request.ready; }

  void commit() override {
    const std::uint32_t winner = *play(settled_);
    auto& queue = waiting_[winner];
    settled_.occupy(winner,
                    std::max(queue.pop_front().duration, settled_.time_of(medium_.slot_bits)));
    settled_.withdraw(winner);
    if (!queue.empty()) settled_.offer(winner, queue.front().ready);
    choose_next();
  }

 private:
  static std::uint64_t slot_bits_of(const shared_channel& channel) {
    const uint128 round_trip = uint128{channel.rate.value} * 2 * channel.flight.count();
    return std::max(carrier_sense::usual_slot_bits, static_cast<std::uint64_t>(divide_up<uint128>(
                                                        round_trip, sim_time::period::den)));
  }

  /// Up to the first contest that has a winner.
  static std::optional<std::uint32_t> play(carrier_sense& contests) {
    for (sim_time time = contests.next_contest(); time != never; time = contests.next_contest()) {
      if (const auto winner = contests.settle(time).winner) return winner;
    }
    return std::nullopt;
  }

  void choose_next() {
    carrier_sense foreseen = settled_;
    next_.start = never;
    if (const auto winner = play(foreseen)) {
      next_ = {waiting_[*winner].front(), foreseen.start_of(*winner)};
    }
  }

  carrier_sense::medium medium_;
  carrier_sense settled_;
  std::vector<ring_queue<access_request>> waiting_;  // by sender
};

}  // namespace

access_list& access_policies() {
  static access_list all(
      {"exclusive", "tdma", "variable_tdma", "reserved", "first_fit", "token", "csma_cd"});
  return all;
}

std::unique_ptr<medium_access> make_medium_access(access_policy policy, std::uint32_t senders,
                                                  sim_time slot, const shared_channel& channel) {
  if (auto own = access_policies().make_own(policy, senders, slot)) return own;
  if (policy == access_policy::token) {
    return std::make_unique<variable_tdma>(senders, slot + channel.flight, slot + channel.flight);
  }
  if (policy == access_policy::csma_cd) return std::make_unique<csma_cd>(senders, channel);
  if (policy == access_policy::tdma) return std::make_unique<tdma>(senders, slot);
  if (policy == access_policy::variable_tdma) return std::make_unique<variable_tdma>(senders, slot);
  if (policy == access_policy::reserved) return std::make_unique<in_order_of_readiness>();
  return std::make_unique<first_fit>();
}

}  // namespace linkwave
