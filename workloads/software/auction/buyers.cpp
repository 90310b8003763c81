#include "workloads/software/auction/buyers.hpp"

#include <fmt/core.h>

#include "models/core/errors.hpp"

namespace linkwave::active {
namespace {

constexpr std::uint64_t largest_step = 100;
/// `words[0]` is a buyer's number, and above that a count of its requests.
constexpr std::uint64_t next_request = 1U << 16U;

}  // namespace

bidding_statistics::bidding_statistics(instruments& owner)
    : bids(owner, "bids", "bids", "Bids that were answered"),
      accepted(owner, "accepted_bids", "bids", "Those whose buyer was told that it leads"),
      retries(owner, "retries", "requests", "Requests sent again after a timeout"),
      rate(owner, "bids_per_second", "bids/s", "Bids ÷ the time until the last was answered",
           [this](const time_window& window) {
             const std::chrono::duration<double> taken =
                 std::max(last_answer - window.from, sim_time{});
             return reading{.numerator = static_cast<double>(bids.value()),
                            .denominator = taken.count()};
           }),
      latency(owner, "latency", "time from a bid's start to its answer") {
  for (statistic* each : std::array<statistic*, 4>{&bids, &accepted, &retries, &rate}) {
    each->about->headline = each->about->name;
  }
  latency.set_headlines();
}

buyers::buyers(const auction_rules& rules, bidding_statistics& statistics, address server,
               random_stream random)
    : rules_(rules),
      statistics_(statistics),
      server_(server),
      service_(server),
      random_(random),
      buyers_(rules.buyers),
      prices_(rules.items),
      bidding_(rules.buyers) {}

void buyers::start(node& here) {
  for (std::uint32_t number = 0; number < buyers_.size(); ++number) {
    buyers_[number].request = {
        .source = here.self(), .bytes = rules_.message_bytes(), .words = {number}};
    buyers_[number].bids_left = rules_.bids;
    begin_bid(here, number);
  }
  find_next_alarm();
}

void buyers::receive(node& here, const packet& reply) {
  const auto number = static_cast<std::uint32_t>(reply.words[0] % next_request);
  buyer& mine = buyers_[number];
  // A request that was sent twice may be answered twice.
  if (reply.words[0] != mine.request.words[0] || mine.retry_at == never) return;
  mine.retry_at = never;
  if (reply.label == redirection) {
    service_ = static_cast<address>(reply.words[1]);
    send(here, number);
  } else if (reply.label != client_dismissed) {
    prices_[reply.subject] = std::max(prices_[reply.subject], reply.words[1]);
    if (!is_bid(mine.request)) {
      ask(here, number, new_bid);
    } else if (count_bid(here, mine, reply); mine.bids_left > 0) {
      begin_bid(here, number);
    } else if (--bidding_ == 0) {
      ask(here, number, client_finished);
    }
  }
  find_next_alarm();
}

void buyers::count_bid(const node& here, buyer& answered, const packet& reply) {
  --answered.bids_left;
  ++statistics_.answered;
  ++statistics_.bids;
  if (reply.label == bid_accepted) ++statistics_.accepted;
  statistics_.last_answer = here.now();
  statistics_.latency.record(here.now() - answered.began);
}

void buyers::begin_bid(node& here, std::uint32_t number) {
  buyers_[number].request.subject = pick_item();
  buyers_[number].began = here.now();
  ask(here, number, rules_.queries.percent > 0 && happens(rules_.queries) ? new_query : new_bid);
}

void buyers::ask(node& here, std::uint32_t number, auction_label label) {
  packet& request = buyers_[number].request;
  request.label = label;
  request.words = {request.words[0] + next_request, pick_offer(request.subject)};
  send(here, number);
}

void buyers::send(node& here, std::uint32_t number) {
  buyer& mine = buyers_[number];
  mine.request.destination = mine.request.label == client_finished ? server_ : service_;
  mine.retry_at = here.now() + rules_.timeout;
  deadlines_.push_back() = {mine.retry_at, number};
  here.send(mine.request);
}

void buyers::wake(node& here) {
  // Retries and circulating packets would keep a stuck auction going to the end of time.
  const sim_time silence = here.now() - statistics_.last_answer;
  if (silence / 1000 > rules_.timeout && silence / 100 > rules_.memory.timeout) {
    throw limit_error(
        "auction: no bid has been answered in 1,000 timeouts, so the network loses "
        "too many packets");
  }
  for (; next_alarm_ <= here.now(); find_next_alarm()) {
    ++statistics_.retries;
    send(here, deadlines_.pop_front().buyer);
  }
}

void buyers::find_next_alarm() {
  while (!deadlines_.empty() &&
         buyers_[deadlines_.front().buyer].retry_at != deadlines_.front().time) {
    deadlines_.pop_front();
  }
  next_alarm_ = deadlines_.empty() ? never : deadlines_.front().time;
}

std::uint32_t buyers::pick_item() {
  for (;;) {
    const auto item = static_cast<std::uint32_t>(random_.below(rules_.items));
    if (rules_.skew.percent == 0 || item % 2 == 0) return item;
    if (happens({100 / (1 + rules_.skew.fraction())})) return item;
  }
}

std::uint64_t buyers::pick_offer(std::uint32_t item) {
  const std::uint64_t step = random_.below(largest_step);
  if (happens(rules_.raises)) return prices_[item] + 1 + step;
  return prices_[item] - std::min(prices_[item], step);
}

std::string buyers::unfinished() const {
  return bidding_ == 0 ? "" : fmt::format("{} buyers wait for an answer", bidding_);
}

}  // namespace linkwave::active
