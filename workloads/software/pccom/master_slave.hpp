// The program of the paper's annex. The host broadcasts ten ones. Each node sums them, weighted by
// its identifier, passes the sum to the next node, and returns it plus the one that it was passed.
#pragma once

#include <deque>

#include "workloads/software/pccom/application.hpp"

namespace linkwave::pccom {

class master_slave : public application {
 public:
  enum class enrollment : std::uint8_t { automatic, listed };

  struct config : settings {
    std::uint32_t processes = 0;
    enrollment enroll = enrollment::automatic;

    void declare(parameter_list& parameters);
  };

  master_slave(const config& choices, const site& where);
  void prepare(const cluster::host& any_node, instruments& owner) override;
  void verify() const override;

 private:
  void master(host_session& pc);
  static void slave(node_session& pc);

  std::vector<double> results_;
  std::deque<formula> figures_;
};

}  // namespace linkwave::pccom
