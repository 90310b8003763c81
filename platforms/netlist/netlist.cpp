#include "platforms/netlist/netlist.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace linkwave {

void configure(const parameter_list& parameters, const given_settings& given,
               const std::string& owner) {
  for (const auto& [name, each] : given) {
    const parameter* target = parameters.find(name);
    if (target == nullptr) {
      each.named_at.fail(owner + ": " + unknown_name("parameter", name, parameters.names()));
    }
    try {
      target->assign(each.value.text);
    } catch (const value_error& error) {
      each.value.from.fail(fmt::format("{}.{}: {}", owner, name, error.what()));
    }
  }
}

origin blame(const value_error& error, const given_settings& given, const origin& otherwise) {
  const origin* blamed = nullptr;
  for (const std::string& name : error.parameters) {
    const auto found = given.find(name);
    if (found != given.end() && (blamed == nullptr || found->second.value.from.by > blamed->by)) {
      blamed = &found->second.value.from;
    }
  }
  return blamed == nullptr ? otherwise : *blamed;
}

std::size_t netlist::add_module(std::string path, const setting& type, given_settings given) {
  const auto entry = registry_->models.find(type.text);
  if (entry == registry_->models.end()) {
    type.from.fail(unknown_name("type", type.text, names_in(registry_->models)));
  }
  auto draft = entry->second.draft();
  configure(draft->parameters(), given, path);
  modules_.push_back(
      {std::move(path), type.text, type.from, &entry->second, std::move(given), std::move(draft)});
  modules_.back().connected.resize(entry->second.ports.size());
  return modules_.size() - 1;
}

void netlist::spend(std::size_t steps, const origin& from) {
  steps_ += steps;
  if (steps_ <= most_steps) return;
  from.fail(fmt::format("more than {} values and ports, once arrays and composites are expanded",
                        most_steps));
}

netlist::endpoint netlist::port(std::size_t module, const std::string& name,
                                const origin& from) const {
  const std::vector<port_spec>& ports = modules_.at(module).entry->ports;
  const auto found = std::ranges::find(ports, name, &port_spec::name);
  if (found != ports.end()) return {module, static_cast<std::size_t>(found - ports.begin())};
  const auto names =
      ports | std::views::transform(&port_spec::name) | std::ranges::to<std::vector>();
  from.fail(modules_[module].path + ": " + unknown_name("port", name, names));
}

std::string netlist::name_of(const endpoint& end) const {
  const bool indexed = end.index && spec_of(end).arity == port_arity::array;
  return fmt::format("{}.{}{}", modules_[end.module].path, spec_of(end).name,
                     indexed ? fmt::format("[{}]", *end.index) : "");
}

void netlist::connect(endpoint one, endpoint other, const origin& from) {
  if (spec_of(one).speaks != spec_of(other).speaks) {
    from.fail(fmt::format("{} is a {} port, and {} is a {} port", name_of(one),
                          spec_of(one).speaks->name, name_of(other), spec_of(other).speaks->name));
  }
  if (spec_of(one).role == spec_of(other).role && spec_of(one).role != port_role::peer) {
    from.fail(fmt::format("{} and {} are both {}", name_of(one), name_of(other),
                          spec_of(one).role == port_role::target ? "targets" : "initiators"));
  }
  claim(one, from);
  claim(other, from);
  links_.push_back(spec_of(one).role == port_role::initiator ? link{one, other} : link{other, one});
}

void netlist::leave_open(const std::string& name, std::vector<endpoint> ends, const origin& from) {
  for (endpoint& each : ends) claim(each, from);
  open_ports_[name] = std::move(ends);
}

void netlist::claim(endpoint& end, const origin& from) {
  auto& sockets = modules_[end.module].connected[end.port];
  if (spec_of(end).arity != port_arity::array) {
    if (end.index) from.fail(name_of(end) + " is not an array");
    end.index = 0;
  } else if (!end.index) {
    end.index = sockets.empty() ? 0 : sockets.rbegin()->first + 1;
  }
  const auto [earlier, is_new] = sockets.emplace(*end.index, from.place);
  if (!is_new) from.fail(name_of(end) + " is already connected, at " + earlier->second);
}

void netlist::check_ports(std::size_t index) {
  module& each = modules_[index];
  for (std::size_t port = 0; port < each.connected.size(); ++port) {
    const auto& sockets = each.connected[port];
    const port_spec& spec = each.entry->ports[port];
    std::uint32_t count = 0;
    while (sockets.contains(count)) ++count;
    if (count < sockets.size() || (count == 0 && spec.arity != port_arity::optional)) {
      each.from.fail(fmt::format("the port {} is not connected ({} protocol: {})",
                                 name_of({index, port, count}), spec.speaks->name,
                                 spec.description));
    }
    if (spec.arity != port_arity::one) each.where.port_sizes[spec.name] = count;
  }
}

void netlist::finish(std::uint64_t seed) {
  for (std::size_t index = 0; index < modules_.size(); ++index) check_ports(index);
  constexpr byte_count largest_tables = mebibytes(8192);
  std::uint64_t tables = 0;
  for (module& each : modules_) {
    each.where.seed = seed;
    try {
      each.draft->check(each.where);
      tables += each.draft->table_bytes();
      if (tables > largest_tables.value) {
        throw value_error(fmt::format("with it, simulating the machine's caches takes more than {}",
                                      to_text(largest_tables)),
                          names_in(each.given));
      }
    } catch (const value_error& error) {
      blame(error, each.given, each.from).fail(each.path + ": " + error.what());
    }
  }
}

void netlist::locate(const module_error& error) const {
  // The culprit may be a socket, whose path goes on from its module's.
  const auto found = std::ranges::find_if(modules_, [&](const module& each) {
    return (error.module + ".").starts_with(each.path + ".");
  });
  if (found == modules_.end()) throw error;
  // It takes two not to fit, and the user may have changed the neighbor.
  origin blamed = blame(error, found->given, found->from);
  const auto index = static_cast<std::size_t>(found - modules_.begin());
  for (const auto& [initiator, target] : links_) {
    if (initiator.module != index && target.module != index) continue;
    const module& neighbor = modules_[initiator.module + target.module - index];
    const origin other = blame(error, neighbor.given, blamed);
    if (other.by > blamed.by) blamed = other;
  }
  blamed.fail(error.what());
}

}  // namespace linkwave
