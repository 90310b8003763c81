// Memory sockets: tlm_generic_payload under the base protocol, loosely timed. The models work with
// `memory_request` and local times, and these two sockets translate. A request without data
// only takes time, and its payload's bytes are scratch space.
#pragma once

#include <memory>
#include <stdexcept>
#include <vector>

#include "models/kernel/scheduling.hpp"
#include "models/parts/byte_run.hpp"
#include "models/protocols/socket.hpp"

namespace linkwave {

struct cache_lines;
class memory_target;
class write_queue;

/// All but `read` and `write` travel as TLM_IGNORE_COMMAND with an ignorable extension.
enum class memory_command : std::uint8_t {
  read,
  write,
  fence,  ///< returns when every earlier write has been performed
  copy_back,
  invalidate,
  own,  ///< read a line, and become the only cache that has it, in order to write `words`
};

struct memory_request {
  memory_command command;
  std::uint64_t address = 0;
  std::uint32_t size = 0;
  /// For a write with gaps, the words that it carries. Zero means all.
  std::uint32_t words = 0;
  /// The time that it has spent on tags in the caches above.
  sim_time spent{};
  /// If it completes by then, the caller gains from hearing so ahead of the kernel.
  sim_time early_until{};
  /// What is written, or the place for what is read. Null in a run without values.
  byte_run* data = nullptr;
  /// For a cache's read: cleared if the data may be used once, but not kept.
  bool* cacheable = nullptr;
  /// For a write: no fence may ever follow, so a buffer must not hold it back for more.
  bool is_unfenced = false;

  /// What goes on from a cache, for some of its bytes. Copying it whole would stall on its stores.
  memory_request part(std::uint64_t from, std::uint32_t length, sim_time on_tags) const {
    return {command,         from,        length, length == size ? words : 0,
            spent + on_tags, early_until, data,   cacheable,
            is_unfenced};
  }
};

/// A target below has answered with an error. A `memory_target` above passes that on.
struct refused_transaction : std::runtime_error {
  refused_transaction(const std::string& message, tlm::tlm_response_status response)
      : std::runtime_error(message), status(response) {}

  tlm::tlm_response_status status;
};

/// The words that a write carries, whole or in part.
inline std::uint32_t words_in(const memory_request& write) {
  if (write.words != 0) return write.words;
  return divide_up(static_cast<std::uint32_t>(write.address % word_bytes) + write.size, word_bytes);
}

/// One of the devices along a chain of memory sockets. As with TLM's direct memory interface, an
/// initiator may work on this state without a call.
struct memory_stage {
  cache_lines* cache = nullptr;
  write_queue* writes = nullptr;
  /// It never waits, so a method process may use it.
  bool immediate = false;
};

using memory_path = std::vector<memory_stage>;

bool has_cache(const memory_path& path);

/// What the generic payload has no field for. It lasts as long as the call.
struct memory_extension : tlm::tlm_extension<memory_extension> {
  const memory_request* request = nullptr;
  memory_path* path = nullptr;
  /// Set by the target that answers a query.
  memory_target* answered_by = nullptr;

  tlm_extension_base* clone() const override { return new memory_extension(*this); }
  void copy_from(const tlm_extension_base& other) override {
    *this = dynamic_cast<const memory_extension&>(other);
  }
};

class memory_device {
 public:
  virtual ~memory_device() = default;

  /// Takes the caller's local time, and returns it as of completion. A device that touches anything
  /// shared synchronizes first.
  virtual sim_time serve(const memory_request& request, sim_time now) = 0;

  /// Reads or writes the newest bytes, in no time and without a trace. Returns whether it could.
  virtual bool debug(memory_command /*command*/, byte_run& /*data*/) { return false; }

  /// Appends this device and those below it.
  virtual void describe(memory_path& path) = 0;
};

/// Non-blocking calls to a device that may wait go through TLM's own adapter.
class memory_target : public tlm_utils::simple_target_socket<memory_target> {
 public:
  memory_target(const char* name, memory_device& device);

  /// For a device that never waits: non-blocking calls complete on their return path.
  void complete_immediately();
  memory_device& device() const { return device_; }

 private:
  void transport(tlm::tlm_generic_payload& payload, sc_core::sc_time& ahead);
  tlm::tlm_sync_enum transport_now(tlm::tlm_generic_payload& payload, tlm::tlm_phase& phase,
                                   sc_core::sc_time& ahead);
  unsigned debug(tlm::tlm_generic_payload& payload);
  sim_time serve_foreign(tlm::tlm_generic_payload& payload, sim_time now);
  sim_time serve_with_data(memory_request request, tlm::tlm_generic_payload& payload, sim_time now);
  bool describe(tlm::tlm_generic_payload& payload, tlm::tlm_dmi& access);

  memory_device& device_;
  queued_lock foreign_;
  sim_time free_at_{};
};

/// Bound straight to a `memory_target`, it calls that device itself, since nothing lies between
/// that could see a payload. Anything else gets the generic payload.
class memory_initiator : public tlm_utils::simple_initiator_socket<memory_initiator> {
 public:
  explicit memory_initiator(const char* name) : simple_initiator_socket(name) {}

  /// Blocking transport: from a thread, or to a device that never waits. Returns the local time of
  /// completion.
  sim_time access(const memory_request& request, sim_time now) {
    return neighbor_ != nullptr ? neighbor_->serve(request, now) : transport(request, now);
  }

  bool debug(memory_command command, byte_run& data);

  /// Appends the devices below, from the end of elaboration on.
  void describe(memory_path& path);
  memory_path path_below();

 private:
  /// The pool is a chain, with a payload for each thread that is inside a call.
  struct transaction : tlm::tlm_generic_payload {
    transaction();
    ~transaction() override;

    memory_extension more;
    bool in_use = false;
    std::unique_ptr<transaction> next;
  };

  sim_time transport(const memory_request& request, sim_time now);
  /// Returns the target that answers, if it is one of ours.
  memory_target* ask_below(memory_path* path);
  transaction& acquire(const memory_request& request);
  sim_time release(transaction& done, const sc_core::sc_time& ahead);
  [[noreturn]] void fail(const transaction& refused) const;

  void end_of_elaboration() override;

  memory_device* neighbor_ = nullptr;
  transaction first_;
};

struct memory_protocol {};

template <>
inline constexpr protocol protocol_of<memory_protocol>{
    "memory", &bind_sockets<tlm::tlm_base_initiator_socket<>, tlm::tlm_base_target_socket_b<>>};

/// Calls `visit(address, size)` for each part of a request that lies in one aligned block.
template <class Visit>
void for_each_block(const memory_request& request, std::uint64_t block_bytes, Visit visit) {
  std::uint64_t address = request.address;
  for (std::uint64_t left = request.size; left > 0;) {
    const std::uint64_t size = std::min(left, block_bytes - (address & (block_bytes - 1)));
    visit(address, static_cast<std::uint32_t>(size));
    address += size;
    left -= size;
  }
}

}  // namespace linkwave
