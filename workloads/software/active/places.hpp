// Finding an application's nodes in a network.
#pragma once

#include <vector>

#include "models/protocols/active_node.hpp"

namespace linkwave::active {

/// These throw value_error unless there is at least one, or exactly one server.
std::vector<node*> find_clients(std::span<node* const> nodes);
node& find_server(std::span<node* const> nodes);
/// In the order of a tour that always goes on to the nearest one left.
std::vector<node*> find_active_routers(std::span<node* const> nodes);

/// `among` is not empty.
node* nearest(const node& from, std::span<node* const> among);

}  // namespace linkwave::active
