#include "models/memory/cache.hpp"
#include "models/memory/memory_module.hpp"
#include "models/memory/write_buffer.hpp"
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
    return access(command, address, data, {});
  }
  sim_time access(tlm::tlm_command command, std::uint64_t address, std::span<unsigned char> data,
                  std::span<unsigned char> enables) {
    tlm::tlm_generic_payload payload;
    payload.set_byte_enable_ptr(enables.empty() ? nullptr : enables.data());
    payload.set_byte_enable_length(static_cast<unsigned>(enables.size()));
    payload.set_command(command);
    payload.set_address(address);
    payload.set_data_ptr(data.data());
    payload.set_data_length(static_cast<unsigned>(data.size()));
    sc_core::sc_time taken;
    socket->b_transport(payload, taken);
    BOOST_TEST(payload.is_response_ok());
    sc_core::wait(taken);
    return from_systemc(taken);
  }

  tlm_utils::simple_initiator_socket<plain_initiator> socket{"socket"};
};

/// A read must find what `flat` holds, and a write changes that too.
void access_at_random(plain_initiator& cpu, std::span<unsigned char> flat, random_stream& random) {
  std::vector<unsigned char> data(1 + random.below(40));
  const std::uint64_t address = random.below(flat.size() - data.size());
  if (random.below(2) == 0) {
    cpu.access(tlm::TLM_READ_COMMAND, address, data, {});
    BOOST_TEST(std::ranges::equal(data, flat.subspan(address, data.size())));
    return;
  }
  std::vector<unsigned char> enables(data.size());
  for (std::size_t i = 0; i < data.size(); ++i) {
    data[i] = static_cast<unsigned char>(random.next());
    enables[i] = random.below(4) == 0 ? 0 : 0xff;
    if (enables[i] != 0) flat[address + i] = data[i];
  }
  cpu.access(tlm::TLM_WRITE_COMMAND, address, data, enables);
}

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

BOOST_AUTO_TEST_CASE(any_bytes_come_back_from_any_hierarchy_as_from_a_flat_array) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    in_child_process(fmt::format("seed {}", seed), [&] {
      random_stream random(seed, "bytes");
      const auto any_cache = [&](std::uint64_t size) {
        return cache::config{.size = bytes(size),
                             .line = bytes(8U << random.below(3)),
                             .ways = 1U << random.below(2),
                             .write = static_cast<write_policy>(random.below(2)),
                             .write_allocate = random.below(2) == 0};
      };
      plain_initiator cpu("cpu");
      cache l1("l1", any_cache(64));
      write_buffer buffer("buffer", {.entries = 3, .block = bytes(16), .coalesce = seed % 2 == 0});
      cache l2("l2", any_cache(128));
      bus_monitor monitor("monitor");
      memory_module memory("memory", {});
      cpu.socket.bind(l1.cpu);
      l1.memory.bind(buffer.cpu);
      buffer.memory.bind(l2.cpu);
      l2.memory.bind(monitor.from);
      monitor.to.bind(memory.bus);
      std::vector<unsigned char> flat(512);
      run_scripts({[&] {
        for (int i = 0; i < 3000; ++i) access_at_random(cpu, flat, random);
      }});
    });
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
