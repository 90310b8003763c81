#include <numeric>

#include "models/core/random_stream.hpp"
#include "testbenches/support/scripted_workload.hpp"
#include "workloads/software/pccom/application.hpp"

namespace linkwave::testing {
BOOST_AUTO_TEST_SUITE(pccom_programs)

namespace {

using pccom::any;
using pccom::error;
using pccom::host_session;
using pccom::message;
using pccom::node_session;
using pccom::one;

bool ok(error code) { return code == error::none; }

message holding(std::int32_t number) {
  message letter;
  letter.pcki4(one(number));
  return letter;
}

int number_in(message letter) {
  std::int32_t number = 0;
  BOOST_TEST(ok(letter.pcunki4(one(number))));
  return number;
}

scripted_run run_pcs(const std::vector<std::string>& settings,
                     const std::function<void(pccom::application&)>& set_up) {
  return run_scripted<pccom::application, pccom::settings>("pccom", settings, set_up);
}

/// Both programs start with the virtual machine open.
scripted_run run_open(const std::vector<std::string>& settings,
                      const std::function<void(host_session&)>& host,
                      const std::function<void(node_session&)>& node, bool completes = true) {
  scripted_run run = run_pcs(settings, [&](pccom::application& all) {
    all.start_host([&](host_session& pc) {
      pccom::require(pc.pchopen(), "PCHOPEN");
      host(pc);
    });
    all.start_nodes([&](node_session& pc) {
      pccom::require(pc.pcnopen(), "PCNOPEN");
      node(pc);
    });
  });
  BOOST_TEST(run.completed() == completes, run.reasons());
  return run;
}

/// Each PC's process identifier, or -1 for one that has timed out. PC 0 starts late, and 1 is off.
void check_enrollment(std::uint32_t processes, const std::vector<std::uint32_t>& cpus,
                      error expected, const std::vector<int>& identifiers) {
  in_child_process(fmt::format("{} of {}", processes, fmt::join(cpus, " ")), [&] {
    std::vector<int> pids(4, 0);
    const scripted_run run = run_pcs({"node[1].faults.crash_at=1us"}, [&](auto& all) {
      all.configure(processes, cpus);
      all.start_host([&](host_session& pc) {
        BOOST_TEST((pc.pchopen() == expected));
        pc.self.sleep(200s);
      });
      all.start_nodes([&](node_session& pc) {
        if (pc.self.node().address() == 0) pc.self.sleep(30s);
        const error code = pc.pcnopen();
        BOOST_TEST((ok(code) || (code == error::timeout && pc.pcreloj().total >= 60)));
        pids[pc.self.node().address()] = pc.pcmypid();
      });
    });
    BOOST_TEST(run.completed(), run.reasons());
    if (cpus.empty()) std::sort(pids.begin() + 2, pids.end());
    BOOST_TEST(pids == identifiers, boost::test_tools::per_element());
  });
}

}  // namespace

BOOST_AUTO_TEST_CASE(enrollment_takes_the_listed_pcs_or_the_first_that_answer_or_times_out) {
  check_enrollment(2, {}, error::none, {-1, 0, 1, 2});
  check_enrollment(2, {0, 3}, error::none, {1, 0, -1, 2});
  check_enrollment(2, {1, 3}, error::timeout, {-1, 0, -1, -1});
  check_enrollment(4, {}, error::timeout, {-1, 0, -1, -1});
}

BOOST_AUTO_TEST_CASE(a_receive_matches_sender_and_type_and_keeps_each_senders_order) {
  run_open(
      {"nodes=2"},
      [](host_session& pc) {
        message letter;
        for (const auto& [from, type, number] :
             {std::tuple(2, 6, 21), {any, 7, 12}, {1, any, 10}, {2, 5, 20}, {any, any, 11}}) {
          BOOST_TEST(ok(pc.pchrecv(from, type, letter)));
          BOOST_TEST(number_in(letter) == number);
          BOOST_TEST((letter.sender == number / 10 && letter.type == 5 + number % 10));
        }
        BOOST_TEST(pc.self.node().files.list("MAIL/").size() == 1U);
        BOOST_TEST((pc.pchrecv(2, 7, letter, 3) == error::too_long));
        BOOST_TEST(ok(pc.pchrecv(2, 7, letter, 4)));
      },
      [](node_session& pc) {
        pc.self.sleep(2s * pc.pcmypid());
        for (int i = 0; i < 3; ++i) {
          BOOST_TEST(ok(pc.pcnsenh(5 + i, holding(10 * pc.pcmypid() + i))));
          if (pc.pcmypid() == 2 && i == 0) BOOST_TEST(ok(pc.pcnsenn(1, 0, {})));
        }
      });
}

BOOST_AUTO_TEST_CASE(only_a_blocking_send_waits_for_the_file_to_be_deleted) {
  run_open(
      {"nodes=1"},
      [](host_session& pc) {
        BOOST_TEST(ok(pc.pchsend(1, 1, holding(1))));
        BOOST_TEST((pc.self.now() < 2s));
        BOOST_TEST(ok(pc.pchsendw(1, 2, holding(2))));
        BOOST_TEST((pc.self.now() > 20s && pc.self.now() < 21s));
        BOOST_TEST(pc.pcgettim().sending > 19);
      },
      [](node_session& pc) {
        message letter;
        for (const int number : {1, 2}) {
          pc.self.sleep(10s * number - pc.self.now());
          BOOST_TEST((ok(pc.pcnrecv(0, any, letter)) && number_in(letter) == number));
        }
      });
}

BOOST_AUTO_TEST_CASE(nobody_passes_a_barrier_before_all_have_come_even_with_losses) {
  std::vector<int> arrived(6);
  const auto take_part = [&](pccom::session& pc) {
    random_stream random(pc.pcmypid(), "delays");
    for (int& count : arrived) {
      pc.self.compute(1ms * random.below(900));
      ++count;
      BOOST_TEST((ok(pc.pcbarr(5)) && count == 5));
    }
  };
  run_open({"loss=3%"}, take_part, take_part);
  BOOST_TEST(arrived.back() == 5);
}

BOOST_AUTO_TEST_CASE(packed_values_of_every_type_cross_the_network) {
  std::vector<double> many(1000);
  std::iota(many.begin(), many.end(), 0.5);
  run_open(
      {"nodes=2"},
      [&](host_session& pc) {
        message letter;
        letter.pcki2(std::vector<std::int16_t>{1, 2, 3, 4, 5}, 2);
        letter.pckr4(std::vector{0.25F});
        letter.pcks("INTEC");
        letter.pckr8(many);
        BOOST_TEST(ok(pc.pchbrdct(3, letter)));
      },
      [&](node_session& pc) {
        message letter;
        std::vector<std::int16_t> shorts(3);
        float real = 0;
        std::string text(5, ' ');
        std::vector<double> doubles(1000);
        BOOST_TEST((ok(pc.pcnrecv(any, 3, letter)) && ok(letter.pcunki2(shorts)) &&
                    ok(letter.pcunkr4(one(real))) && ok(letter.pcunks(text)) &&
                    ok(letter.pcunkr8(doubles))));
        BOOST_TEST((shorts == std::vector<std::int16_t>{1, 3, 5} && real == 0.25F &&
                    text == "INTEC" && doubles == many));
        BOOST_TEST((letter.pcunkr4(one(real)) == error::past_the_end));
      });
}

BOOST_AUTO_TEST_CASE(the_timers_count_hundredths, *boost::unit_test::tolerance(1e-9)) {
  const scripted_run run = run_pcs({}, [](pccom::application& all) {
    all.start_host([](host_session& pc) {
      pc.self.sleep(1s);
      pc.pcinirlj();
      pc.self.sleep(1239ms);
      BOOST_TEST(pc.pcreloj().partial == 1.23);
      BOOST_TEST(ok(pc.pcsetint(pccom::integer_option::wait_repetitions, 10)));
      pc.pcwait();
      double sum = 0;
      pc.pcespera(sum);
      pc.pctimacc(sum);
      pc.pctimacc(sum);
      BOOST_TEST(sum == 2 * 0.55);
      BOOST_TEST(pc.pcrelojp().total == 1.78);
      BOOST_TEST(pc.pcrelojp().accumulated == 1.78);
    });
  });
  BOOST_TEST(run.completed());
}

BOOST_AUTO_TEST_CASE(errors_are_returned_and_printed) {
  run_open(
      {"nodes=2", "node[1].faults.crash_at=5s"},
      [](host_session& pc) {
        message letter;
        BOOST_TEST((pc.pchsend(3, 1, letter) == error::bad_argument));
        BOOST_TEST((pc.pcbarr(4) == error::bad_argument));
        BOOST_TEST(ok(pc.pcsetflt(pccom::real_option::receive_timeout, 7.5)));
        BOOST_TEST(pc.pcgetflt(pccom::real_option::receive_timeout) == 7.5);
        BOOST_TEST((pc.pchrecv(2, any, letter) == error::timeout));
        BOOST_TEST((pc.pchbrdct(1, letter) == error::unreachable));
        BOOST_TEST(ok(pc.pcsetint(pccom::integer_option::output_unit, 99)));
        BOOST_TEST(pc.pcgetint(pccom::integer_option::output_unit) == 99);
        pc.pcperror("Host", error::unreachable, 1);
        BOOST_TEST(contains(pc.self.node().files.find("FORT.99")->text(), "does not answer"));
      },
      [](node_session&) {});
}

BOOST_AUTO_TEST_CASE(a_deadlock_says_who_waits_for_what) {
  message letter;
  const scripted_run run = run_open(
      {"nodes=1"}, [&](host_session& pc) { pc.pchrecv(1, 4, letter); },
      [](node_session& pc) { pc.pcbarr(2); }, false);
  BOOST_TEST(contains(run.reasons(), "host program waits for a message from process 1, of type 4"));
  BOOST_TEST(contains(run.reasons(), "node program waits for a barrier of 2"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
