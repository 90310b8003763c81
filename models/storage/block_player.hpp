// Gives a workload's requests to disks at their times, and measures each one's response.
#pragma once

#include <deque>

#include "models/core/durations.hpp"
#include "models/kernel/component.hpp"
#include "models/protocols/block.hpp"
#include "models/protocols/block_workload.hpp"

namespace linkwave {

class block_player : public component, public workload_host, block_protocol::backward {
 public:
  static constexpr std::uint64_t most_outstanding = 4'000'000;

  struct config {
    bool wrap = false;

    void declare(parameter_list& parameters);
  };

  /// `where` gives the size of the port array `disk`.
  block_player(const sc_core::sc_module_name& name, const config& settings, const site& where);

  static std::vector<port_spec> ports();
  void assign(const assignment& task) override;
  std::vector<std::string> unfinished() const override;

 private:
  void start_of_simulation() override;
  void play();
  void submit();
  void fit_to_disks();
  void completed(const block_request& request) override;

  config config_;
  std::deque<initiator_socket<block_protocol>> disks_;
  std::vector<std::uint64_t> capacities_;
  block_workload* work_ = nullptr;
  warmup* warming_ = nullptr;
  std::uint32_t window_ = 0;
  timed_block_request next_;
  bool has_next_ = false;
  std::uint64_t outstanding_ = 0;
  sc_core::sc_event due_;

  counter requests_{*this, "requests", "requests", "Requests completed"};
  counter reads_{*this, "reads", "requests", "Of those, the reads"};
  counter bytes_{*this, "bytes", "bytes", "Bytes that they read and wrote"};
  counter wrapped_{*this, "wrapped", "requests", "Requests that were moved to fit the disks"};
  time_distribution response_{*this, "response", "time from a request's start to its completion"};
  time_distribution read_response_{*this, "read_response", "response time of reads"};
  time_distribution write_response_{*this, "write_response", "response time of writes"};
};

}  // namespace linkwave
