#include "workloads/software/auction/auction_rules.hpp"

#include "models/core/errors.hpp"

namespace linkwave::active {

void auction_rules::declare(parameter_list& parameters) {
  parameters.add("scheme", scheme,
                 {"sequential", "distributed", "update", "filter", "partitioned", "network-memory"},
                 "Who decides on a bid");
  parameters.add("buyers", buyers, 1, 65536, "Buyers on each client, each with one request open");
  parameters.add("bids", bids, 1, 1'000'000'000, "Bids of each buyer");
  parameters.add("items", items, 1, 65536, "Items on sale");
  parameters.add("item_size", item_size, bytes(1), kibibytes(1), "An item's data");
  parameters.add("message_size", message_size, bytes(1), kibibytes(64), "A request or a reply");
  parameters.add("raises", raises, {0}, {100}, "Bids above the price that their client last heard");
  parameters.add("skew", skew, {0}, {10'000}, "How many more bids an even item gets than an odd");
  parameters.add("queries", queries, {0}, {100}, "Bids before which the buyer asks for the price");
  parameters.add("processors", processors, 1, 1024, "Processors of the distributed server");
  parameters.add("update_after", update_after, 1, 1'000'000'000,
                 "In `filter`, the bids that the server refuses before it updates the routers");
  parameters.add("service_time", service_time, "The server's time for a request");
  parameters.add("update_time", update_time, "A router's time for a bid, or for new prices");
  parameters.add("read_time", read_time, "A router's time for a query, or to look a bid over");
  parameters.add("timeout", timeout, 1ms, 1h, "After this a client sends its request again");
  parameters.add("memory_packets", memory.packets, 1, 1024, "Packets of the network memory");
  parameters.add("forward_time", memory.forward_time, 1us, 1s, "A router's time to pass one on");
  parameters.add("reply_time", memory.reply_time, "Its further time for each reply that it sends");
  parameters.add("memory_timeout", memory.timeout, 1ms, 1h, "After this it sends the packet again");
}

void auction_rules::check(const site& /*where*/) const {
  if (scheme == auction_scheme::network_memory && memory.packets > items) {
    throw value_error("there are fewer items than memory_packets", {"memory_packets", "items"});
  }
}

}  // namespace linkwave::active
