#include "models/protocols/memory.hpp"

#include <algorithm>
#include <array>

#include "models/core/errors.hpp"
#include "models/protocols/operation.hpp"

namespace linkwave {
namespace {

constexpr std::size_t longest_path = 64;

/// What the generic payload has no field for.
struct request_extension : tlm::tlm_extension<request_extension> {
  memory_command command = memory_command::read;
  std::uint32_t size = 0;
  std::uint32_t words = 0;
  sim_time spent{};
  memory_path* path = nullptr;

  tlm_extension_base* clone() const override { return new request_extension(*this); }
  void copy_from(const tlm_extension_base& other) override {
    *this = dynamic_cast<const request_extension&>(other);
  }
};

tlm::tlm_command tlm_command_for(memory_command command) {
  if (command == memory_command::read) return tlm::TLM_READ_COMMAND;
  return command == memory_command::write ? tlm::TLM_WRITE_COMMAND : tlm::TLM_IGNORE_COMMAND;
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
  memory_request request{payload.is_read() ? memory_command::read : memory_command::write,
                         payload.get_address(), payload.get_data_length()};
  if (const auto* more = payload.get_extension<request_extension>()) {
    request = {more->command, request.address, more->size, more->words, more->spent};
  } else if (payload.get_command() == tlm::TLM_IGNORE_COMMAND) {
    return;
  }
  ahead = ahead_of_kernel(device_.serve(request, local_time(ahead)));
}

tlm::tlm_sync_enum memory_target::transport_now(tlm::tlm_generic_payload& payload,
                                                tlm::tlm_phase& /*phase*/,
                                                sc_core::sc_time& ahead) {
  transport(payload, ahead);
  return tlm::TLM_COMPLETED;
}

bool memory_target::describe(tlm::tlm_generic_payload& payload, tlm::tlm_dmi& /*access*/) {
  const auto* more = payload.get_extension<request_extension>();
  if (more != nullptr && more->path != nullptr) device_.describe(*more->path);
  return false;
}

class memory_initiator::transaction : public tlm::tlm_generic_payload {
 public:
  transaction() {
    static std::array<unsigned char, largest_access> scratch;
    set_data_ptr(scratch.data());
    set_extension(more);
  }

  request_extension* more = new request_extension;  // the payload frees it
  bool in_use = false;
};

memory_initiator::memory_initiator(const char* name) : simple_initiator_socket(name) {}

memory_initiator::~memory_initiator() = default;

memory_initiator::transaction& memory_initiator::acquire(const memory_request& request) {
  auto idle = std::ranges::find_if(pool_, [](const auto& each) { return !each->in_use; });
  transaction& payload =
      idle == pool_.end() ? *pool_.emplace_back(std::make_unique<transaction>()) : **idle;
  payload.in_use = true;
  payload.set_command(tlm_command_for(request.command));
  payload.set_address(request.address);
  payload.set_data_length(std::max(request.size, 1U));
  payload.set_streaming_width(payload.get_data_length());
  payload.set_dmi_allowed(false);
  payload.set_response_status(tlm::TLM_INCOMPLETE_RESPONSE);
  payload.more->command = request.command;
  payload.more->size = request.size;
  payload.more->words = request.words;
  payload.more->spent = request.spent;
  return payload;
}

sim_time memory_initiator::release(transaction& done, const sc_core::sc_time& ahead) {
  done.in_use = false;
  if (done.is_response_error() && done.get_command() != tlm::TLM_IGNORE_COMMAND) {
    throw std::runtime_error(std::string(name()) + ": " + done.get_response_string());
  }
  return local_time(ahead);
}

sim_time memory_initiator::access(const memory_request& request, sim_time now) {
  transaction& payload = acquire(request);
  sc_core::sc_time ahead = ahead_of_kernel(now);
  (*this)->b_transport(payload, ahead);
  return release(payload, ahead);
}

sim_time memory_initiator::book(const memory_request& request, sim_time now) {
  transaction& payload = acquire(request);
  sc_core::sc_time ahead = ahead_of_kernel(now);
  tlm::tlm_phase phase = tlm::BEGIN_REQ;
  (*this)->nb_transport_fw(payload, phase, ahead);
  return release(payload, ahead);
}

void memory_initiator::describe(memory_path& path) {
  if (path.size() > longest_path) throw input_error(name(), "the memory ports are wired in a loop");
  transaction query;
  query.set_read();
  query.more->path = &path;
  tlm::tlm_dmi unused;
  (*this)->get_direct_mem_ptr(query, unused);
}

memory_path memory_initiator::path_below() {
  memory_path path;
  describe(path);
  return path;
}

}  // namespace linkwave
