#include "workloads/software/auction/auction_server.hpp"

namespace linkwave::active {

auction_server::auction_server(const auction_rules& rules, ledger& audit, plan given,
                               instruments& owner)
    : rules_(rules),
      ledger_(audit),
      plan_(std::move(given)),
      lots_(rules.items),
      decided_(owner, "server_bids", "bids", "Bids that the server decided"),
      updates_(owner, "price_updates", "packets", "Updates sent to the routers' filters") {
  decided_.about->headline = decided_.about->name;
  updates_.about->headline = updates_.about->name;
}

void auction_server::start(node& here) {
  if (plan_.memory != nullptr) plan_.memory->start(here);
}

void auction_server::receive(node& here, const packet& message) {
  if (plan_.memory != nullptr && plan_.memory->receive(here, message)) return;
  here.spend(rules_.service_time);
  if (message.label == client_finished) return dismiss(here, message);
  if (plan_.redirections.empty()) return decide(here, message);
  here.send(reply_to(message, here.self(), redirection, plan_.redirections.at(message.source)));
}

void auction_server::decide(node& here, const packet& request) {
  lot& item = lots_[request.subject];
  const std::uint64_t old_price = item.price;
  here.send(ledger_.decide(request, item, here.self()));
  if (!is_bid(request)) return;
  ++decided_;
  if (rules_.scheme == auction_scheme::update && item.price != old_price) {
    update_filters(
        here,
        {.bytes = rules_.message_bytes(), .subject = request.subject, .words = {0, item.price}});
  } else if (rules_.scheme == auction_scheme::filter && item.price == old_price &&
             ++refused_ == rules_.update_after) {
    refused_ = 0;
    update_filters(here,
                   {.bytes = static_cast<std::uint32_t>(rules_.items * rules_.item_size.value),
                    .body = std::make_shared<std::any>(lots_)});
  }
}

// An update may be lost, which only lets more bids through.
void auction_server::update_filters(node& here, packet update) {
  update.source = here.self();
  update.label = price_update;
  for (const address router : plan_.filters) {
    update.destination = router;
    here.send(update);
    ++updates_;
  }
}

void auction_server::dismiss(node& here, const packet& message) {
  here.send(reply_to(message, here.self(), client_dismissed, 0));
  const bool is_last = finished_.insert(message.source).second && finished_.size() == plan_.clients;
  if (is_last && plan_.memory != nullptr) plan_.memory->end(here);
}

}  // namespace linkwave::active
