// The initiator's side of a memory socket, which may call any TLM target.
#include "models/protocols/memory.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "models/core/errors.hpp"
#include "models/protocols/operation.hpp"

namespace linkwave {
namespace {

constexpr std::size_t longest_path = 64;

tlm::tlm_command tlm_command_for(memory_command command) {
  if (command == memory_command::read) return tlm::TLM_READ_COMMAND;
  return command == memory_command::write ? tlm::TLM_WRITE_COMMAND : tlm::TLM_IGNORE_COMMAND;
}

void describe_data(tlm::tlm_generic_payload& payload, const memory_request& request) {
  static std::array<std::uint8_t, largest_access> scratch;
  byte_run* const data = request.data;
  const std::span<std::uint8_t> bytes =
      data != nullptr ? data->bytes() : std::span(scratch.data(), std::max(request.size, 1U));
  payload.set_address(data != nullptr ? data->address() : request.address);
  payload.set_data_ptr(bytes.data());
  payload.set_data_length(static_cast<unsigned>(bytes.size()));
  // A target that knows nothing of `byte_run` fills in the bytes alone.
  if (data != nullptr && payload.is_read()) std::ranges::fill(data->enables(), 0xff);
  const bool has_gaps = data != nullptr && std::ranges::contains(data->enables(), 0);
  payload.set_byte_enable_ptr(has_gaps ? data->enables().data() : nullptr);
  payload.set_byte_enable_length(has_gaps ? payload.get_data_length() : 0);
}

}  // namespace

bool has_cache(const memory_path& path) {
  return std::ranges::any_of(path,
                             [](const memory_stage& stage) { return stage.cache != nullptr; });
}

memory_initiator::transaction::transaction() { set_extension(&more); }

memory_initiator::transaction::~transaction() { clear_extension(&more); }

inline memory_initiator::transaction& memory_initiator::acquire(const memory_request& request) {
  transaction* free = &first_;
  while (free->in_use) [[unlikely]] {
    if (!free->next) free->next = std::make_unique<transaction>();
    free = free->next.get();
  }
  transaction& payload = *free;
  payload.in_use = true;
  payload.set_command(tlm_command_for(request.command));
  describe_data(payload, request);
  payload.set_streaming_width(payload.get_data_length());
  payload.set_dmi_allowed(false);
  payload.set_response_status(tlm::TLM_INCOMPLETE_RESPONSE);
  payload.more.request = &request;
  return payload;
}

inline sim_time memory_initiator::release(transaction& done, const sc_core::sc_time& ahead) {
  done.in_use = false;
  if (done.is_response_error() && done.get_command() != tlm::TLM_IGNORE_COMMAND) [[unlikely]] {
    fail(done);
  }
  return local_time(ahead);
}

memory_target* memory_initiator::ask_below(memory_path* path) {
  transaction query;
  query.set_read();
  query.more.path = path;
  tlm::tlm_dmi unused;
  (*this)->get_direct_mem_ptr(query, unused);
  return query.more.answered_by;
}

void memory_initiator::end_of_elaboration() {
  memory_target* target = ask_below(nullptr);
  if (target != nullptr && target->get_interface() == get_interface())
    neighbor_ = &target->device();
}

void memory_initiator::fail(const transaction& refused) const {
  throw refused_transaction(fmt::format("{}: {} at address {:#x}", name(),
                                        refused.get_response_string(), refused.get_address()),
                            refused.get_response_status());
}

sim_time memory_initiator::transport(const memory_request& request, sim_time now) {
  transaction& payload = acquire(request);
  sc_core::sc_time ahead = ahead_of_kernel(now);
  (*this)->b_transport(payload, ahead);
  return release(payload, ahead);
}

bool memory_initiator::debug(memory_command command, byte_run& data) {
  tlm::tlm_generic_payload payload;
  payload.set_command(tlm_command_for(command));
  describe_data(payload, {.command = command, .data = &data});
  return (*this)->transport_dbg(payload) == data.size();
}

void memory_initiator::describe(memory_path& path) {
  if (path.size() > longest_path) throw input_error(name(), "the memory ports are wired in a loop");
  ask_below(&path);
}

memory_path memory_initiator::path_below() {
  memory_path path;
  describe(path);
  return path;
}

}  // namespace linkwave
