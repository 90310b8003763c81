// One processor's references, streamed from a ChampSim trace, in its usual layout or CloudSuite's.
// An instruction is a fetch, its loads and then its stores. The format has no sizes, so each is of
// one byte. Registers, branches and CloudSuite's address-space numbers are left out.
#pragma once

#include <array>
#include <memory>

#include "workloads/traces/byte_source.hpp"
#include "workloads/traces/trace_stream.hpp"

namespace linkwave {

/// Whether a file that starts so holds ChampSim's records. They have no header or magic number.
bool looks_like_champsim(std::string_view head);
/// Whether the records are CloudSuite's, given that they are ChampSim's.
bool is_cloudsuite(std::string_view head);

class champsim_trace : public trace_stream {
 public:
  /// Throws input_error if the trace is empty.
  explicit champsim_trace(std::unique_ptr<byte_source> source);

  std::span<const operation> next_batch() override;
  std::string position() const override;
  std::optional<double> progress() const override { return source_->progress(); }

 private:
  template <class Layout>
  std::span<const operation> decode_batch();
  void refill(std::size_t record_bytes);

  std::unique_ptr<byte_source> source_;
  bool cloudsuite_;
  std::vector<char> buffer_;
  std::string_view unread_;
  std::uint64_t records_ = 0;
  std::array<operation, 512> batch_;
};

}  // namespace linkwave
