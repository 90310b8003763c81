#include "workloads/software/auction/router_routines.hpp"

namespace linkwave::active {

void bid_filter::receive(node& here, const packet& message) {
  if (message.label == price_update) {
    here.spend(rules_.update_time);
    return learn_prices(message);
  }
  here.spend(rules_.read_time);
  // A bid at the price itself may be the leading one, sent again, and only the server can tell.
  const std::uint64_t price = prices_[message.subject];
  if (message.words[1] < price)
    return here.send(reply_to(message, here.self(), bid_refused, price));
  packet passed = message;
  passed.label = screened_bid;
  here.send(std::move(passed));
}

void bid_filter::learn_prices(const packet& update) {
  if (!update.body) {
    prices_[update.subject] = update.words[1];
    return;
  }
  const auto& lots = std::any_cast<const std::vector<lot>&>(*update.body);
  for (std::size_t item = 0; item < lots.size(); ++item) prices_[item] = lots[item].price;
}

void item_partition::receive(node& here, const packet& request) {
  const address seller = routers_[request.subject % routers_.size()];
  here.spend(seller == here.self() && is_bid(request) ? rules_.update_time : rules_.read_time);
  if (seller == here.self()) {
    return here.send(ledger_.decide(request, lots_[request.subject], seller));
  }
  packet passed = request;
  passed.label = is_bid(request) ? screened_bid : screened_query;
  passed.destination = seller;
  here.send(std::move(passed));
}

packet circulating_lots::serve(const packet& request, std::any& data, address router) {
  return ledger_.decide(
      request, std::any_cast<std::vector<lot>&>(data)[request.subject / packets()], router);
}

const lot& circulating_lots::final_item(const network_memory& memory, std::uint32_t number) const {
  const std::any* data = memory.final_data(number % packets());
  if (data == nullptr) throw std::runtime_error("auction: a memory packet has not come home");
  return std::any_cast<const std::vector<lot>&>(*data)[number / packets()];
}

}  // namespace linkwave::active
