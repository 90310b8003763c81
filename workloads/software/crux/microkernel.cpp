#include "workloads/software/crux/microkernel.hpp"

#include <fmt/core.h>

#include "workloads/software/crux/link_primitives.hpp"

namespace linkwave::crux {
namespace {

struct descriptor {
  std::uint64_t ticket;
  std::uint64_t rest_of_image;
  std::array<std::byte, descriptor_bytes - 16> context;
};

}  // namespace

microkernel::microkernel(connection_agent& agent, application& work, std::uint32_t node,
                         mpi::traffic& sent, mailbox::directory others)
    : agent_(agent),
      cpu_(agent.cpu()),
      work_(work),
      node_(node),
      traffic_(sent),
      mailbox_(agent, std::move(others)) {}

void microkernel::run() {
  const program* first = work_.boot_program(node_);
  if (first != nullptr && execute(*first)) return;
  for (bool held = first != nullptr;; held = true) {
    if (held) call("Deallocate", no_node, [&] { agent_.Deallocate(); });
    cpu_.rest();
    execute(load_process());
  }
}

bool microkernel::execute(const program& code) {
  agent_.leave_kernel();
  bool returned = true;
  try {
    code(*this);
  } catch (const removal&) {
    returned = false;
  }
  require_connection(false);
  reserved_.clear();
  return returned;
}

program microkernel::load_process() {
  descriptor head{};
  const std::uint16_t parent = mailbox_.receive_unasked(bytes_of(head));
  std::vector<std::byte> image(head.rest_of_image);
  if (!image.empty()) Receive(parent, image);
  return work_.redeem(head.ticket);
}

template <class Action>
void microkernel::call(const char* name, std::uint16_t node, Action action) {
  call_ = name;
  call_node_ = node;
  if (connected_) {
    cpu_.switch_to(privilege::system);
  } else {
    agent_.enter_kernel();
  }
  action();
  agent_.leave_kernel();
  call_ = nullptr;
}

void microkernel::Send(std::uint32_t node, std::span<const std::byte> message) {
  require_connection(false);
  require_fit(message.size());
  traffic_.count(message.size());
  call("Send", peer(node), [&] { mailbox_.send(call_node_, message); });
}

void microkernel::Receive(std::uint32_t node, std::span<std::byte> message) {
  require_connection(false);
  call("Receive", peer(node), [&] { mailbox_.receive(call_node_, message); });
}

std::uint32_t microkernel::ReceiveAny(std::span<std::byte> message) {
  require_connection(false);
  std::uint32_t sender = 0;
  call("ReceiveAny", no_node, [&] { sender = mailbox_.receive(no_node, message); });
  return sender;
}

std::optional<std::uint32_t> microkernel::reserve(std::uint16_t node) {
  require_connection(false);
  std::uint16_t given = no_node;
  call("Allocate", node, [&] { given = agent_.Allocate(node); });
  if (given == no_node) return std::nullopt;
  reserved_.insert(given);
  return given;
}

bool microkernel::CreateProcess(std::uint32_t node, program code, std::uint64_t image_bytes) {
  require_fit(image_bytes);
  if (!reserved_.contains(node) && !Allocate(node)) return false;
  reserved_.erase(node);
  const descriptor head{work_.deposit(std::move(code)),
                        std::max(image_bytes, descriptor_bytes) - descriptor_bytes};
  Send(node, bytes_of(head));
  if (head.rest_of_image > 0) Send(node, std::vector<std::byte>(head.rest_of_image));
  return true;
}

std::optional<std::uint32_t> microkernel::CreateAnyProcess(program code,
                                                           std::uint64_t image_bytes) {
  const std::optional<std::uint32_t> node = AllocateAny();
  if (node) CreateProcess(*node, std::move(code), image_bytes);
  return node;
}

std::uint32_t microkernel::connect(request wish) {
  require_connection(false);
  if (agent_.protocol().is_forced()) throw value_error("Connect needs the mutual policy");
  std::uint32_t other = 0;
  call("Connect", wish.node, [&] { other = agent_.Connect(wish).peer; });
  connected_ = true;
  return other;
}

void microkernel::CB_Send(std::span<const std::byte> bytes) {
  require_connection(true);
  traffic_.count(bytes.size());
  call("CB_Send", no_node, [&] { crux::CB_Send(cpu_, bytes.data(), bytes.size()); });
}

void microkernel::CB_Recv(std::span<std::byte> bytes) {
  require_connection(true);
  call("CB_Recv", no_node, [&] { crux::CB_Recv(cpu_, bytes.data(), bytes.size()); });
}

void microkernel::Disconnect() {
  require_connection(true);
  call("Disconnect", no_node, [&] { agent_.Disconnect(); });
  connected_ = false;
}

void microkernel::load(std::uint64_t address, std::uint32_t size) {
  reference(operation_kind::read, address, size);
}

void microkernel::store(std::uint64_t address, std::uint32_t size) {
  reference(operation_kind::write, address, size);
}

void microkernel::reference(operation_kind kind, std::uint64_t address, std::uint32_t size) {
  if (size == 0 || size > largest_access || address > cpu_.ram().value - size) {
    throw value_error(fmt::format("{} bytes at {:#x} are not an access to its {} of RAM", size,
                                  address, to_text(cpu_.ram())));
  }
  const operation access{address, size, 0, kind};
  cpu_.execute({&access, 1});
}

std::uint16_t microkernel::peer(std::uint32_t node) const {
  if (node == node_ || node > work_.server()) {
    throw value_error(fmt::format("there is no other node {}", node));
  }
  return static_cast<std::uint16_t>(node);
}

void microkernel::require_fit(std::uint64_t size) const {
  if (size <= cpu_.ram().value) return;
  throw value_error(fmt::format("{} bytes do not fit its {} of RAM", size, to_text(cpu_.ram())));
}

void microkernel::require_connection(bool wanted) const {
  if (connected_ == wanted) return;
  throw value_error(wanted ? "it is not connected" : "it must Disconnect first");
}

std::vector<std::string> microkernel::unfinished() const {
  std::vector<std::string> work = mailbox_.unreceived();
  const bool serves = node_ == work_.server() && call_node_ == no_node;
  if (call_ == nullptr || serves) return work;
  work.push_back(fmt::format("node {} waits in {}({})", node_, call_,
                             call_node_ == no_node ? "" : std::to_string(call_node_)));
  return work;
}

}  // namespace linkwave::crux
