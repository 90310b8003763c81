#include "workloads/software/cluster/trace_rank.hpp"

#include <utility>

#include "workloads/software/mpi/message_program.hpp"

namespace linkwave::cluster {
namespace {

mpi::envelope envelope_of(const transport_message& message) {
  return {message.source, message.destination, message.tag, message.bytes, message.ticket};
}

}  // namespace

trace_rank::trace_rank(host& node, hardware& machine, run_watch& watch, clock_domain clock,
                       const mpi::settings& choices, mpi::traffic& sent)
    : node_(node),
      machine_(machine),
      watch_(watch),
      clock_(clock),
      messages_are_free_(node.settings().time_to_handle(1024) == 0s),
      messages_(*this, node.address(), choices, sent) {}

void trace_rank::start(workload& work) {
  node_.processes.spawn("the rank", role::main, [this, &work](process& self) {
    self_ = &self;
    mpi::run_rank(work, messages_);
    catch_up();
  });
}

void trace_rank::post(const mpi::envelope& message) {
  if (!messages_are_free_) spend(node_.settings().time_to_handle(message.bytes));
  if (!messages_are_free_ || owed_ == 0s) return transmit(message);
  // Field by field: a wide load of the caller's narrow stores would stall.
  held_.emplace_back(message.source, message.destination, message.tag, message.bytes,
                     message.request);
}

void trace_rank::transmit(const mpi::envelope& message) {
  watch_.begin_transfer();
  machine_.transmit(
      {message.source, message.destination, message.bytes, nullptr, message.tag, message.request});
}

bool trace_rank::send_held_messages() {
  for (const mpi::envelope& each : held_) transmit(each);
  held_.clear();
  return is_parked_ = messages_.is_blocked();
}

void trace_rank::progress(std::uint32_t /*expected*/) {
  if (messages_are_free_ && owed_ > 0s) {
    return self_->compute_and_park(std::exchange(owed_, {}), after_computing_);
  }
  is_parked_ = true;
  self_->park("a message");
  catch_up();
}

void trace_rank::catch_up() {
  if (owed_ == 0s) return;
  self_->compute(std::exchange(owed_, {}));
  send_held_messages();
}

void trace_rank::spend(sim_time duration) {
  catch_up();
  if (!messages_are_free_) return self_->compute(duration);
  owed_ = duration;
}

void trace_rank::execute(std::span<const operation> batch) {
  std::uint64_t count = 0;
  for (const operation& each : batch) {
    const std::uint64_t more = each.kind == operation_kind::compute ? each.value : 1;
    if (__builtin_add_overflow(count, more, &count)) run_too_long();
  }
  has_cycles_ = has_cycles_ || count > 0;
  spend(clock_.time_of(cycles(count)));
}

void trace_rank::arrived(const transport_message& message) {
  watch_.end_transfer();
  if (!messages_are_free_) owed_ += node_.settings().time_to_handle(message.bytes);
  messages_.arrived(envelope_of(message));
  resume_if_done();
}

void trace_rank::departed(const transport_message& message) {
  messages_.departed(envelope_of(message));
  resume_if_done();
}

void trace_rank::resume_if_done() {
  if (!is_parked_ || messages_.is_blocked()) return;
  is_parked_ = false;
  node_.processes.wake(*self_);
}

}  // namespace linkwave::cluster
