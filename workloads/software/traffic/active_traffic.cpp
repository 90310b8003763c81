#include "workloads/software/traffic/active_traffic.hpp"

namespace linkwave::traffic {

void active_traffic::deploy(std::span<active::node* const> nodes) {
  std::ranges::copy_if(nodes, std::back_inserter(hosts_), [](const active::node* each) {
    return each->role() == active::node_role::client || each->role() == active::node_role::server;
  });
  for (const active::node* from : hosts_) {
    for (const active::node* to : hosts_) {
      chosen_.filling = std::max(chosen_.filling, from->cost_to(to->self()).flight);
    }
  }
  const auto count = static_cast<std::uint32_t>(hosts_.size());
  load_ = std::make_unique<generator>(chosen_, site{.seed = seed_, .processors = count},
                                      nodes.front()->statistics_owner());
  for (std::uint32_t number = 0; number < count; ++number) {
    hosts_[number]->install(endpoints_.emplace_back(*this, number));
  }
}

void active_traffic::endpoint::wake(active::node& here) {
  const auto made = whole_.load_->make(number_);
  if (!made) return;
  here.send({.source = here.self(),
             .destination = whole_.hosts_[made->destination]->self(),
             .bytes = static_cast<std::uint32_t>(whole_.chosen_.size.value),
             .subject = number_,
             .words = {static_cast<std::uint64_t>(made->made_at.count())}});
}

void active_traffic::endpoint::receive(active::node& here, const active::packet& message) {
  whole_.load_->measured().delivered(message.subject, number_, sim_time{message.words[0]},
                                     here.now());
}

}  // namespace linkwave::traffic
