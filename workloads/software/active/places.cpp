#include "workloads/software/active/places.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "models/core/errors.hpp"

namespace linkwave::active {
namespace {

std::vector<node*> with_role(std::span<node* const> nodes, node_role role) {
  std::vector<node*> found;
  std::ranges::copy_if(nodes, std::back_inserter(found),
                       [&](const node* each) { return each->role() == role; });
  return found;
}

}  // namespace

std::vector<node*> find_clients(std::span<node* const> nodes) {
  std::vector<node*> clients = with_role(nodes, node_role::client);
  if (clients.empty()) throw value_error("the network has no client; give a site `clients: 1`");
  return clients;
}

node& find_server(std::span<node* const> nodes) {
  const std::vector<node*> servers = with_role(nodes, node_role::server);
  if (servers.size() == 1) return *servers.front();
  throw value_error(
      fmt::format("the network has {} servers; give just one site `servers: 1`", servers.size()));
}

std::vector<node*> find_active_routers(std::span<node* const> nodes) {
  std::vector<node*> tour = with_role(nodes, node_role::active_router);
  if (tour.empty())
    throw value_error("the network has no active router; give a site `active: true`");
  for (std::size_t next = 1; next < tour.size(); ++next) {
    const std::span left = std::span(tour).subspan(next);
    std::swap(tour[next], *std::ranges::find(left, nearest(*tour[next - 1], left)));
  }
  return tour;
}

node* nearest(const node& from, std::span<node* const> among) {
  return std::ranges::min(among, {}, [&](const node* each) { return from.cost_to(each->self()); });
}

}  // namespace linkwave::active
