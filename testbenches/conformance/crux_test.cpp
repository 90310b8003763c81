#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "platforms/netlist/built_ins.hpp"
#include "platforms/netlist/machine.hpp"
#include "testbenches/support/bench.hpp"
#include "testbenches/support/control_schemes.hpp"
#include "workloads/software/crux/unix_application.hpp"
#include "workloads/software/programs/test_pattern.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(crux_programs)

namespace {

using crux::bytes_of;
using crux::process;
using crux::unix_process;

template <class Base>
struct scripted : Base {
  struct config {
    void declare(parameter_list& /*parameters*/) {}
  };
  static inline std::function<void(Base&)> set_up;
  scripted(const config& /*settings*/, const site& where) : Base(where) { set_up(*this); }
};

template <class Base = crux::application>
run_outcome run_programs(const std::vector<std::string>& settings,
                         const std::type_identity_t<std::function<void(Base&)>>& set_up) {
  scripted<Base>::set_up = set_up;
  registry catalog = built_ins();
  catalog.workloads.add<scripted<Base>>("scripted", "");
  const experiment plan = prepare({"no-paralelo", {"scripted"}, {}, settings}, catalog);
  return machine(plan).run().outcome;
}

template <class Base = crux::application>
void completes_under_every_scheme(const std::type_identity_t<std::function<void(Base&)>>& set_up) {
  for (const control_scheme& scheme : control_schemes) {
    for (const std::string level : {"transaction", "pin"}) {
      const std::vector<std::string> settings{"nodes=4", std::string("control=") + scheme.control,
                                              std::string("policy=") + scheme.policy,
                                              "link_level=" + level};
      in_child_process(fmt::format("{}", fmt::join(settings, " ")), [&] {
        const run_outcome outcome = run_programs<Base>(settings, set_up);
        BOOST_TEST((outcome.status == run_status::completed),
                   fmt::format("{}", fmt::join(outcome.reasons, "; ")));
      });
    }
  }
}

/// Every node works through one random list of transfers, and takes its own part in each.
void take_part_in_random_transfers(process& self, std::uint32_t nodes) {
  random_stream random(7, "transfers");
  for (std::uint64_t key = 0; key < 80; ++key) {
    const auto from = static_cast<std::uint32_t>(random.below(nodes));
    const auto to = static_cast<std::uint32_t>((from + 1 + random.below(nodes - 1)) % nodes);
    const std::vector<std::byte> message = test_pattern(random.below(40), key);
    const delay work = cycles(random.below(8000));
    std::vector<std::byte> received(message.size());
    if (self.node() == from) self.Send(to, message);
    if (self.node() != to) continue;
    self.compute(work);
    self.store(4 * key, 4);
    self.Receive(from, received);
    BOOST_TEST((received == message), "message " << key);
  }
}

void use_a_file(unix_process& self) {
  std::uint32_t word = 0x01020304;
  BOOST_TEST(self.open("/data", O_RDONLY) == -ENOENT);
  const int file = self.open("/data", O_RDWR | O_CREAT);
  BOOST_TEST(self.lseek(file, 4, SEEK_SET) == 4);
  BOOST_TEST(self.write(file, bytes_of(word)) == 4);
  BOOST_TEST(self.read(file, bytes_of(word)) == 0);
  BOOST_TEST(self.lseek(file, -9, SEEK_END) == -EINVAL);
  BOOST_TEST(self.lseek(file, -8, SEEK_CUR) == 0);
  std::array<std::uint32_t, 3> words{9, 9, 9};
  BOOST_TEST(self.read(file, bytes_of(words)) == 8);
  BOOST_TEST((words == std::array<std::uint32_t, 3>{0, word, 9}));
  BOOST_TEST(self.write(self.open("/data", O_RDONLY), bytes_of(word)) == -EBADF);
  BOOST_TEST(self.close(file) == 0);
  BOOST_TEST(self.close(file) == -EBADF);
}

}  // namespace

BOOST_AUTO_TEST_CASE(random_messages_arrive_intact) {
  completes_under_every_scheme([](crux::application& all) {
    for (std::uint32_t node = 0; node < 6; ++node) {
      all.start_on(node, [](process& self) { take_part_in_random_transfers(self, 6); });
    }
  });
}

BOOST_AUTO_TEST_CASE(receive_any_takes_senders_in_their_order_and_names_them) {
  completes_under_every_scheme([](crux::application& all) {
    for (std::uint32_t node = 1; node < 4; ++node) {
      all.start_on(node, [](process& self) {
        const std::uint32_t own = self.node();
        self.compute({1ms * (4 - own)});
        self.Send(0, bytes_of(own));
      });
    }
    all.start_on(0, [](process& self) {
      self.compute({2500us});
      for (std::uint32_t said = 0, expected = 3; expected > 0; --expected) {
        BOOST_TEST(self.ReceiveAny(bytes_of(said)) == expected);
        BOOST_TEST(said == expected);
      }
    });
  });
}

BOOST_AUTO_TEST_CASE(only_the_forced_policy_interrupts_a_busy_receiver) {
  for (const std::string policy : {"mutual", "forced"}) {
    in_child_process(policy, [&] {
      run_programs({"policy=" + policy}, [&](crux::application& all) {
        all.start_on(0, [&](process& self) {
          self.Send(1, test_pattern(1000, 0));
          BOOST_TEST((self.now() < 10ms) == (policy == "forced"));
        });
        all.start_on(1, [&](process& self) {
          self.compute({10ms});
          BOOST_TEST((self.now() > 10ms + 3450us) == (policy == "forced"));
          std::vector<std::byte> message(1000);
          self.Receive(0, message);
        });
      });
    });
  }
}

BOOST_AUTO_TEST_CASE(nodes_are_allocated_until_none_is_free_and_then_reused) {
  completes_under_every_scheme([](crux::application& all) {
    all.start_on(1, [](process& self) {
      const auto child = [](process& own) {
        own.Receive(1, {});
        own.RemoveProcess();
      };
      BOOST_TEST(self.Allocate(2));
      BOOST_TEST(self.CreateAnyProcess(child, 300).value() == 0U);
      BOOST_TEST(self.CreateAnyProcess(child, 0).value() == 3U);
      BOOST_TEST(!self.AllocateAny());
      BOOST_TEST(!self.CreateProcess(0, child, 0));
      BOOST_TEST(self.CreateProcess(2, child, 0));
      for (const std::uint32_t node : {3, 2, 0}) self.Send(node, {});
      self.compute({2ms});
      BOOST_TEST(self.CreateProcess(3, [](process&) {}, 0));
    });
  });
}

BOOST_AUTO_TEST_CASE(one_connection_can_carry_a_protocol_of_the_users_own) {
  const run_outcome outcome = run_programs({}, [](crux::application& all) {
    all.start_on(5, [](process& self) {
      std::uint16_t number = 21;
      self.Connect(2);
      self.CB_Send(bytes_of(number));
      self.CB_Recv(bytes_of(number));
      self.Disconnect();
      BOOST_TEST(number == 42);
    });
    all.start_on(2, [](process& self) {
      std::uint16_t number = 0;
      BOOST_TEST(self.ConnectAny() == 5U);
      self.CB_Recv(bytes_of(number));
      self.CB_Send(bytes_of(number *= 2));
      self.Disconnect();
    });
  });
  BOOST_TEST((outcome.status == run_status::completed));
}

BOOST_AUTO_TEST_CASE(the_server_keeps_files_as_unix_does) {
  completes_under_every_scheme<crux::unix_application>([](crux::unix_application& all) {
    all.start_process_on(0, [](unix_process& self) {
      use_a_file(self);
      return 0;
    });
  });
}

BOOST_AUTO_TEST_CASE(a_child_shares_open_files_and_its_parent_gets_its_status) {
  completes_under_every_scheme<crux::unix_application>([](crux::unix_application& all) {
    all.install(
        "/bin/append",
        [](unix_process& self) { return static_cast<int>(self.write(3, test_pattern(17, 0))); },
        100);
    all.files["/junk"] = test_pattern(20, 1);
    all.start_process_on(all.master(), [](unix_process& self) {
      int status = 0;
      BOOST_TEST(self.wait(status) == -ECHILD);
      BOOST_TEST(self.exec("/missing") == -ENOENT);
      BOOST_TEST(self.exec("/junk") == -ENOEXEC);
      const int file = self.open("/log", O_WRONLY | O_CREAT);
      // More children than nodes, so each must have given its own back.
      for (int count = 1; count <= 6; ++count) {
        const int child = self.fork([](unix_process& own) { return own.exec("/bin/append"); });
        BOOST_TEST(self.wait(status) == child);
        BOOST_TEST(status == 17);
        BOOST_TEST(self.lseek(file, 0, SEEK_CUR) == 17 * count);
      }
      return 0;
    });
  });
}

BOOST_FIXTURE_TEST_CASE(a_longer_message_takes_no_more_kernel_events, workspace) {
  for (const std::size_t size : {10, 4'000'000}) {
    in_child_process(std::to_string(size), [&] {
      run_programs({}, [&](crux::application& all) {
        all.start_on(0, [&](process& self) { self.Send(1, std::vector<std::byte>(size)); });
        all.start_on(1, [&](process& self) {
          std::vector<std::byte> message(size);
          self.Receive(0, message);
          write_file(std::to_string(size), std::to_string(sc_core::sc_delta_count()));
        });
      });
    });
  }
  BOOST_TEST(std::stoi(read_file("4000000")) == std::stoi(read_file("10")));
}

BOOST_AUTO_TEST_CASE(two_sends_to_each_other_deadlock_and_are_named) {
  const run_outcome outcome = run_programs({}, [](crux::application& all) {
    for (const std::uint32_t node : {0, 1}) {
      all.start_on(node, [](process& self) { self.Send(1 - self.node(), test_pattern(8, 0)); });
    }
  });
  BOOST_TEST((outcome.status == run_status::deadlock));
  BOOST_TEST(
      contains(fmt::format("{}", fmt::join(outcome.reasons, "\n")), "node 1 waits in Send(0)"));
}

BOOST_AUTO_TEST_CASE(misuse_is_an_error_that_names_the_node) {
  const auto refused = [](const std::string& cause, const crux::program& sender) {
    in_child_process(cause, [&] {
      const auto set_up = [&](crux::application& all) {
        all.start_on(0, sender);
        all.start_on(1, [](process& self) { self.Receive(0, {}); });
      };
      BOOST_CHECK_EXCEPTION(run_programs({}, set_up), input_error, [&](const input_error& error) {
        return contains(error.what(), cause);
      });
    });
  };
  refused("node 1: it receives 0 bytes, and node 0 sends 3",
          [](process& self) { self.Send(1, test_pattern(3, 0)); });
  refused("node 0: there is no other node 10", [](process& self) { self.Send(10, {}); });
  refused("do not fit its 4MiB",
          [](process& self) { self.Send(1, std::vector<std::byte>(5'000'000)); });
  refused("4MiB of RAM", [](process& self) { self.load(1U << 22U, 4); });
  refused("it is not connected", [](process& self) { self.Disconnect(); });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
