#include "testbenches/support/bench.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <boost/test/results_collector.hpp>

#include "models/kernel/simulation.hpp"

namespace linkwave::testing {

void run_scripts(const std::vector<std::function<void()>>& scripts) {
  component host("scripts");
  std::size_t finished = 0;
  for (const auto& script : scripts) {
    host.spawn_thread(sc_core::sc_gen_unique_name("script"), [&] {
      script();
      ++finished;
    });
  }
  simulate();
  BOOST_TEST(finished == scripts.size(), "a script is still waiting");
}

void in_child_process(const std::string& label, const std::function<void()>& test) {
  namespace boost_test = boost::unit_test;
  const auto failures = [] {
    const auto test_case = boost_test::framework::current_test_case_id();
    return boost_test::results_collector.results(test_case).p_assertions_failed.get();
  };
  const pid_t child = fork();
  if (child == 0) {
    const auto before = failures();
    try {
      test();
    } catch (const std::exception& error) {
      BOOST_ERROR(error.what());
    }
    std::_Exit(failures() == before ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  BOOST_TEST(status == 0, "it failed with " << label);
}

}  // namespace linkwave::testing
