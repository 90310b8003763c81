// Debug transport on a multiprocessor, which looks into every node without sending a message.
#include <algorithm>

#include "models/coherence/node_controller.hpp"

namespace linkwave {

/// By number. They are those of the smallest module around this one that has them all.
const std::vector<node_controller*>& node_controller::all_nodes() {
  if (!all_nodes_.empty()) return all_nodes_;
  for (const sc_core::sc_object* around = this;
       around != nullptr && all_nodes_.size() < config_.nodes;) {
    around = around->get_parent_object();
    all_nodes_.clear();
    for (component* each : all_components(around)) {
      if (auto* node = dynamic_cast<node_controller*>(each)) all_nodes_.push_back(node);
    }
  }
  std::ranges::sort(all_nodes_, {}, [](const node_controller* each) { return each->config_.node; });
  return all_nodes_;
}

bool node_controller::debug(memory_command command, byte_run& data) {
  const std::vector<node_controller*>& nodes = all_nodes();
  const memory_request whole{command, data.address(), static_cast<std::uint32_t>(data.size())};
  const auto home_of = [&](std::uint64_t block) -> node_controller& {
    return *nodes.at(homes_.locate(block, config_.node).home);
  };
  bool done = true;
  // A write could not reach every copy without the protocol's noticing.
  if (command == memory_command::write) {
    for_each_block(whole, block_bytes(), [&](std::uint64_t address, std::uint32_t) {
      const std::uint64_t block = address & ~(config_.block.value - 1);
      const auto has_copy = [&](node_controller* each) {
        return each->snoop->inspect(block, nullptr) != line_state::invalid;
      };
      if (home_of(block).circulates(block) || std::ranges::any_of(nodes, has_copy)) done = false;
    });
  }
  for_each_block(whole, block_bytes(), [&](std::uint64_t address, std::uint32_t size) {
    const std::uint64_t block = address & ~(config_.block.value - 1);
    byte_run part(address, size);
    part.overlay(data);
    done = done && home_of(block).memory.socket.debug(command, part);
    for (node_controller* each : nodes) {
      if (is_owned(each->snoop->inspect(block, nullptr))) each->snoop->inspect(block, &part);
    }
    if (command == memory_command::read) data.overlay(part);
  });
  return done;
}

}  // namespace linkwave
