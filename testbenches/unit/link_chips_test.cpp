// The C011 and C004 by themselves, against their data sheets.
#include "models/transputer/ims_c004.hpp"
#include "models/transputer/ims_c011.hpp"
#include "testbenches/support/bench.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(link_chips)

namespace {

using sc_core::sc_signal;
using byte_list = std::vector<std::uint8_t>;

void at_each_level_and_rate(const std::function<void(link_settings)>& test) {
  for (const link_level level : {link_level::transaction, link_level::pin}) {
    for (const std::uint64_t rate : {10, 20}) {
      in_child_process(fmt::format("level {} at {} Mb/s", static_cast<int>(level), rate),
                       [&] { test({level, megabits_per_second(rate)}); });
    }
  }
}

/// A C011 in mode 1, and the signals with which a testbench drives it.
struct parallel_host {
  parallel_host(const char* name, link_settings link) : chip(name, {link}) {
    chip.pins().I(i);
    chip.pins().IValid(i_valid);
    chip.pins().QAck(q_ack);
  }
  void send(std::uint8_t byte) {
    i = byte;
    i_valid = true;
    sc_core::wait(chip.pins().IAck.posedge_event());
    i_valid = false;
    sc_core::wait(chip.pins().IAck.negedge_event());
  }
  std::uint8_t receive() {
    if (!chip.pins().QValid) sc_core::wait(chip.pins().QValid.posedge_event());
    const std::uint8_t byte = chip.pins().Q;
    q_ack = true;
    sc_core::wait(chip.pins().QValid.negedge_event());
    q_ack = false;
    return byte;
  }

  ims_c011 chip;
  sc_signal<std::uint8_t> i;
  sc_signal<bool> i_valid;
  sc_signal<bool> q_ack;
};

/// A C011 in mode 2, on a bus.
struct register_host {
  register_host(const std::string& name, link_settings link)
      : chip(name.c_str(), {link, ims_c011::host_mode::registers, 0, 10ns}),
        cpu((name + "_cpu").c_str(), chip.registers().bus) {}
  void send(const byte_list& bytes) {
    for (const std::uint8_t byte : bytes) {
      cpu.out(c011_registers::output_data, byte);
      for (int polls = 0; polls < 1000 && (cpu.in(c011_registers::output_status) & 1U) == 0;)
        ++polls;
    }
  }
  /// -1 if nothing comes.
  int receive() {
    for (int polls = 0; polls < 1000; ++polls) {
      if ((cpu.in(c011_registers::input_status) & 1U) != 0) {
        return static_cast<int>(cpu.in(c011_registers::input_data));
      }
    }
    return -1;
  }

  ims_c011 chip;
  bus_master cpu;
};

/// The time of each byte after the first, from one mode 1 chip to another through so many C004s.
void expect_byte_time(link_settings link, std::uint32_t switches, double expected_bits) {
  parallel_host from("from", link);
  parallel_host to("to", link);
  std::deque<ims_c004> chain;
  link_port* end = &from.chip.link;
  for (std::uint32_t i = 0; i < switches; ++i) {
    chain.emplace_back(socket_name("c004", i).c_str(), ims_c004::config{link}).link(3).bind(*end);
    end = &chain.back().link(30);
  }
  end->bind(to.chip.link);
  run_scripts({[&] {
                 for (ims_c004& each : chain) each.obey({1, 3, 30}, {});
                 for (std::uint8_t byte = 0; byte <= 100; ++byte) from.send(byte);
               },
               [&] {
                 to.receive();
                 const sim_time first = kernel_time();
                 for (int byte = 1; byte <= 100; ++byte) BOOST_TEST(to.receive() == byte);
                 BOOST_TEST((kernel_time() - first).count() ==
                            link.bits(100 * expected_bits).count());
               }});
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_packet_is_two_ones_the_byte_from_its_lowest_bit_and_a_zero) {
  parallel_host host("c011", {link_level::pin});
  sc_signal<bool> link_in;
  host.chip.link.in(link_in);
  std::string line;
  run_scripts({[&] { host.send(0b1100'0101); },
               [&] {
                 sc_core::wait(host.chip.link.out.posedge_event());
                 // The data sheet allows 0.8 to 2.5 bit times.
                 BOOST_TEST((kernel_time() >= 80ns && kernel_time() <= 250ns));
                 for (pause_for(50ns); line.size() < 14; pause_for(100ns))
                   line += host.chip.link.out ? '1' : '0';
                 BOOST_TEST(!host.chip.pins().IAck);
                 link_in = true;
                 pause_for(100ns);
                 link_in = false;
               }});
  BOOST_TEST(line ==
             "11"
             "10100011"
             "0"
             "000");
}

BOOST_AUTO_TEST_CASE(a_byte_is_acknowledged_only_when_its_host_takes_it) {
  at_each_level_and_rate([](link_settings link) {
    parallel_host from("from", link);
    parallel_host to("to", link);
    from.chip.link.bind(to.chip.link);
    run_scripts({[&] {
                   from.send(42);
                   BOOST_TEST((kernel_time() > 1ms));
                 },
                 [&] {
                   pause_for(1ms);
                   BOOST_TEST(to.receive() == 42);
                 }});
  });
}

// 13 bits on the wire and 6.6 in the chips. Each C004 is crossed twice: 3.5 bits, where Koontz
// measured 3.6 between two T800s.
BOOST_AUTO_TEST_CASE(each_c004_adds_its_delay_to_the_data_and_to_the_acknowledge) {
  for (const std::uint32_t switches : {0, 1, 3}) {
    at_each_level_and_rate(
        [&](link_settings link) { expect_byte_time(link, switches, 19.6 + 3.5 * switches); });
  }
}

BOOST_AUTO_TEST_CASE(both_directions_work_at_once) {
  at_each_level_and_rate([](link_settings link) {
    parallel_host one("one", link);
    parallel_host other("other", link);
    one.chip.link.bind(other.chip.link);
    const auto talk = [](parallel_host& host) {
      for (std::uint8_t i = 0; i < 50; ++i) host.send(i * 5);
    };
    const auto listen = [](parallel_host& host) {
      for (int i = 0; i < 50; ++i) BOOST_TEST(host.receive() == i * 5);
    };
    run_scripts(
        {[&] { talk(one); }, [&] { talk(other); }, [&] { listen(one); }, [&] { listen(other); }});
  });
}

BOOST_AUTO_TEST_CASE(mode_2_has_flags_and_interrupts) {
  struct irq_line : sc_core::sc_module, irq_protocol::forward {
    explicit irq_line(const sc_core::sc_module_name& name) : sc_module(name) {}
    void request(sim_time time) override { from = time; }
    unsigned level() const override { return 0; }
    target_socket<irq_protocol> socket{"socket", *this};
    sim_time from = never;
  };
  at_each_level_and_rate([](link_settings link) {
    register_host from("from", link);
    register_host to("to", link);
    irq_line input("input");
    irq_line output("output");
    from.chip.link.bind(to.chip.link);
    to.chip.registers().input_int.bind(input.socket);
    from.chip.registers().output_int.bind(output.socket);
    run_scripts({[&] {
      BOOST_TEST(to.cpu.in(c011_registers::input_status) == 0U);
      BOOST_TEST(from.cpu.in(c011_registers::output_status) == 1U);
      from.cpu.out(c011_registers::output_data, 0xa5);
      from.cpu.out(c011_registers::output_status, 2);
      pause_for(5us);
      BOOST_TEST(from.cpu.in(c011_registers::output_status) == 2U);
      BOOST_TEST((input.from == never && output.from == never));
      to.cpu.out(c011_registers::input_status, 2);
      BOOST_TEST(to.cpu.in(c011_registers::input_status) == 3U);
      BOOST_TEST((input.from <= kernel_time()));
      BOOST_TEST(to.cpu.in(c011_registers::input_data) == 0xa5U);
      pause_for(5us);
      BOOST_TEST((input.from == never && output.from <= kernel_time()));
    }});
  });
}

BOOST_AUTO_TEST_CASE(the_c004_obeys_its_seven_commands_and_its_reset) {
  at_each_level_and_rate([](link_settings link) {
    ims_c004 crossbar("c004", {link});
    register_host master("master", link);
    sc_signal<bool> reset;
    master.chip.link.bind(crossbar.config_link);
    crossbar.Reset(reset);
    const auto after = [&](const byte_list& commands, std::uint8_t output) {
      master.send(commands);
      master.send({2, output});
      return master.receive();
    };
    run_scripts({[&] {
      BOOST_TEST(after({}, 9) == 0);
      BOOST_TEST(after({0, 7, 9, 3}, 9) == 0x80 + 7);
      BOOST_TEST(after({}, 7) == 0);
      BOOST_TEST(after({5, 9}, 9) == 7);
      BOOST_TEST(after({1, 2, 31, 3}, 2) == 0x80 + 31);
      BOOST_TEST(after({}, 31) == 0x80 + 2);
      BOOST_TEST(after({6, 2, 31}, 2) == 31);
      BOOST_TEST(after({}, 31) == 2);
      BOOST_TEST(after({1, 4, 5, 3, 4}, 4) == 5);
      BOOST_TEST(after({1, 4, 5, 3}, 4) == 0x80 + 5);
      reset = true;
      pause_for(1us);
      reset = false;
      BOOST_TEST(after({}, 4) == 5);
    }});
  });
}

BOOST_AUTO_TEST_CASE(a_byte_crosses_only_a_connected_c004) {
  at_each_level_and_rate([](link_settings link) {
    ims_c004 crossbar("c004", {link});
    register_host master("master", link);
    register_host one("one", link);
    register_host other("other", link);
    master.chip.link.bind(crossbar.config_link);
    one.chip.link.bind(crossbar.link(1));
    other.chip.link.bind(crossbar.link(2));
    run_scripts({[&] {
      master.send({1, 1, 2, 3});
      one.send({11});
      BOOST_TEST(other.receive() == 11);
      master.send({6, 1, 2});
      other.send({22});
      BOOST_TEST(one.receive() == -1);
      BOOST_TEST(other.cpu.in(c011_registers::output_status) == 0U);
    }});
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
