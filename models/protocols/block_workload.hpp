// A workload of disk requests, which a `block_player` runs.
#pragma once

#include "models/core/errors.hpp"
#include "models/core/units.hpp"
#include "models/protocols/block_request.hpp"
#include "models/protocols/workload.hpp"

namespace linkwave {

struct timed_block_request {
  sim_time time{};         ///< never before the last one's
  std::uint64_t unit = 0;  ///< the number of its disk
  block_request request;
};

class block_workload : public workload {
 public:
  /// Only a processor asks for this.
  const job& layout() const final {
    throw value_error("this workload is of disk requests; run it on the `disk` platform");
  }

  /// Before the first request. Throws value_error.
  virtual void begin(byte_count /*smallest_disk*/) {}

  /// False at the end.
  virtual bool next(timed_block_request& into) = 0;

  /// Where the last request came from.
  virtual std::string position() const = 0;

  /// If not 0, the loop is closed: a request starts only while fewer than this are outstanding.
  virtual std::uint32_t window() const { return 0; }
};

}  // namespace linkwave
