#include "workloads/software/auction/auction.hpp"

#include "workloads/software/active/places.hpp"

namespace linkwave::active {

void auction::deploy(std::span<node* const> nodes) {
  node& server = find_server(nodes);
  statistics_.emplace(server.statistics_owner());
  for (node* client : find_clients(nodes)) {
    const random_stream random(seed_, fmt::format("buyers {}", clients_.size()));
    client->install(clients_.emplace_back(rules_, *statistics_, server.self(), random));
  }
  auction_server::plan plan{.clients = clients_.size()};
  if (rules_.scheme > auction_scheme::distributed) deploy_routers(nodes, server, plan);
  server.install(server_.emplace(rules_, ledger_, std::move(plan), server.statistics_owner()));
}

void auction::deploy_routers(std::span<node* const> nodes, node& server,
                             auction_server::plan& plan) {
  const std::vector<node*> ring = find_active_routers(nodes);
  std::vector<address> routers(ring.size());
  std::ranges::transform(ring, routers.begin(), &node::self);
  if (rules_.scheme <= auction_scheme::filter) {
    for (node* router : ring) router->install(filters_.emplace_back(rules_));
    plan.filters = routers;
    return;
  }
  for (const node* client : find_clients(nodes)) {
    plan.redirections[client->self()] = nearest(*client, ring)->self();
  }
  if (rules_.scheme == auction_scheme::partitioned) {
    for (node* router : ring) router->install(partitions_.emplace_back(rules_, ledger_, routers));
  } else {
    plan.memory = &memory_.emplace(rules_.memory, lots_, ring, server);
  }
}

std::optional<double> auction::progress() const {
  if (!statistics_) return std::nullopt;
  return static_cast<double>(statistics_->answered) / static_cast<double>(clients_.size()) /
         rules_.buyers / rules_.bids;
}

const lot& auction::sold(std::uint32_t item) const {
  if (memory_) return lots_.final_item(*memory_, item);
  return partitions_.empty() ? server_->item(item)
                             : partitions_[item % partitions_.size()].item(item);
}

void auction::verify() const {
  for (std::uint32_t item = 0; item < rules_.items; ++item) {
    ledger_.check_final(item, sold(item));
    for (const buyers& client : clients_) {
      if (client.price_heard(item) <= sold(item).price) continue;
      throw std::runtime_error(
          fmt::format("auction: a client heard of a bid of {} for item {}, sold for {}",
                      client.price_heard(item), item, sold(item).price));
    }
  }
}

}  // namespace linkwave::active
