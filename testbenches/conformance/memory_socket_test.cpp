#include "models/memory/cache.hpp"
#include "models/memory/memory_module.hpp"
#include "testbenches/support/bench.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(memory_sockets)

namespace {

/// A user's own interconnect, which knows nothing of linkwave.
struct bus_monitor : sc_core::sc_module {
  explicit bus_monitor(const sc_core::sc_module_name& name) : sc_module(name) {
    from.register_b_transport(this, &bus_monitor::transport);
    from.register_get_direct_mem_ptr(this, &bus_monitor::forward_query);
  }
  void transport(tlm::tlm_generic_payload& payload, sc_core::sc_time& ahead) {
    seen += fmt::format("{} {:#x} {}; ", payload.is_read() ? "read" : "write",
                        payload.get_address(), payload.get_data_length());
    to->b_transport(payload, ahead);
  }
  bool forward_query(tlm::tlm_generic_payload& payload, tlm::tlm_dmi& access) {
    return to->get_direct_mem_ptr(payload, access);
  }

  tlm_utils::simple_target_socket<bus_monitor> from{"from"};
  tlm_utils::simple_initiator_socket<bus_monitor> to{"to"};
  std::string seen;
};

struct plain_initiator : sc_core::sc_module {
  explicit plain_initiator(const sc_core::sc_module_name& name) : sc_module(name) {}
  sim_time access(tlm::tlm_command command, std::uint64_t address) {
    std::array<unsigned char, 4> data{};
    tlm::tlm_generic_payload payload;
    payload.set_command(command);
    payload.set_address(address);
    payload.set_data_ptr(data.data());
    payload.set_data_length(data.size());
    sc_core::sc_time taken;
    socket->b_transport(payload, taken);
    BOOST_TEST(payload.is_response_ok());
    sc_core::wait(taken);
    return from_systemc(taken);
  }

  tlm_utils::simple_initiator_socket<plain_initiator> socket{"socket"};
};

}  // namespace

BOOST_AUTO_TEST_CASE(plain_tlm_modules_can_stand_on_either_side_of_a_cache) {
  plain_initiator cpu("cpu");
  cache l1("l1", {.size = bytes(64), .line = bytes(64)});
  bus_monitor monitor("monitor");
  memory_module memory("memory", {});
  cpu.socket.bind(l1.cpu);
  l1.memory.bind(monitor.from);
  monitor.to.bind(memory.bus);
  run_scripts({[&] {
    BOOST_TEST(cpu.access(tlm::TLM_READ_COMMAND, 0x104) / 5ns == 1 + 76);
    BOOST_TEST(cpu.access(tlm::TLM_WRITE_COMMAND, 0x108) / 5ns == 1);
    BOOST_TEST(cpu.access(tlm::TLM_READ_COMMAND, 0x200) / 5ns == 1 + 2 * 76);
  }});
  BOOST_TEST(monitor.seen == "read 0x100 64; read 0x200 64; write 0x100 64; ");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
