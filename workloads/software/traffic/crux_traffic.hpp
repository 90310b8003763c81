// Traffic among the workers of Nó//, on its message layer. A connection needs the processors at
// both ends, so the two know of a message from the moment that it is made, as the ranks of one
// program would. A node sends its own one at a time, in order, and takes any call meanwhile. With
// none to send, it waits for those that have been made for it.
#pragma once

#include <deque>

#include "models/parts/earliest_of.hpp"
#include "workloads/software/mpi/message_program.hpp"
#include "workloads/software/traffic/generator.hpp"

namespace linkwave::traffic {

class crux_traffic : public form<mpi::message_program> {
 public:
  crux_traffic(const settings& chosen, const site& where, instruments& owner);
  void run(mpi::communicator& self) override;

 private:
  /// The messages that have been made, which may be a little ahead of the node's own time.
  struct schedule {
    std::deque<source::message> outgoing;
    /// When each was made. One is struck off for each arrival, whichever that is.
    std::deque<sim_time> incoming;

    sim_time next_to_send() const { return outgoing.empty() ? never : outgoing.front().made_at; }
    sim_time next_to_receive() const { return incoming.empty() ? never : incoming.front(); }
  };

  void make_until(sim_time time);

  std::vector<schedule> schedules_;
  earliest_of upcoming_;
};

}  // namespace linkwave::traffic
