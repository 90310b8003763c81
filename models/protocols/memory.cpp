#include "models/protocols/memory.hpp"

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
  const bool has_gaps = data != nullptr && std::ranges::count(data->enables(), 0) > 0;
  payload.set_byte_enable_ptr(has_gaps ? data->enables().data() : nullptr);
  payload.set_byte_enable_length(has_gaps ? payload.get_data_length() : 0);
}

}  // namespace

bool has_cache(const memory_path& path) {
  return std::ranges::any_of(path,
                             [](const memory_stage& stage) { return stage.cache != nullptr; });
}

memory_target::memory_target(const char* name, memory_device& device)
    : simple_target_socket(name), device_(device) {
  register_b_transport(this, &memory_target::transport);
  register_get_direct_mem_ptr(this, &memory_target::describe);
}

void memory_target::complete_immediately() {
  register_nb_transport_fw(this, &memory_target::transport_now);
}

void memory_target::transport(tlm::tlm_generic_payload& payload, sc_core::sc_time& ahead) {
  payload.set_response_status(tlm::TLM_OK_RESPONSE);
  const auto* more = payload.get_extension<memory_extension>();
  // An interconnect in between may have moved the address.
  if (more != nullptr && more->request->address == payload.get_address()) [[likely]] {
    ahead = ahead_of_kernel(device_.serve(*more->request, local_time(ahead)));
  } else if (more != nullptr || payload.get_command() != tlm::TLM_IGNORE_COMMAND) {
    memory_request request{payload.is_read() ? memory_command::read : memory_command::write, 0,
                           payload.get_data_length()};
    if (more != nullptr) request = *more->request;
    request.address = payload.get_address();
    const bool has_data = more == nullptr || request.data != nullptr;
    ahead = ahead_of_kernel(has_data ? serve_with_data(request, payload, local_time(ahead))
                                     : device_.serve(request, local_time(ahead)));
  }
}

sim_time memory_target::serve_with_data(memory_request request, tlm::tlm_generic_payload& payload,
                                        sim_time now) {
  const std::span<std::uint8_t> bytes(payload.get_data_ptr(), payload.get_data_length());
  byte_run data(request.address, bytes.size());
  const auto leave_out_disabled = [&] {
    const std::uint8_t* enables = payload.get_byte_enable_ptr();
    for (std::size_t i = 0; enables != nullptr && i < bytes.size(); ++i) {
      data.enables()[i] = enables[i % payload.get_byte_enable_length()];
    }
  };
  if (payload.is_write()) {
    data.copy_from(request.address, bytes);
    leave_out_disabled();
  }
  request.data = &data;
  now = device_.serve(request, now);
  if (!payload.is_write()) {
    leave_out_disabled();
    data.copy_to(request.address, bytes);
  }
  return now;
}

tlm::tlm_sync_enum memory_target::transport_now(tlm::tlm_generic_payload& payload,
                                                tlm::tlm_phase& /*phase*/,
                                                sc_core::sc_time& ahead) {
  transport(payload, ahead);
  return tlm::TLM_COMPLETED;
}

bool memory_target::describe(tlm::tlm_generic_payload& payload, tlm::tlm_dmi& /*access*/) {
  auto* more = payload.get_extension<memory_extension>();
  if (more == nullptr) return false;
  more->answered_by = this;
  if (more->path != nullptr) device_.describe(*more->path);
  return false;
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
  throw std::runtime_error(std::string(name()) + ": " + refused.get_response_string());
}

sim_time memory_initiator::transport(const memory_request& request, sim_time now) {
  transaction& payload = acquire(request);
  sc_core::sc_time ahead = ahead_of_kernel(now);
  (*this)->b_transport(payload, ahead);
  return release(payload, ahead);
}

sim_time memory_initiator::transport_now(const memory_request& request, sim_time now) {
  transaction& payload = acquire(request);
  sc_core::sc_time ahead = ahead_of_kernel(now);
  tlm::tlm_phase phase = tlm::BEGIN_REQ;
  (*this)->nb_transport_fw(payload, phase, ahead);
  return release(payload, ahead);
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
