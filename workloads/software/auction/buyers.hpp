// A client's buyers. Each waits for its reply, and then bids at once on a random item. They share
// the prices that the client has heard, and a bid lies up to 100 above or below that.
#pragma once

#include "models/core/durations.hpp"
#include "models/core/random_stream.hpp"
#include "models/parts/ring_queue.hpp"
#include "workloads/software/auction/auction_rules.hpp"

namespace linkwave::active {

/// Of all clients together.
struct bidding_statistics {
  explicit bidding_statistics(instruments& owner);

  std::uint64_t answered = 0;  // warm-up included
  sim_time last_answer{};
  counter bids;
  counter accepted;
  counter retries;
  formula rate;
  time_distribution latency;
};

class buyers : public routine {
 public:
  buyers(const auction_rules& rules, bidding_statistics& statistics, address server,
         random_stream random);

  std::uint64_t price_heard(std::uint32_t item) const { return prices_[item]; }

 private:
  struct buyer {
    packet request;
    std::uint32_t bids_left = 0;
    sim_time began{};
    sim_time retry_at = never;
  };

  struct deadline {
    sim_time time;
    std::uint32_t buyer;
  };

  void start(node& here) override;
  void receive(node& here, const packet& reply) override;
  sim_time next_alarm() const override { return next_alarm_; }
  void wake(node& here) override;
  std::string unfinished() const override;

  void count_bid(const node& here, buyer& answered, const packet& reply);
  void begin_bid(node& here, std::uint32_t number);
  void ask(node& here, std::uint32_t number, auction_label label);
  void send(node& here, std::uint32_t number);
  void find_next_alarm();
  std::uint32_t pick_item();
  std::uint64_t pick_offer(std::uint32_t item);
  bool happens(percentage chance) { return random_.fraction() < chance.fraction(); }

  const auction_rules& rules_;
  bidding_statistics& statistics_;
  address server_;
  address service_;  // the server, until it names a router
  random_stream random_;
  std::vector<buyer> buyers_;
  std::vector<std::uint64_t> prices_;
  ring_queue<deadline> deadlines_;  // in order; those of answered requests are passed over
  sim_time next_alarm_ = never;
  std::uint32_t bidding_;
};

}  // namespace linkwave::active
