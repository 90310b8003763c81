// The trace readers, each driven to its end as a machine would drive it.
#include <zlib.h>

#include "models/protocols/block_workload.hpp"
#include "testbenches/fuzz/harnesses.hpp"
#include "workloads/software/mpi/message_program.hpp"
#include "workloads/traces/copy_traces.hpp"
#include "workloads/traces/lwt_writer.hpp"
#include "workloads/traces/lwz_format.hpp"
#include "workloads/traces/open_traces.hpp"

namespace linkwave::fuzz {
namespace {

constexpr std::uint32_t machine_size = 8;

/// Sends leave at once, and a rank that waits is given an empty message with the tag that it last
/// sent or with a small one. If none of those will do, the rank is stuck.
class obliging_network : public mpi::message_network {
 public:
  struct stuck : std::exception {};

  explicit obliging_network(std::uint32_t rank) : self(*this, rank, {}, sent_) {}

  void post(const mpi::envelope& message) override {
    require(message.destination < machine_size, "a message goes to a rank that exists");
    last_tag_ = message.tag;
    self.departed(message);
  }
  void progress(std::uint32_t expected) override {
    const std::uint32_t source = expected == mpi::any_source ? 0 : expected;
    for (const std::int64_t tag : {last_tag_, std::int64_t{0}, std::int64_t{1}}) {
      if (self.is_blocked()) self.arrived({source, self.rank(), tag, 0, 0});
    }
    if (self.is_blocked()) throw stuck();
  }
  void spend(sim_time duration) override { require(duration >= 0ns, "time goes forward"); }
  void execute(std::span<const operation> /*batch*/) override {}

 private:
  instruments owner_;
  mpi::traffic sent_{owner_};
  std::int64_t last_tag_ = 0;

 public:
  mpi::communicator self;
};

void drain_requests(block_workload& trace) {
  sim_time last{};
  for (timed_block_request next; trace.next(next); last = next.time) {
    require(next.time >= last && next.time <= longest_run, "requests come in order of time");
    require(next.request.size <= largest_block_request, "a request keeps its limit");
  }
}

void drain_ranks(mpi::message_program& trace) {
  for (const std::uint32_t rank : trace.layout().participants) {
    obliging_network network(rank);
    try {
      trace.run(network.self);
    } catch (const obliging_network::stuck&) {
      continue;
    }
  }
}

using operations_by_processor = std::map<std::uint32_t, std::vector<operation>>;

operations_by_processor drain_operations(workload& trace) {
  operations_by_processor all;
  for (const std::uint32_t processor : trace.layout().participants) {
    operation_stream& stream = *trace.stream(processor);
    for (auto batch = stream.next_batch(); !batch.empty(); batch = stream.next_batch()) {
      require(!stream.position().empty(), "an operation has a position");
      all[processor].insert(all[processor].end(), batch.begin(), batch.end());
    }
  }
  return all;
}

void drain(const std::string& input, std::optional<trace_format> format) {
  const std::string file = saved_as("input", input);
  files_behind({file});
  const auto trace = open_traces({file}, format, machine_size);
  if (auto* requests = dynamic_cast<block_workload*>(trace.get())) return drain_requests(*requests);
  if (auto* ranks = dynamic_cast<mpi::message_program*>(trace.get())) return drain_ranks(*ranks);

  const operations_by_processor operations = drain_operations(*trace);
  try {
    std::string text;
    lwt_writer writer([&](std::string_view more) { text += more; });
    copy_traces({file}, format, writer, [](const auto& /*name*/, auto /*share*/) {});
    writer.finish();
    const auto copy = open_traces({saved_as("copy.lwt", text)}, trace_format::lwt, machine_size);
    require(drain_operations(*copy) == operations, "a converted trace has the same operations");
  } catch (const input_error& error) {
    throw std::logic_error(std::string("a trace that runs does not convert: ") + error.what());
  }
}

/// Throws as the last format does, if all refuse the input.
void drain_as_each(const std::string& input, std::initializer_list<trace_format> formats) {
  std::size_t refusals = 0;
  for (const trace_format format : formats) {
    try {
      drain(input, format);
    } catch (const input_error&) {
      if (++refusals == formats.size()) throw;
    }
  }
}

}  // namespace

void any_trace(const std::string& input) { drain(input, std::nullopt); }
void lwt(const std::string& input) { drain(input, trace_format::lwt); }
void champsim(const std::string& input) { drain(input, trace_format::champsim); }
void simgrid(const std::string& input) { drain(input, trace_format::simgrid); }

void references(const std::string& input) {
  drain_as_each(input, {trace_format::din, trace_format::xdin, trace_format::lackey});
}

void blocks(const std::string& input) {
  drain_as_each(input, {trace_format::spc, trace_format::msr});
}

/// A block of the input is a byte each for its type, processor and size, and then its content.
void lwz(const std::string& input) {
  std::string file;
  unsigned long checksum = 0;
  const auto bytes_of = [](const auto& fixed) {
    return std::string(reinterpret_cast<const char*>(&fixed), sizeof fixed);
  };
  const auto add_summed = [&](const std::string& bytes) {
    checksum = crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    file += bytes;
  };
  const auto add_block = [&](std::uint8_t type, std::uint8_t processor,
                             const std::string& content) {
    const auto size = static_cast<std::uint32_t>(content.size());
    add_summed(bytes_of(linkwave::lwz::block_header{type, processor, size}) + content);
    file += bytes_of(linkwave::lwz::word{static_cast<std::uint32_t>(checksum)});
  };
  add_summed(std::string(linkwave::lwz::magic) +
             bytes_of(linkwave::lwz::word{linkwave::lwz::version}));
  for (std::size_t at = 0; at + 3 <= input.size();) {
    const std::string content = input.substr(at + 3, static_cast<std::uint8_t>(input[at + 2]));
    add_block(input[at], input[at + 1], content);
    at += 3 + content.size();
  }
  add_block(0, 0, "");
  drain(file, trace_format::lwz);
}

}  // namespace linkwave::fuzz
