#include <csignal>
#include <random>

#include "platforms/netlist/built_ins.hpp"
#include "platforms/netlist/machine.hpp"
#include "testbenches/support/workspace.hpp"
#include "workloads/traces/lwz_writer.hpp"
#include "workloads/traces/recorded_workload.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(trace_commands, workspace)

namespace {

std::string output_of(const std::string& command) {
  const command_result run = shell(command);
  BOOST_TEST_REQUIRE(run.status == 0, command << ": " << run.err);
  return run.out;
}

nlohmann::json measured(const std::string& arguments) {
  nlohmann::json results = run_json(arguments);
  results.erase("config");
  return results;
}

/// Processors take numbered tasks from a queue under a lock, so the machine decides who does what.
class task_queue : public workload {
 public:
  static constexpr std::uint64_t tasks = 40;

  task_queue() {
    job_.participants = {0, 1, 2, 3};
    job_.memory.add_private(1, 0, 640);
    job_.memory.add_private(1, 640, 64);
    job_.memory.add_private(2, ~std::uint64_t{0} - 7, 8);
    for (worker& each : workers_) each.taken = &taken_;
    workers_[3].done = true;
  }

  const job& layout() const override { return job_; }
  operation_stream* stream(std::uint32_t processor) override { return &workers_.at(processor); }

 private:
  struct worker : operation_stream {
    std::span<const operation> next_batch() override {
      using enum operation_kind;
      if (done) return {};
      if (std::exchange(holds_lock, !holds_lock)) {
        task = ++*taken;
        done = task >= tasks;
        batch = {{0, 4, 0, write}, {0, 0, 0, unlock}};
      } else {
        batch = {{task * 64, 4, 0, read}, {task * task, 0, 0, compute}, {0, 0, 0, lock}};
      }
      return batch;
    }
    std::string position() const override { return "the queue"; }

    std::uint64_t* taken = nullptr;
    std::uint64_t task = 0;
    bool holds_lock = false;
    bool done = false;
    std::vector<operation> batch;
  };

  job job_;
  std::uint64_t taken_ = 0;
  std::array<worker, 4> workers_;
};

}  // namespace

BOOST_AUTO_TEST_CASE(every_operation_survives_lwz) {
  std::mt19937_64 random(3);
  const auto any_width = [&] {
    const auto shift = random() % 64;
    return random() >> shift;
  };
  std::string text = "5 private 0xffffffffffffff00 256\n";
  for (int i = 0; i < 6000; ++i) {
    const int processor = i % 3 * 2047;
    const std::array accesses{"read", "write", "fetch", "copy_back", "invalidate"};
    const std::array counted{"compute", "barrier", "lock", "unlock"};
    text += fmt::format("{0} {1} {2:#x} {3}\n{0} {4} {5}\n{0} {6} {7} {8} {9}\n", processor,
                        accesses[i % 5], any_width(), 1 + any_width() % (1U << 20U), counted[i % 4],
                        any_width(), i % 2 == 0 ? "send" : "recv", random() % 4096, any_width(),
                        any_width() % (1U << 31U));
  }
  write_file("a.lwt", text);
  BOOST_TEST((output_of("linkwave trace convert a.lwt -o - --to lwt") == text));
  BOOST_TEST((output_of("linkwave trace convert - -o - --to lwz <a.lwt | "
                        "linkwave trace convert - -o - --to lwt | sort -s -n -k1,1") ==
              output_of("sort -s -n -k1,1 a.lwt")));
}

BOOST_AUTO_TEST_CASE(files_without_processors_convert_to_one_trace_that_runs_the_same) {
  write_file("a.din", "0 100\n1 200\n2 300\n4 200\n5 100\n0 100\n");
  write_file("b.xdin", "w 100 28\nc 0 0\nv 0 0\nr 100 4\n");
  write_file("c.lackey", "I  00000400,3\n M 00000100,8\n");
  const auto direct = measured("optnet -w a.din -w b.xdin -w c.lackey");
  for (const std::string out : {"all.lwz", "all.lwt"}) {
    output_of("linkwave trace convert a.din b.xdin c.lackey -o " + out);
    BOOST_TEST((measured("optnet -w " + out) == direct), out);
  }
}

BOOST_AUTO_TEST_CASE(messages_run_the_same_from_lwz) {
  write_file("a.lwt", "0 send 1 300 7\n0 barrier 1\n1 compute 9\n1 recv 0 300 7\n1 barrier 1\n");
  output_of("linkwave trace convert a.lwt -o a.lwz");
  BOOST_TEST((measured("no-paralelo -w a.lwz") == measured("no-paralelo -w a.lwt")));
}

BOOST_AUTO_TEST_CASE(replaying_an_export_gives_the_generators_statistics) {
  const std::string machine = " --set nodes=5 --seed 9";
  for (const std::string generator :
       {"gauss --set workload.n=40", "sor --set workload.n=32 --set workload.iterations=3",
        "radix --set workload.n=4096", "remote_access"}) {
    const auto direct = measured(fmt::format("netcache -w {}{}", generator, machine));
    for (const char* out : {"export.lwz", "export.lwt"}) {
      output_of(fmt::format("linkwave trace convert {}{} -o {}", generator, machine, out));
      BOOST_TEST((measured(fmt::format("netcache -w {}{}", out, machine)) == direct), generator);
    }
  }
}

BOOST_AUTO_TEST_CASE(an_export_keeps_the_order_in_which_locks_were_granted) {
  std::string stored;
  lwz_writer writer([&](std::string_view bytes) { stored += bytes; });
  experiment plan = prepare({.platform = "optnet", .settings = {"nodes=4"}}, built_ins());
  plan.workload->wrap([&](const std::unique_ptr<workload>& /*unused*/) {
    return std::make_unique<recorded_workload>(std::make_unique<task_queue>(), writer);
  });
  machine built(plan);
  const run_results direct = built.run();
  writer.finish();

  const auto replayed = run_json("optnet --set nodes=4 -w " + write_file("queue.lwz", stored));
  // Three processors work, and each stops at its first task from the last one on.
  BOOST_TEST(replayed["summary"]["references"] == 2 * (task_queue::tasks + 2));
  BOOST_TEST(replayed["time_ns"].get<double>() * 1000 == direct.outcome.end.count());
  for (const auto& [path, source, value] : direct.statistics) {
    if (value.count) BOOST_TEST(replayed["stats"][path] == *value.count, path);
  }
  BOOST_TEST(output_of("linkwave trace convert queue.lwz -o - --to lwt | grep -e priv -e ^3") ==
             "1 private 0x0 640\n1 private 0x280 64\n2 private 0xfffffffffffffff8 8\n"
             "3 compute 0\n");
}

BOOST_AUTO_TEST_CASE(info_counts_what_a_trace_holds) {
  write_file("a.lwt",
             "0 read 0x100 4\n0 compute 7\n2 write 0x2000 8\n2 fetch 0x40 2\n2 compute 5\n"
             "2 send 3 100\n1 private 0x0 64\n");
  auto info = nlohmann::json::parse(
      output_of("linkwave trace convert a.lwt -o - --to lwz | linkwave trace info --json -"));
  BOOST_TEST(info["files"][0]["format"] == "lwz");
  BOOST_TEST(info["processors"] == 4);
  BOOST_TEST(info["private_ranges"] == 1);
  BOOST_TEST(info["lowest_address"] == "0x40");
  BOOST_TEST(info["highest_address"] == "0x2007");
  BOOST_TEST(info["total"]["references"] == 3);
  BOOST_TEST(info["total"]["referenced_bytes"] == 14);
  BOOST_TEST(info["total"]["compute_cycles"] == 12);
  BOOST_TEST(info["by_processor"][1]["processor"] == 2);
  BOOST_TEST(info["by_processor"][1]["sent_bytes"] == 100);
  BOOST_TEST(contains(output_of("linkwave trace info a.lwt"), "a.lwt, as lwt"));
}

BOOST_AUTO_TEST_CASE(convert_never_overwrites_an_input) {
  write_file("a.lwt", "0 compute 1 # mine\n");
  shell("ln -s a.lwt link.lwt; ln a.lwt hard.lwt");
  for (const std::string arguments : {"a.lwt -o ./a.lwt", "a.lwt -o link.lwt", "a.lwt -o hard.lwt",
                                      "- -o a.lwt <a.lwt", "a.lwt --to lwt -o - >>a.lwt"}) {
    expect_failure("linkwave trace convert " + arguments, 2, {"would overwrite an input"});
  }
  BOOST_TEST(read_file("a.lwt") == "0 compute 1 # mine\n");
}

BOOST_AUTO_TEST_CASE(a_failed_conversion_leaves_nothing_that_passes_for_a_trace) {
  shell("yes '0 100' | head -n 50000 >good.din; (cat good.din; echo 9 0) >bad.din");
  write_file("out/old.lwt", "precious");
  const std::string convert = "linkwave trace convert ";
  expect_failure(convert + "bad.din -o out/old.lwt", 2, {"bad.din:50001"});
  expect_failure(convert + "halo --platform no-paralelo -o out/old.lwt", 2, {"no memory trace"});
  expect_failure("trap '' XFSZ; ulimit -f 9; " + convert + "good.din -o out/old.lwt", 1,
                 {"cannot write"});
  const auto stopped = shell("yes '0 100' | " + convert +
                             "- -o out/new.lwz & "
                             "until ls out | grep -q partial; do :; done; kill $!; wait $!");
  BOOST_TEST(stopped.status == 128 + SIGTERM);
  BOOST_TEST(output_of("ls out; cat out/*") == "old.lwt\nprecious");
  for (const char* format : {"lwt", "lwz"}) {
    expect_failure(fmt::format("{}bad.din -o - --to {} | linkwave trace info -", convert, format),
                   2, {"<stdin>"});
  }
}

BOOST_AUTO_TEST_CASE(a_damaged_second_stream_is_not_the_end_of_a_compressed_file) {
  shell("yes '0 100' | head -n 50000 >a.din");
  for (const std::string tool : {"gzip", "bzip2", "xz", "zstd"}) {
    const std::string one = output_of(tool + " <a.din");
    write_file("two", one + one);
    BOOST_TEST(contains(output_of("linkwave trace info two"), "100,000"));
    for (const std::string& second : {"?" + one.substr(1), one.substr(0, 1)}) {
      expect_failure("linkwave trace info " + write_file(tool, one + second), 2,
                     {"damaged or cut short"});
    }
  }
}

BOOST_AUTO_TEST_CASE(numbers_have_64_bits_and_any_leading_zeros) {
  const std::string convert = "linkwave trace convert -o - --to lwt ";
  write_file("a", "0 compute 018446744073709551615\n0 read\t0x000FFFFffffFFFFffff 1\n");
  BOOST_TEST(output_of(convert + "a") ==
             "0 compute 18446744073709551615\n0 read 0xffffffffffffffff 1\n");
  for (const char* line : {"0 compute 18446744073709551616", "0 10000000000000000"}) {
    expect_failure(convert + write_file("b", line), 2, {"b:1", "does not fit 64 bits"});
  }
  expect_failure(convert + write_file("c", "0 compute 1a"), 2, {"'1a' is not a whole decimal"});
}

BOOST_AUTO_TEST_CASE(convert_says_what_it_cannot_do) {
  write_file("a.din", "0 0\n");
  write_file("a.lwt", "0 compute 1\n");
  write_file("mpi.txt", "0 init\n0 finalize\n");
  const std::string convert = "linkwave trace convert ";
  expect_failure(convert + "a.din -o out.din", 2, {"--to"});
  expect_failure(convert + "a.din a.lwt -o out.lwz", 2, {"cannot be mixed"});
  expect_failure(convert + "mpi.txt -o out.lwz", 2, {"not a memory trace"});
  expect_failure(convert + "gaus --set nodes=4 -o out.lwz", 2, {"the nearest is 'gauss'"});
  expect_failure(convert + "- -o out.lwz", 2, {"no operations"});
}

BOOST_AUTO_TEST_CASE(neither_converting_nor_replaying_takes_memory_by_the_length) {
  const auto peak = [](int lines) {
    const auto results = nlohmann::json::parse(output_of(fmt::format(
        "for p in 0 1; do yes \"$p read 0x123456780 4\" | head -n {}; done | (ulimit -d {}; "
        "linkwave trace convert - -o - --to lwz) | linkwave run netcache -w - --json",
        lines, is_sanitized() ? "unlimited" : "60000")));
    BOOST_TEST(results["summary"]["references"] == 2 * lines);
    return results["host"]["peak_memory_bytes"].get<double>();
  };
  // Both are longer than zstd's window.
  BOOST_TEST((peak(3'000'000) < peak(700'000) + 2e6 || is_sanitized()));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
