// A cluster's nodes, transport, remote calls, files and faults.
#include "testbenches/support/scripted_workload.hpp"
#include "workloads/software/cluster/application.hpp"
#include "workloads/software/cluster/volume.hpp"
#include "workloads/software/programs/test_pattern.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(cluster_programs)

namespace {

using boost::test_tools::tolerance;
using cluster::blob;
using cluster::nothing;
using cluster::process;

constexpr cluster::procedure<blob, blob> echo{"echo"};
constexpr cluster::procedure<sim_time, nothing> doze{"doze"};

struct echo_servers : cluster::application {
  using application::application;
  static inline std::map<std::vector<std::byte>, int> served;

  void boot(cluster::host& node) override {
    node.rpc.serve(echo, [](process&, const blob& request) {
      ++served[request.data];
      return request;
    });
    node.rpc.serve(doze, [](process& self, sim_time duration) {
      self.sleep(duration);
      return nothing{};
    });
  }
};

scripted_run run_program(const std::vector<std::string>& settings, const cluster::program& code,
                         int seed = 1) {
  return run_scripted<echo_servers>(
      "cluster", settings, [&](echo_servers& all) { all.start_on(0, "the test", code); }, seed);
}

void completes(const std::vector<std::string>& settings, const cluster::program& code) {
  in_child_process(fmt::format("{}", fmt::join(settings, " ")), [&] {
    const scripted_run run = run_program(settings, code);
    BOOST_TEST(run.completed(), run.reasons());
  });
}

/// When jobs of 1, 2 and 4 seconds end, if they start together.
void check_sharing(const std::vector<std::string>& settings, std::vector<double> expected) {
  completes(settings, [&](process& self) {
    for (int job = 0; job < 3; ++job) {
      self.node().processes.spawn("a job", cluster::role::main, [&, job](process& each) {
        each.compute(1s * (1 << job));
        BOOST_TEST(in_seconds(each.now()) == expected[job], tolerance(1e-9));
      });
    }
  });
}

/// Returns how many of the calls were answered.
int make_random_calls(process& self, std::uint64_t caller) {
  random_stream random(caller, "calls");
  int answered = 0;
  for (std::uint64_t call = 0; call < 30; ++call) {
    const blob request{test_pattern(8 + random.below(call % 5 == 0 ? 40'000 : 3000), random.next()),
                       random.below(2) * 2000};
    const auto node = static_cast<std::uint32_t>(random.below(self.node().nodes()));
    const std::optional<blob> reply = self.node().rpc.call(self, node, echo, request);
    BOOST_TEST((!reply || reply == request));
    BOOST_TEST(echo_servers::served[request.data] <= 1);
    answered += reply ? 1 : 0;
  }
  return answered;
}

}  // namespace

BOOST_AUTO_TEST_CASE(processes_share_the_cores_equally) {
  check_sharing({}, {3, 5, 7});
  check_sharing({"cores=2"}, {1.5, 2.5, 4.5});
  check_sharing({"load=100%"}, {4, 7, 11});
  check_sharing({"cores=4", "node[0].os.speed=50%"}, {2, 4, 8});
}

BOOST_AUTO_TEST_CASE(a_long_message_moves_at_the_rate_of_full_frames) {
  completes({}, [](process& self) {
    self.node().rpc.call(self, 1, echo, {.filler = 10'000'000});
    BOOST_TEST(in_seconds(self.now()) == 2 * 1e7 / 1460 * 1538 * 8 / 1e8, tolerance(0.002));
  });
}

BOOST_AUTO_TEST_CASE(a_message_costs_processor_time_at_both_ends) {
  completes({"message_time=1s", "kibibyte_time=1s", "rate=1000Gb/s"}, [](process& self) {
    self.node().rpc.call(self, 1, echo, {.filler = 2048 - 16});
    BOOST_TEST(in_seconds(self.now()) == 4 * 3.0, tolerance(1e-5));
  });
}

BOOST_AUTO_TEST_CASE(calls_arrive_intact_and_at_most_once_under_random_faults) {
  for (int seed = 1; seed <= 8; ++seed) {
    in_child_process(std::to_string(seed), [seed] {
      const bool crashes = seed > 4;
      auto settings = random_faults(1, 4, crashes ? "1s" : "0s", "300ms", 8);
      settings.emplace_back(seed % 2 == 0 ? "network=shared" : "lan.queue=10KiB");
      int answered = 0;
      const auto start_callers = [&](process& self) {
        for (int caller = 0; caller < 4; ++caller) {
          self.node().processes.spawn("a caller", cluster::role::main, [&, caller](process& each) {
            answered += make_random_calls(each, 4 * seed + caller);
          });
        }
      };
      const scripted_run run = run_program(settings, start_callers, seed);
      BOOST_TEST(run.completed(), run.reasons());
      BOOST_TEST(run.summary.at("retransmissions") > 0);
      BOOST_TEST((crashes ? answered > 40 && answered < 120 : answered == 120), answered);
    });
  }
}

BOOST_AUTO_TEST_CASE(a_call_outlasts_its_timeout_while_the_server_lives) {
  completes({"node[1].faults.crash_at=100s"}, [](process& self) {
    BOOST_TEST(self.node().rpc.call(self, 1, doze, 60s, 2s).has_value());
    BOOST_TEST(!self.node().rpc.call(self, 1, doze, 60s, 2s).has_value());
    BOOST_TEST((self.now() > 100s && self.now() <= 102s));
  });
}

BOOST_AUTO_TEST_CASE(a_call_without_a_timeout_ends_when_the_server_restarts_or_stays_down) {
  completes(
      {"node[*].faults.crash_at=1s", "node[0].faults.crash_at=0s", "node[1].faults.restart_at=2s"},
      [](process& self) {
        BOOST_TEST(!self.node().rpc.call(self, 1, doze, 60s).has_value());
        BOOST_TEST(in_seconds(self.now()) == 5.0, tolerance(0.001));
        BOOST_TEST(self.node().rpc.call(self, 1, doze, 1s).has_value());
        BOOST_TEST(!self.node().rpc.call(self, 2, doze, 1s).has_value());
      });
}

BOOST_AUTO_TEST_CASE(a_link_loses_frames_only_between_its_times) {
  completes(
      {"node[1].faults.loss=100%", "node[1].faults.loss_from=1s", "node[1].faults.loss_until=2s"},
      [](process& self) {
        self.node().rpc.call(self, 1, doze, 0s);
        BOOST_TEST((self.now() < 1ms));
        self.sleep(1s);
        self.node().rpc.call(self, 1, doze, 0s);
        // Timeouts of 0.2, 0.4 and 0.8 s.
        BOOST_TEST(in_seconds(self.now()) == 2.4, tolerance(0.001));
      });
}

BOOST_AUTO_TEST_CASE(files_agree_with_a_map_and_outlive_a_crash) {
  completes({"disks=true", "server.faults.crash_at=100s", "server.faults.restart_at=101s"},
            [](process& self) {
              for (const std::uint32_t node : {0, 8}) {
                cluster::volume files(self, node);
                std::map<std::string, std::vector<std::byte>> model;
                random_stream random(node, "files");
                for (int step = 0; step < 60; ++step) {
                  const std::string path = std::to_string(random.below(4));
                  const blob part{test_pattern(1 + random.below(20'000), step)};
                  const std::uint64_t offset = random.below(20'000);
                  if (step % 9 == 8) BOOST_TEST(files.remove(path) == (model.erase(path) == 1));
                  std::vector<std::byte>& content = model[path];
                  content.resize(std::max(content.size(), offset + part.size()));
                  std::ranges::copy(part.data, &content[offset]);
                  BOOST_TEST(files.write(path, offset, part) == content.size());
                }
                if (node != 0) self.sleep(102s - self.now());
                for (const auto& [path, content] : model) {
                  BOOST_TEST((files.read(path).value().data == content));
                }
                BOOST_TEST(!files.read("none").has_value());
              }
            });
}

// An HP 97560 passes 72 sectors and 8 of skew in 80/72 of a revolution, at 4,002 rpm.
BOOST_AUTO_TEST_CASE(a_long_local_read_takes_the_time_of_the_platters) {
  completes({"disks=true"}, [](process& self) {
    self.node().files.install("long", {.filler = 50'000'000});
    self.node().files.read(self, "long");
    BOOST_TEST(in_seconds(self.now()) == 5e7 / (72 * 512) * 80 / 72 * 60 / 4002, tolerance(0.05));
  });
}

BOOST_AUTO_TEST_CASE(a_program_that_only_waits_is_reported_although_faults_go_on) {
  const scripted_run run = run_program(random_faults(1, 3, "10s", "1s", 0),
                                       [](process& self) { self.park("the post"); });
  BOOST_TEST(contains(run.reasons(), "node[0].os: the test waits for the post"));
  BOOST_TEST((run.outcome.end > 10min && run.outcome.end < 12min));
}

BOOST_AUTO_TEST_CASE(a_long_call_or_a_long_transfer_is_no_deadlock) {
  completes({"rate=10kb/s", "node[*].transport.timeout=30s"}, [](process& self) {
    BOOST_TEST(self.node().rpc.call(self, 1, doze, 1h).has_value());
    BOOST_TEST(self.node().rpc.call(self, 1, echo, {.filler = 2'000'000}).has_value());
    BOOST_TEST((self.now() > 1h + 50min));
  });
}

BOOST_AUTO_TEST_CASE(waiting_through_another_process_is_an_error) {
  const auto mistaken = [](process& self) {
    self.node().processes.spawn("the child", cluster::role::main,
                                [&](process&) { self.sleep(1s); });
    self.sleep(2s);
  };
  BOOST_CHECK_EXCEPTION(run_program({}, mistaken), input_error, [](const input_error& thrown) {
    return contains(thrown.what(), "the child on node 0: it computes or waits through another");
  });
}

BOOST_AUTO_TEST_CASE(processes_may_wait_while_they_handle_exceptions) {
  completes({}, [](process& self) {
    for (const int number : {1, 2}) {
      self.node().processes.spawn("a catcher", cluster::role::main, [number](process& each) {
        const auto rethrow_later = [&] {
          try {
            throw std::out_of_range(std::to_string(number));
          } catch (const std::out_of_range&) {
            each.sleep(1s * number);
            throw;
          }
        };
        BOOST_CHECK_EXCEPTION(rethrow_later(), std::out_of_range, [&](const auto& thrown) {
          return thrown.what() == std::to_string(number);
        });
      });
    }
  });
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
