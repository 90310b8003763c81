#include "models/cpu/i8259.hpp"
#include "testbenches/support/bench.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(interrupt_controller)

namespace {

struct pic_wiring : sc_core::sc_module, interrupt_protocol::backward, no_calls {
  pic_wiring(const sc_core::sc_module_name& name, i8259& pic) : sc_module(name) {
    intr.bind(pic.cpu);
    for (std::size_t level = 0; level < 8; ++level) {
      lines.emplace_back(socket_name("line", level), *this).bind(pic.irq(level));
    }
  }
  void raised(sim_time /*time*/) override {}

  initiator_socket<interrupt_protocol> intr{"intr", *this};
  std::deque<initiator_socket<irq_protocol>> lines;
};

}  // namespace

BOOST_AUTO_TEST_CASE(an_interrupt_in_service_blocks_its_level_and_those_below) {
  i8259 pic("pic", {});
  pic_wiring wires("wires", pic);
  bus_master cpu("cpu", pic.bus);
  const auto next = [&] {
    return wires.intr->raised_at() > kernel_time()
               ? -1
               : static_cast<int>(wires.intr->acknowledge(kernel_time()));
  };
  const auto end_interrupt = [&] { cpu.out(pic_port::command, pic_port::end_of_interrupt); };
  run_scripts({[&] {
    for (const int level : {6, 3}) wires.lines[level]->request({});
    wires.lines[0]->request(1ms);
    BOOST_TEST(cpu.in(pic_port::command) == 0b0100'1000U);
    BOOST_TEST(next() == 3);
    wires.lines[3]->request({});
    BOOST_TEST(next() == -1);
    wires.lines[1]->request({});
    BOOST_TEST(next() == 1);
    end_interrupt();
    BOOST_TEST(next() == -1);
    end_interrupt();
    cpu.out(pic_port::mask, 1U << 3U);
    BOOST_TEST(next() == 6);
    pause_for(1ms);
    BOOST_TEST(next() == 0);
  }});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
