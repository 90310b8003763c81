#include "models/coherence/node_controller.hpp"

#include <fmt/core.h>

namespace linkwave {
namespace {

constexpr std::array race_rule_names{"none",
                                     "merge_updates",
                                     "keep_own_writes",
                                     "drop_stale_reads",
                                     "return_forwards",
                                     "check_write_backs",
                                     "withdraw_claims",
                                     "hold_claimed_blocks",
                                     "await_invalidations",
                                     "hold_requests"};

}  // namespace

void node_controller::config::declare(parameter_list& parameters) {
  parameters.add("node", node, 0, most_processors - 1, "This node's number");
  parameters.add("nodes", nodes, 1, most_processors, "The nodes that memory is interleaved over");
  parameters.add("block", block, bytes(word_bytes), kibibytes(64),
                 "The unit of coherence: the line of the cache above");
  parameters.add("home_interleave", home_interleave, bytes(0), mebibytes(1U << 20U),
                 "Consecutive bytes with one home, a power of two; 0 for a block");
  parameters.add("setup", setup, "Time to hand a message to the interface");
  parameters.add("word_time", word_time, "Time to move a word between interface and cache");
  parameters.add("request_bits", sizes.request_bits, 1, 4096, "A read request");
  parameters.add("answer_bits", sizes.answer_bits, 1, 4096,
                 "A grant, acknowledgment or reservation");
  parameters.add("block_header_bits", sizes.block_header_bits, 0, 4096, "Sent with each block");
  parameters.add("update_header_bits", sizes.update_header_bits, 1, 4096,
                 "Sent with each update; all of an invalidation or a synchronization message");
  parameters.add("jitter", jitter, "To provoke races: a coherence message waits up to this long");
  parameters.add("without", without, {race_rule_names.begin(), race_rule_names.end()},
                 "A race rule to leave out, which breaks coherence");
  parameters.add_clock(clock);
}

void node_controller::config::check(const std::vector<race_rule>& rules) const {
  if (without != race_rule::none && !std::ranges::contains(rules, without)) {
    throw value_error("this protocol has no such rule", {"without"});
  }
  require_power_of_two("block", block);
  if (home_interleave != bytes(0)) {
    require_power_of_two("home_interleave", home_interleave);
    if (home_interleave < block) {
      throw value_error("a block cannot have several homes", {"home_interleave", "block"});
    }
  }
  if (node >= nodes) {
    throw value_error(fmt::format("there is no node {} among {}", node, nodes), {"node", "nodes"});
  }
}

std::vector<port_spec> node_controller::node_ports() {
  return {target_port<memory_protocol>("host", "Misses and writes from the last cache"),
          target_port<sync_protocol>("sync", "The processor's locks, semaphores and barriers",
                                     port_arity::optional),
          initiator_port<snoop_protocol>("snoop", "To the last cache"),
          initiator_port<memory_protocol>("memory", "To the node's memory module")};
}

port_spec node_controller::guest_port() {
  return target_port<guest_protocol>("guest", "For system software that shares the network",
                                     port_arity::optional);
}

node_controller::node_controller(const sc_core::sc_module_name& name, const config& settings,
                                 const site& where)
    : component(name), config_(settings), random_(where.seed, this->name()) {
  if (config_.home_interleave != bytes(0)) homes_.interleave_by(config_.home_interleave.value);
}

void node_controller::end_of_elaboration() {
  if (snoop->line_size() != config_.block) {
    throw module_error(name(),
                       fmt::format("its block of {} differs from its cache's line of {}",
                                   to_text(config_.block), to_text(snoop->line_size())),
                       {"block", "line"});
  }
  // Any node may keep a lock or a barrier.
  const auto is_alike = [&](node_controller* each) {
    return each->sync.connected() == sync.connected();
  };
  if (config_.node == 0 && !std::ranges::all_of(all_nodes(), is_alike)) {
    throw module_error(name(), "the sync port must be connected on every node, or on none");
  }
  const memory_path below = memory.socket.path_below();
  // A foreign target describes nothing, and must not wait either.
  if (!below.empty() && !below.front().immediate) {
    throw module_error(name(), "its memory port must lead straight to a memory module");
  }
}

void node_controller::check_place(std::string_view socket, std::uint32_t position,
                                  std::uint32_t count) const {
  if (position == config_.node && count == config_.nodes) return;
  throw module_error(name(),
                     fmt::format("node {} of {} is connected to {} {} of {}", config_.node,
                                 config_.nodes, socket, position, count),
                     {"node", "nodes"});
}

void node_controller::join(const job& work, std::uint32_t processor) {
  if (processor != config_.node) {
    throw module_error(name(),
                       fmt::format("node {} is connected to processor {}", config_.node, processor),
                       {"node"});
  }
  homes_.use(work.memory);
  synchronizer_.join(work, network());
}

sim_time node_controller::serve(const memory_request& request, sim_time now) {
  if (request.command == memory_command::fence) return fence(now);
  if (request.command == memory_command::copy_back ||
      request.command == memory_command::invalidate) {
    return now;
  }
  const std::uint64_t offset = request.address & (config_.block.value - 1);
  if (offset + request.size <= config_.block.value) [[likely]] {
    return serve_block(request.address - offset, request, now);
  }
  for_each_block(request, block_bytes(), [&](std::uint64_t address, std::uint32_t size) {
    memory_request part = request;
    part.address = address;
    part.size = size;
    now = serve_block(address & ~(config_.block.value - 1), part, now);
  });
  return now;
}

void node_controller::receive(const frame& message, sim_time arrival) {
  if (kind_of(message) < message_kind::lock_request) [[likely]] {
    return handle(message, arrival);
  }
  if (message.kind < first_guest_kind) return synchronizer_.receive(message, arrival);
  if (!guest.connected()) throw module_error(name(), "a frame has come for a guest that it lacks");
  guest->receive(message, arrival);
}

/// Most messages go at once, so that they overtake the few that wait.
sim_time node_controller::draw_jitter() {
  if (random_.below(4) != 0) return {};
  return clock_.round_up(sim_time{random_.below(static_cast<std::uint64_t>(jitter_.count()))});
}

frame node_controller::block_frame(message_kind kind, std::uint32_t destination, const frame& asked,
                                   shared_bytes data) const {
  frame message = make_frame(kind, config_.node, destination, asked.subject, block_frame_bits());
  message.data = std::move(data);
  message.requester = asked.requester;
  message.number = asked.number;
  message.wakes_only = kind == message_kind::block;
  return message;
}

sim_time node_controller::listen_to(std::uint32_t node, sim_time now) {
  synchronize(now, turn::processor);
  return network().listen_to(node, now);
}

sim_time node_controller::read_memory(std::uint64_t address, std::uint32_t size, byte_run* data,
                                      sim_time now) {
  synchronize(now, turn::processor);
  return memory.read(address, size, data, now);
}

sim_time node_controller::write_memory(std::uint64_t address, std::uint32_t size, byte_run* data,
                                       sim_time now) {
  return memory.socket.access(
      {.command = memory_command::write, .address = address, .size = size, .data = data}, now);
}

}  // namespace linkwave
