#include "workloads/software/paging/page_table.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "workloads/software/paging/page_server.hpp"
#include "workloads/software/paging/pager.hpp"

namespace linkwave::paging {

void page_table::config::declare(parameter_list& parameters) {
  parameters.add("page", page, bytes(sector_bytes), kibibytes(32), "Page size, a power of two");
  parameters.add("stripe", stripe, 1, 4096, "Consecutive pages that share a disk");
  parameters.add("layout", layout, {"scattered", "packed"},
                 "Where those groups lie on their disk: anywhere, or one after another");
}

void page_table::config::check(const site& where) const {
  require_power_of_two("page", page);
  if (where.size_of("pager") == 0 || where.size_of("server") == 0) {
    throw value_error("a page table needs a pager and a page server");
  }
}

std::vector<port_spec> page_table::ports() {
  return {target_port<page_table_protocol>("pager", "One on each node", port_arity::array),
          target_port<page_table_protocol>("server", "One for each disk", port_arity::array)};
}

page_table::page_table(const sc_core::sc_module_name& name, const config& settings,
                       const site& where)
    : component(name),
      config_(checked(settings, where)),
      seed_(where.seed),
      pagers_(where.size_of("pager")) {
  page_table_protocol::forward& table = *this;
  for (const char* port : {"pager", "server"}) {
    for (std::uint32_t i = 0; i < where.size_of(port); ++i) {
      sockets_.emplace_back(socket_name(port, i), table);
    }
  }
  footprint_.about->headline = "footprint_bytes";
  execution_.about->headline = "execution_ns";
}

reading page_table::footprint() const {
  std::uint64_t pages = 0;
  for (const auto& group : touched_) pages += group.second.count();
  return reading::of_count(pages * config_.page.value);
}

reading page_table::execution_time(const time_window& window) const {
  sim_time end = window.from;
  for (pager* each : pagers_) {
    if (each != nullptr) end = std::max(end, each->translator.cpu->local_time());
  }
  return reading::of_ratio(end - window.from, 1ns);
}

page_table& page_table::join(pager& member) {
  const std::uint32_t node = member.devices.node();
  if (node >= pagers_.size() || pagers_[node] != nullptr) {
    throw module_error(member.name(), "the pagers' nodes must count up from 0", {"node"});
  }
  pagers_[node] = &member;
  return *this;
}

page_table& page_table::join(page_server& member) {
  servers_.push_back(&member);
  return *this;
}

void page_table::start_of_simulation() {
  if (servers_.empty() || std::ranges::contains(pagers_, nullptr)) {
    throw module_error(name(), "pagers belong on its port `pager`, and page servers on `server`");
  }
  const auto has_ring = [](const pager* each) { return each->devices.has_ring(); };
  if (std::ranges::any_of(pagers_, has_ring) && !std::ranges::all_of(pagers_, has_ring)) {
    throw module_error(name(), "if one of its pagers is on a ring, all must be");
  }
  std::uint64_t pages = ~std::uint64_t{0};
  for (page_server* each : servers_) {
    pages = std::min(pages, each->disk->capacity().value / config_.page.value);
  }
  stripes_.emplace(servers_.size(), pages, config_.stripe, config_.layout, seed_);
}

page_entry& page_table::operator[](std::uint64_t page) {
  const auto found = entries_.find(page);
  return found == entries_.end() ? add_entry(page) : found->second;
}

/// A page that is only on its disk needs no entry, so the table does not grow with the footprint.
page_entry& page_table::add_entry(std::uint64_t page) {
  if (entries_.size() >= prune_at_) {
    std::erase_if(entries_, [](const auto& each) {
      return !each.second.locked && each.second.frame == nullptr && !each.second.ring;
    });
    prune_at_ = 2 * entries_.size();
  }
  touched_[page / 64].set(page % 64);
  return entries_[page];
}

void page_table::lock(page_entry& entry, wakeup& caller) {
  if (!std::exchange(entry.locked, true)) return;
  entry.waiting.push_back(&caller);
  caller.reset();
  caller.wait(turn::any);
}

void page_table::unlock(page_entry& entry) {
  entry.locked = !entry.waiting.empty();
  if (!entry.locked) return;
  entry.waiting.front()->announce(kernel_time());
  entry.waiting.erase(entry.waiting.begin());
}

void page_table::expect_no_copy(std::uint64_t page) const {
  if (!has_values_) return;
  node_devices& any = pagers_.front()->devices;
  if (std::ranges::any_of(pagers_, [&](const pager* each) { return each->holds(page); }) ||
      (any.has_ring() && any.ring->holds(page))) {
    throw std::logic_error(fmt::format("page {:#x} would have two copies", page));
  }
}

}  // namespace linkwave::paging
