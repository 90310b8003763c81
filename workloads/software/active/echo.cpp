#include "workloads/software/active/echo.hpp"

#include "workloads/software/active/places.hpp"

namespace linkwave::active {

void echo::config::declare(parameter_list& parameters) {
  parameters.add("requests", requests, 1, 1'000'000'000, "Requests of each client");
  parameters.add("size", size, bytes(1), mebibytes(1), "A request or a reply, headers included");
  parameters.add("interval", interval, "Time between a client's requests");
  parameters.add("service_time", service_time, "The server's time for each");
}

void echo::deploy(std::span<node* const> nodes) {
  node& server = find_server(nodes);
  server_ = server.self();
  server.install(*this);
  for (node* client : find_clients(nodes)) client->install(callers_.emplace_back(*this));
  replies_.emplace(server.statistics_owner(), "replies", "packets",
                   "Replies that reached a client");
  replies_->about->headline = "replies";
  latency_.emplace(server.statistics_owner(), "latency", "time from a request to its reply");
  latency_->set_headlines();
}

void echo::receive(node& here, const packet& request) {
  here.spend(config_.service_time);
  packet reply = request;
  std::swap(reply.source, reply.destination);
  here.send(std::move(reply));
}

void echo::caller::wake(node& here) {
  ++sent_;
  here.send({.source = here.self(),
             .destination = echo_.server_,
             .bytes = static_cast<std::uint32_t>(echo_.config_.size.value),
             .words = {static_cast<std::uint64_t>(here.now().count())}});
}

void echo::caller::receive(node& here, const packet& reply) {
  ++*echo_.replies_;
  echo_.latency_->record(here.now() - sim_time{reply.words[0]});
}

}  // namespace linkwave::active
