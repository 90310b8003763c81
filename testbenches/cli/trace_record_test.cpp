#include <csignal>
#include <sstream>

#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(recording, workspace)

namespace {

const std::string histogram_source = "'" + project_file("testbenches/examples/histogram.c") + "'";

/// Returns what the program printed.
std::string record(const std::string& arguments) {
  const command_result run = shell("linkwave trace record " + arguments);
  BOOST_TEST_REQUIRE(run.status == 0, arguments << ": " << run.err);
  return run.out;
}

nlohmann::json census(const std::string& trace) {
  return nlohmann::json::parse(shell("linkwave trace info --json " + trace).out);
}

std::string c_program(const std::string& text) {
  std::string headers;
  for (const char* name : {"pthread", "stdio", "stdlib", "string", "unistd"}) {
    headers += fmt::format("#include <{}.h>\n", name);
  }
  return write_file("a.c", headers + text + "\n");
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_program_runs_and_its_locks_and_barriers_stay_what_they_were) {
  BOOST_TEST(record(histogram_source + " -o a.lwz -- 8") == "65536 items\n");
  const nlohmann::json info = census("a.lwz");
  BOOST_TEST(info["processors"] == 8);
  for (const char* once_a_thread : {"lock", "unlock", "barrier"}) {
    BOOST_TEST(info["total"][once_a_thread] == 8);
  }
  BOOST_TEST(info["total"]["wait"] == 2 * 7);
  BOOST_TEST(info["total"]["post"] == 2 * 7);
  // Each item is written and read, and each thread adds to 64 bins. Clearing its own bins may show
  // too, 16 bytes at a time.
  const auto references = info["total"]["references"].get<int>();
  BOOST_TEST(references >= 2 * (65536 + 8 * 64));
  BOOST_TEST(references <= 2 * (65536 + 8 * 64) + 8 * 32 + 200);
  BOOST_TEST(run_json("netcache -w a.lwz")["summary"]["references"] == references);
}

BOOST_AUTO_TEST_CASE(a_recording_repeats_whatever_its_surroundings) {
  c_program(R"(#include <time.h>
    static __thread int own; static int data[256];
    static void* work(void* name) {
      int* block = malloc(1 << (8 + rand() % 14));
      for (int i = 0; i < 9999; ++i) block[i % 64] = data[rand() % 256]++ + own++ + *(char*)name;
      data[(size_t)block / 4096 % 251] = data[(size_t)&block / 4096 % 251];
      return block; }
    int main(int count, char** words) {
      pthread_t all[3];
      srand(time(0)); puts("start");
      for (int i = 0; i < 3; ++i) pthread_create(&all[i], 0, work, words[0]);
      work(words[0]);
      pthread_exit(0); })");
  record("a.c -o a.lwt");
  BOOST_TEST(
      shell("MORE=$(seq 999) linkwave trace record a.c -o - --to lwt | cmp - a.lwt").status == 0);
}

BOOST_AUTO_TEST_CASE(every_kind_of_handover_holds_in_the_replay_and_spins_are_left_out) {
  const int stages = std::stoi(record("--flag=-std=c++23 -o a.lwz '" +
                                      project_file("testbenches/cli/programs/relay.cpp") + "'"));
  BOOST_TEST(stages == 17);
  // A turn of the loop is an addition, a comparison and a jump.
  const double all_stages = stages * 500'000 * 3;
  BOOST_TEST(census("a.lwz")["total"]["compute_cycles"].get<double>() < 1.02 * all_stages);
  for (const std::string machine : {"netcache", "lambdanet"}) {
    const double cycles = run_json(machine + " -w a.lwz")["time_ns"].get<double>() / 5;
    BOOST_TEST(cycles > all_stages);
    BOOST_TEST(cycles < 1.02 * all_stages);
  }
}

BOOST_AUTO_TEST_CASE(random_programs_replay_on_every_machine) {
  const std::string source = project_file("testbenches/cli/programs/tangle.c");
  for (const std::string rest : {"-- 1", "-- 2", "--processors 3 -- 3"}) {
    record(fmt::format("'{}' -o a.lwz {}", source, rest));
    const nlohmann::json total = census("a.lwz")["total"];
    BOOST_TEST(total["wait"] > 100);
    BOOST_TEST(total["barrier"] > 0);
    if (rest.starts_with("-- ")) BOOST_TEST(total["lock"] > 100);
    for (const std::string machine : {"netcache", "optnet --set nodes=7", "lambdanet", "dmon-u"}) {
      BOOST_TEST(run_json(machine + " -w a.lwz")["status"] == "completed");
    }
  }
}

BOOST_AUTO_TEST_CASE(a_stack_is_private_but_for_what_other_threads_use) {
  c_program(R"(
    static void* fill(void* to) { *(long*)to = 1; return 0; }
    static void* (*volatile call)(void*) = fill;
    int main(void) {
      _Alignas(64) long lent[8], kept[8];
      pthread_t other;
      for (int round = 0; round < 3; ++round) {
        pthread_create(&other, 0, fill, lent);
        pthread_join(other, 0); }
      call(kept);
      printf("%p %p", (void*)lent, (void*)kept); })");
  std::uint64_t lent = 0;
  std::uint64_t kept = 0;
  std::istringstream(record("a.c -o a.lwt")) >> std::hex >> lent >> kept;
  const auto is_private = [](std::uint64_t address) {
    std::istringstream ranges(shell("grep '^0 private' a.lwt | cut -d' ' -f3-").out);
    for (std::uint64_t first = 0, size = 0; ranges >> std::hex >> first >> std::dec >> size;) {
      if (address - first < size) return true;
    }
    return false;
  };
  BOOST_TEST(is_private(kept));
  BOOST_TEST(!is_private(lent));
  BOOST_TEST(census("a.lwt")["processors"] == 2);
}

BOOST_AUTO_TEST_CASE(instruction_counts_are_near_cachegrinds) {
  record(histogram_source + " -o a.lwz -- 1");
  const nlohmann::json total = census("a.lwz")["total"];
  const command_result measured = shell(
      "gcc -O2 -g -fno-pie -no-pie " + histogram_source +
      " && valgrind -q --tool=cachegrind --cachegrind-out-file=counts ./a.out 1 >&2 && "
      "awk '/^fl=/ {own = /histogram.c/} /^[0-9]/ && own {sum += $2} END {print sum}' counts");
  BOOST_TEST_REQUIRE(measured.status == 0, measured.err);
  BOOST_TEST(total["references"].get<double>() + total["compute_cycles"].get<double>() ==
                 std::stod(measured.out),
             boost::test_tools::tolerance(0.25));
}

BOOST_AUTO_TEST_CASE(names_flags_and_arguments_stay_text) {
  write_file("in clude/value.h", "#define BASE 40\n");
  write_file("$(touch x); b.cpp", "extern \"C\" int more() { return MORE; }\n");
  c_program(R"(#include "value.h"
    int more(void);
    int main(int count, char** words) { printf("%d %s %s %c", BASE + more(), words[1], words[2],
                                               getchar()); })");
  BOOST_TEST(record("a.c '$(touch x); b.cpp' -I 'in clude' -DMORE=2 -lm -o a.lwz -- '`ls` *' -o "
                    "<a.c") == "42 `ls` * -o #");
  BOOST_TEST(!std::filesystem::exists("x"));
}

BOOST_AUTO_TEST_CASE(a_program_that_fails_says_why_and_leaves_the_old_trace) {
  write_file("a.lwz", "old");
  std::filesystem::create_directory("scratch");
  const auto fails = [](const std::string& text, int status, const std::vector<std::string>& why) {
    expect_failure("ulimit -c 0; TMPDIR=scratch linkwave trace record -o a.lwz " + c_program(text),
                   status, why);
  };
  fails("int main() { return x; }", 2, {"does not compile", "a.c:6:21"});
  fails("void f(void); int main() { f(); }", 2, {"does not link", "undefined reference to `f'"});
  fails("int* p; int main() { return *p; }", 2, {"a.c: the program was killed", "Segmentation"});
  fails("int main() { return 7; }", 2, {"exited with status 7"});
  fails("int main() { fork(); }", 2, {"calls fork"});
  fails(R"(pthread_mutex_t m; volatile int flag;
           void* wait_for_m(void* x) { pthread_mutex_lock(&m); return x; }
           void* spin(void* x) { while (!flag); return x; }
           int main() { pthread_t t; pthread_mutex_lock(&m); pthread_create(&t, 0, wait_for_m, 0);
                        pthread_create(&t, 0, spin, 0); pthread_join(t, 0); })",
        3,
        {"deadlocked", "thread 0 waits to join thread 2", "thread 1 waits for a mutex",
         "thread 2 spins"});
  expect_failure("linkwave trace record a.c 16 -o a.lwz", 2, {"16: there is no such file"});
  expect_failure("linkwave trace record a.c -o a.c --to lwt", 2, {"overwrite an input"});
  c_program(R"(int main() { fclose(fopen("started", "w")); for (;;); })");
  const command_result stopped = shell(
      "TMPDIR=scratch linkwave trace record a.c -o a.lwz & "
      "for i in $(seq 6000); do [ -e started ] && break; sleep 0.01; done; kill $!; wait $!");
  BOOST_TEST(stopped.status == 128 + SIGTERM);
  BOOST_TEST(read_file("a.lwz") == "old");
  BOOST_TEST(shell("ls -d scratch/* a.lwz*").out == "a.lwz\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
