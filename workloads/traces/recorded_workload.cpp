#include "workloads/traces/recorded_workload.hpp"

#include <utility>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

class recorded_stream : public operation_stream {
 public:
  recorded_stream(operation_stream& recorded, std::uint32_t processor, trace_sink& sink)
      : recorded_(recorded), processor_(processor), sink_(sink) {}

  std::span<const operation> next_batch() override {
    // A processor takes part in a trace only if it has an operation there.
    static constexpr operation nothing{.kind = operation_kind::compute};
    const std::span<const operation> batch = recorded_.next_batch();
    const bool is_first = std::exchange(fresh_, false);
    sink_.put(processor_, is_first && batch.empty() ? std::span(&nothing, 1) : batch);
    return batch;
  }

  std::string position() const override { return recorded_.position(); }

 private:
  operation_stream& recorded_;
  std::uint32_t processor_;
  trace_sink& sink_;
  bool fresh_ = true;
};

}  // namespace

recorded_workload::recorded_workload(std::unique_ptr<workload> recorded, trace_sink& sink)
    : recorded_(std::move(recorded)) {
  for (const std::uint32_t processor : recorded_->layout().participants) {
    operation_stream* own = recorded_->stream(processor);
    if (own == nullptr) continue;
    streams_[processor] = std::make_unique<recorded_stream>(*own, processor, sink);
  }
  if (streams_.empty()) {
    throw value_error("this workload is software that runs on the nodes, and has no memory trace");
  }
  for (const auto& [owner, ranges] : recorded_->layout().memory.by_owner()) {
    for (const auto& [last, first] : ranges) sink.put_private(owner, {first, last - first + 1});
  }
}

operation_stream* recorded_workload::stream(std::uint32_t processor) {
  const auto found = streams_.find(processor);
  return found == streams_.end() ? nullptr : found->second.get();
}

}  // namespace linkwave
