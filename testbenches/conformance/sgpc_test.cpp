#include "testbenches/support/scripted_workload.hpp"
#include "workloads/software/sgpc/application.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(sgpc_modules)

namespace {

using sgpc::error;
using sgpc::interf_pc;
using sgpc::module_state;

/// By each module's argument.
std::map<std::string, int> starts;
std::map<std::string, int> ends;

sgpc::module_request work(const std::string& name, bool repeatable = true) {
  return {.path = "/bin/work", .arguments = {name}, .repeatable = repeatable};
}

int do_work(sgpc::module_context& module) {
  const std::string& name = module.request.arguments[0];
  ++starts[name];
  module.self.compute(20s);
  module.output = fmt::format("{}{}", name, fmt::join(module.request.environment, ""));
  ++ends[name];
  return 7;
}

scripted_run run_session(const std::vector<std::string>& settings,
                         const std::function<void(interf_pc&)>& code, int seed = 1) {
  scripted_run run = run_scripted<sgpc::application, sgpc::settings>(
      "sgpc", settings,
      [&](sgpc::application& all) {
        all.add_executable("/bin/work", kibibytes(8), do_work);
        all.start_session_on(0, code);
      },
      seed);
  BOOST_TEST(run.completed(), run.reasons());
  return run;
}

std::uint32_t host_of(interf_pc& sgpc, const sgpc::module_request& request) {
  return sgpc.pedeinfmod(sgpc.execmod(request).value).value.host.station;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_servproc_knows_the_stations_and_their_identities) {
  run_session({"node[1].os.load=54%", "node[2].faults.crash_at=5s", "node[2].faults.restart_at=6s"},
              [](interf_pc& sgpc) {
                BOOST_TEST(sgpc.listahosts().value.size() == 4U);
                BOOST_TEST(sgpc.pedeinfhost(1).value.idle_percent == 46U);
                BOOST_TEST(sgpc.pedeinfhost(1).value.architecture == "sun4");
                BOOST_TEST(!sgpc.pedeinfhost(3).value.has_server);
                BOOST_TEST((sgpc.pedeinfhost(4).code == error::bad_host));
                BOOST_TEST((sgpc.pedeinfhost(2).value.server.installed == 0s));
                sgpc.self.sleep(7s);
                BOOST_TEST((sgpc.pedeinfhost(2).value.server.installed == 6s));
              });
}

// The order of Figure 3.3, with a station of another architecture added.
BOOST_AUTO_TEST_CASE(hosts_are_chosen_by_architecture_earlier_placements_and_idle_share) {
  run_session({"nodes=5", "load=1%", "node[1].os.load=51%", "node[2].os.load=2%",
               "node[3].os.load=0%", "node[3].os.architecture=sun3"},
              [](interf_pc& sgpc) {
                for (const std::uint32_t expected : {0, 4, 2, 1, 0}) {
                  BOOST_TEST(host_of(sgpc, work("a")) == expected);
                }
                BOOST_TEST(sgpc.pedeinfhost(0).value.imported == 2U);
                BOOST_TEST((sgpc.execmodhost(work("a"), 3).code == error::bad_host));
              });
}

BOOST_AUTO_TEST_CASE(reevaluation_goes_by_fresh_idle_shares_alone) {
  run_session({"nodes=2"}, [](interf_pc& sgpc) {
    sgpc.self.compute(5s);
    sgpc::module_request request = work("a");
    request.reevaluate = true;
    BOOST_TEST(host_of(sgpc, request) == 1U);
    sgpc.self.sleep(5s);
    BOOST_TEST(host_of(sgpc, request) == 0U);
  });
}

BOOST_AUTO_TEST_CASE(with_no_other_host_a_module_runs_locally) {
  run_session({"node[1].os.architecture=sun3", "node[2].faults.crash_at=1s"}, [](interf_pc& sgpc) {
    sgpc.self.sleep(2s);
    for (int i = 0; i < 3; ++i) BOOST_TEST(host_of(sgpc, work("a", false)) == 0U);
  });
}

BOOST_AUTO_TEST_CASE(a_station_that_was_cut_off_is_used_again) {
  run_session({"nodes=2", "node[1].faults.loss=100%", "node[1].faults.loss_from=1s",
               "node[1].faults.loss_until=45s"},
              [](interf_pc& sgpc) {
                sgpc.self.sleep(2s);
                BOOST_TEST(!sgpc.pedeinfhost(1).value.has_server);
                sgpc.self.sleep(60s);
                for (const std::uint32_t expected : {0, 1}) {
                  BOOST_TEST(host_of(sgpc, work("a")) == expected);
                }
              });
}

BOOST_AUTO_TEST_CASE(a_module_goes_through_its_life_cycle_and_is_then_forgotten) {
  run_session({"workload.most_modules=1", "node[2].os.message_time=20ms"}, [](interf_pc& sgpc) {
    std::vector<module_state> seen;
    sgpc.self.node().processes.spawn("an observer", cluster::role::daemon, [&](auto& self) {
      for (const sgpc::module_id id{{0, 0s}, 1}; seen.size() < 3; self.sleep(4ms)) {
        const auto reply = self.node().rpc.call(self, 0, sgpc::PEDEINFMOD, id).value();
        if (reply && (seen.empty() || seen.back() != reply.value.run.state)) {
          seen.push_back(reply.value.run.state);
        }
      }
    });
    sgpc.environment = {" HOME=/u"};
    const sgpc::module_id id = sgpc.execmodhost(work("a"), 2).value;
    BOOST_TEST((sgpc.execmod(work("b")).code == error::too_many_modules));
    BOOST_TEST((sgpc.listamods().value == std::vector{id}));
    const sgpc::module_info ended = sgpc.wait(id).value;
    BOOST_TEST((seen == std::vector{module_state::not_migrated, module_state::migrated,
                                    module_state::in_progress}));
    BOOST_TEST((ended.run.state == module_state::concluded && ended.run.exit_status == 7));
    BOOST_TEST((ended.migrated < ended.run.started && ended.run.ended < ended.end_known));
    BOOST_TEST(in_seconds(ended.run.cpu_time) == 20.0, boost::test_tools::tolerance(0.02));
    BOOST_TEST(sgpc.output_of(ended) == "a HOME=/u");
    BOOST_TEST((sgpc.pedeinfmod(id).code == error::unknown_module));
    BOOST_TEST((sgpc.execmod({.path = "/bin/none"}).code == error::bad_module));
    BOOST_TEST(contains(sgpc.inferro(error::bad_module).value, "no such executable"));
    BOOST_TEST((sgpc.inferro(error{99}).code == error::unknown_error));
  });
}

BOOST_AUTO_TEST_CASE(a_crash_repeats_the_modules_that_allow_it_and_fails_the_others) {
  for (const std::string restart : {"0s", "9s"}) {
    in_child_process(restart, [&] {
      run_session({"node[1].faults.crash_at=8s", "node[1].faults.restart_at=" + restart},
                  [&](interf_pc& sgpc) {
                    const sgpc::module_id again = sgpc.execmodhost(work("again"), 1).value;
                    const sgpc::module_id once = sgpc.execmodhost(work("once", false), 1).value;
                    BOOST_TEST(sgpc.output_of(sgpc.wait(again).value) == "again");
                    BOOST_TEST((sgpc.wait(once).value.cause ==
                                (restart == "0s" ? error::no_identity : error::new_identity)));
                  });
      BOOST_TEST((starts == std::map<std::string, int>{{"again", 2}, {"once", 1}}));
    });
  }
}

BOOST_AUTO_TEST_CASE(a_host_cancels_the_modules_of_an_origin_that_has_crashed) {
  const scripted_run run = run_scripted<sgpc::application>(
      "sgpc", {"node[0].faults.crash_at=5s", "node[0].faults.restart_at=6s"}, [](auto& all) {
        all.add_executable("/bin/work", kibibytes(8), do_work);
        all.start_session_on(
            0, [](interf_pc& sgpc) { sgpc.wait(sgpc.execmodhost(work("a"), 1).value); },
            cluster::role::task);
        all.start_on(2, "a bystander", [](sgpc::process& self) { self.sleep(60s); });
      });
  BOOST_TEST(run.summary.at("canceled_modules") == 1);
  BOOST_TEST((starts["a"] == 1 && ends["a"] == 0));
}

BOOST_AUTO_TEST_CASE(under_random_faults_each_module_ends_with_one_result_or_an_error) {
  for (int seed = 1; seed <= 12; ++seed) {
    in_child_process(std::to_string(seed), [seed] {
      auto settings = random_faults(1, 6, "40s", seed % 2 == 0 ? "5s" : "60s", seed % 3 * 10);
      settings.insert(settings.end(), {"server.faults.mean_uptime=100s", "workload.timeout=3s",
                                       "server.faults.mean_downtime=5s"});
      const auto session = [](interf_pc& sgpc) {
        std::vector<sgpc::answer<sgpc::module_id>> started;
        started.reserve(20);
        for (int i = 0; i < 20; ++i)
          started.push_back(sgpc.execmod(work(std::to_string(i), i % 2 == 0)));
        for (int i = 0; i < 20; ++i) {
          const sgpc::module_info ended = sgpc.wait(started[i].value).value;
          if (ended.run.state == module_state::concluded) {
            BOOST_TEST(sgpc.output_of(ended) == std::to_string(i));
          } else {
            BOOST_TEST((i % 2 == 1 && (!started[i] || ended.cause != error::none)), i);
          }
          BOOST_TEST((sgpc.pedeinfmod(started[i].value).code == error::unknown_module));
        }
      };
      const scripted_run run = run_session(settings, session, seed);
      BOOST_TEST(run.summary.at("reexecutions") + run.summary.at("failed_modules") > 0);
      for (int i = 1; i < 20; i += 2) BOOST_TEST(starts[std::to_string(i)] <= 1);
    });
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
