// The message layer's network on Nó//. A rank that waits asks for a connection to a rank that it
// has a message for, and accepts one from any rank. Two connected ranks move all that they have for
// each other, the lower rank first. The messages' lengths and tags do not cross the wire: each side
// reads them from the other, and `envelope` is what that would cost.
#pragma once

#include "workloads/software/crux/connection_agent.hpp"
#include "workloads/software/mpi/communicator.hpp"

namespace linkwave::crux {

class message_courier : public mpi::message_network {
 public:
  using directory = std::function<message_courier&(std::uint32_t rank)>;

  message_courier(connection_agent& agent, std::uint32_t rank, const mpi::settings& choices,
                  mpi::traffic& sent, byte_count envelope, directory others);

  mpi::communicator& messages() { return communicator_; }
  const mpi::communicator& messages() const { return communicator_; }
  sim_time now() const { return agent_.cpu().now(); }
  /// The processor rests, and takes no call until the time is up.
  void idle_for(sim_time duration);

  /// If set, it gets each message as its last byte is read, and the communicator does not.
  std::function<void(const mpi::envelope&)> take_bare;

 private:
  void post(const mpi::envelope& message) override { outbox_.push_back(message); }
  void progress(std::uint32_t expected) override;
  void spend(sim_time duration) override { agent_.cpu().spend(duration); }
  void execute(std::span<const operation> batch) override { agent_.cpu().execute(batch); }

  std::uint16_t get_connected(std::uint32_t expected);
  void exchange(std::uint16_t peer);
  void hand_over(message_courier& to);
  std::uint64_t length_of(const std::vector<mpi::envelope>& messages) const;

  connection_agent& agent_;
  mpi::communicator communicator_;
  byte_count envelope_;
  directory others_;
  std::vector<mpi::envelope> outbox_;
  // The messages of the present connection, as settled by whichever side woke first.
  bool settled_ = false;
  std::vector<mpi::envelope> leaving_;
  std::vector<mpi::envelope> coming_;
};

}  // namespace linkwave::crux
