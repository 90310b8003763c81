// The controller's parameters and ports, and its checks that the netlist around it makes sense.
#include <fmt/core.h>

#include "models/coherence/update_controller.hpp"

namespace linkwave {

void update_controller::config::declare(parameter_list& parameters) {
  parameters.add("network", network, {"optnet", "lambdanet", "dmon"},
                 "Which transmitter carries which message");
  parameters.add("node", node, 0, most_processors - 1, "This node's number");
  parameters.add("nodes", nodes, 1, most_processors, "The nodes that memory is interleaved over");
  parameters.add("block", block, bytes(word_bytes), kibibytes(64),
                 "The unit of coherence: the line of the cache above");
  parameters.add("outstanding_updates", outstanding_updates, {"per_node", "per_home"},
                 "One unacknowledged update in all, or one for each home");
  parameters.add("queue_limit", queue_limit, 0, 1'000'000,
                 "Writes queued at memory beyond which acknowledgments wait");
  parameters.add("setup", setup, "Time to hand a message to the interface");
  parameters.add("word_time", word_time, "Time to move a word between interface and cache");
  parameters.add("request_bits", sizes.request_bits, 1, 4096, "A read request");
  parameters.add("answer_bits", sizes.answer_bits, 1, 4096,
                 "A grant, acknowledgment or reservation");
  parameters.add("block_header_bits", sizes.block_header_bits, 0, 4096, "Sent with each block");
  parameters.add("update_header_bits", sizes.update_header_bits, 1, 4096,
                 "Sent with each update; all of a synchronization message");
  parameters.add_clock(clock);
}

void update_controller::config::check(const site& /*where*/) const {
  require_power_of_two("block", block);
  if (node >= nodes) {
    throw value_error(fmt::format("there is no node {} among {}", node, nodes), {"node", "nodes"});
  }
}

std::vector<port_spec> update_controller::ports() {
  return {target_port<memory_protocol>("host", "Misses and writes from the last cache"),
          target_port<sync_protocol>("sync", "The processor's locks and barriers"),
          initiator_port<snoop_protocol>("snoop", "To the last cache"),
          initiator_port<memory_protocol>("memory", "To the node's memory module"),
          initiator_port<transmit_protocol>(
              "request_transmitter", "For the request or control channel", port_arity::optional),
          initiator_port<transmit_protocol>("coherence_transmitter", "For its coherence channel",
                                            port_arity::optional),
          initiator_port<transmit_protocol>("home_transmitter", "For the home channels"),
          initiator_port<receive_protocol>("receiver", "For each channel that it always hears",
                                           port_arity::array),
          initiator_port<receive_protocol>(
              "home_receiver", "OPTNET's, tunable over the home channels", port_arity::optional),
          initiator_port<ring_protocol>("ring", "To a tap of a fiber ring", port_arity::optional)};
}

update_controller::update_controller(const sc_core::sc_module_name& name, const config& settings,
                                     const site& where)
    : component(name), config_(checked(settings, where)) {
  for (std::uint32_t i = 0; i < where.size_of("receiver"); ++i) {
    receivers.emplace_back(socket_name("receiver", i), static_cast<frame_sink&>(*this));
  }
  update_cycles_.about->headline = "update_cycles";
}

void update_controller::end_of_elaboration() {
  check_transceivers();
  for (auto& receiver : receivers) receiver->identify(config_.node);
  if (home_receiver.connected()) home_receiver->identify(config_.node);
  station_ = receivers.at(0).operator->();
  if (snoop->line_size() != config_.block) {
    throw module_error(name(),
                       fmt::format("its block of {} differs from its cache's line of {}",
                                   to_text(config_.block), to_text(snoop->line_size())),
                       {"block", "line"});
  }
  const memory_path below = memory.socket.path_below();
  if (below.empty() || !below.front().immediate) {
    throw module_error(name(), "its memory port must lead straight to a memory module");
  }
  has_ring_ = ring.connected();
  if (has_ring_) check_ring();
}

void update_controller::check_transceivers() {
  const bool shares_channels = config_.network != star_network::lambdanet;
  const bool is_optnet = config_.network == star_network::optnet;
  if (channels.request.connected() != shares_channels ||
      channels.coherence.connected() != shares_channels || home_receiver.connected() != is_optnet ||
      (ring.connected() && !is_optnet)) {
    throw module_error(name(),
                       "lambdanet has no request or coherence transmitter and the other networks "
                       "need both; only optnet has a home receiver, and may have a ring",
                       {"network"});
  }
}

void update_controller::check_ring() {
  if (ring->position() != config_.node || ring->taps() != config_.nodes) {
    throw module_error(name(),
                       fmt::format("node {} of {} is connected to tap {} of {}", config_.node,
                                   config_.nodes, ring->position(), ring->taps()),
                       {"node", "nodes"});
  }
  if (ring->block_size() < config_.block) {
    throw module_error(name(),
                       fmt::format("its block of {} does not fit the ring's block of {}",
                                   to_text(config_.block), to_text(ring->block_size())),
                       {"block"});
  }
  // A block of the ring has one home, so memory is interleaved by the ring's blocks.
  homes_.interleave_by(ring->block_size().value);
}

void update_controller::join(const job& work, std::uint32_t processor) {
  if (processor != config_.node) {
    throw module_error(name(),
                       fmt::format("node {} is connected to processor {}", config_.node, processor),
                       {"node"});
  }
  homes_.use(work.memory);
  synchronizer_.join(work);
}

std::vector<std::string> update_controller::unfinished() const {
  std::vector<std::string> work = synchronizer_.waits();
  if (pending_) {
    work.push_back(
        fmt::format("waits for block {:#x} from node {}", pending_->block, pending_->home));
  }
  if (const auto home = window_.awaited_home()) {
    work.push_back(fmt::format("waits for an acknowledgment from node {}", *home));
  }
  return work;
}

}  // namespace linkwave
