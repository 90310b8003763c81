#include "testbenches/support/small_runs.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(command, workspace)

constexpr const char* small_run = "netcache -w gauss --set workload.n=32";

BOOST_AUTO_TEST_CASE(the_summary_says_where_the_time_went) {
  const command_result run = shell(std::string("linkwave run ") + small_run);
  BOOST_TEST(run.status == 0);
  BOOST_TEST(run.err == "");
  for (const char* part : {"time", "busy", "synchronization", "Hit rates", "Busiest resources"}) {
    BOOST_TEST(contains(run.out, part));
  }
}

BOOST_AUTO_TEST_CASE(libraries_in_the_working_folder_are_not_loaded) {
  write_file("libz.so.1", "not a library");
  BOOST_TEST(shell("linkwave --version").status == 0);
}

BOOST_AUTO_TEST_CASE(the_json_has_the_promised_keys) {
  const command_result run = shell(std::string("linkwave run --json --out saved ") + small_run);
  const auto results = nlohmann::json::parse(run.out);
  BOOST_TEST(read_file("saved/results.json") == run.out);
  BOOST_TEST(results["format"] == 1);
  BOOST_TEST(results["status"] == "completed");
  BOOST_TEST(results["seed"] == 1);
  BOOST_TEST(results["host"]["peak_memory_bytes"] > 0);
  BOOST_TEST(results["stats"]["node[15].l2.reads"].is_number_unsigned());
  for (const char* key :
       {"references", "l1_misses", "l2_misses", "read_miss_cycles", "ring_hit_rate"}) {
    BOOST_TEST(results["summary"].at(key) > 0, key);
  }
  BOOST_TEST(run_json("optnet --set workload.n=8")["summary"].at("ring_hit_rate").is_null());
}

BOOST_AUTO_TEST_CASE(the_saved_config_repeats_the_run) {
  const auto first = shell(std::string("linkwave run --json --seed 9 --warmup 1us ") + small_run +
                           " --set nodes=6 --set 'node[2].l2.size=8KiB'");
  auto results = nlohmann::ordered_json::parse(first.out);
  const auto again = run_json(write_file("again.yaml", results["config"].dump()));
  BOOST_TEST((again["stats"] == nlohmann::json(results["stats"])));
}

BOOST_AUTO_TEST_CASE(a_platform_is_described_with_its_workloads_statistics_and_plain_defaults) {
  BOOST_TEST(statistic_units("rainbow")["node[*].os.accepted_mbps"] == "megabits a second");
  BOOST_TEST(statistic_units("no-paralelo -w traffic")["node[*].crux.latency_ns"] == "ns");
  const auto rows = printed_table("linkwave describe ocs-cluster", "Parameters");
  const auto preset = std::ranges::find(rows, "reconfiguration", [](auto& row) { return row[0]; });
  BOOST_TEST_REQUIRE((preset != rows.end()));
  BOOST_TEST(preset->at(1) == "10us");
  BOOST_TEST(contains(preset->at(2), "by switch: generic 10us, palomar 10ms"));
}

BOOST_AUTO_TEST_CASE(a_small_figure_does_not_read_as_zero) {
  // 64 bytes in each lap of 1 ms.
  BOOST_TEST(contains(shell("linkwave run fiber-memory --set length=200km --set light=5ns/m -w "
                            "read_stream --set workload.size=64B --set workload.span=64KiB "
                            "--set workload.compute=1")
                          .out,
                      "gigabytes_per_second  6.4"));
}

BOOST_AUTO_TEST_CASE(everything_listed_can_be_described) {
  std::istringstream listing(shell("linkwave list").out);
  int described = 0;
  for (std::string line, name; std::getline(listing, line);) {
    if (!line.starts_with("  ") || !(std::istringstream(line) >> name) || name == "lwt," ||
        name.ends_with(':'))
      continue;
    const command_result about = shell("linkwave describe " + name);
    BOOST_TEST(about.status == 0, name << ": " << about.err);
    BOOST_TEST(contains(about.out, name));
    ++described;
  }
  BOOST_TEST(described >= 16);
  BOOST_TEST(contains(shell("linkwave describe cache").out, "write_allocate"));
  expect_failure("linkwave describe netcash", 2, {"the nearest is 'netcache'"});
}

BOOST_AUTO_TEST_CASE(the_librarys_composites_are_shown_with_the_file_to_include) {
  BOOST_TEST(contains(shell("linkwave list").out, "A disk and its controller (disk-unit)"));
  const std::string about = shell("linkwave describe trunk").out;
  for (const char* part : {"include: backbone", "length  100km", "link  wan_link", "b  link.b"}) {
    BOOST_TEST(contains(about, part));
  }
  BOOST_TEST(contains(shell("linkwave describe backbone").out, "attached_host"));
  expect_failure("linkwave describe smp_nod", 2, {"the nearest is 'smp_node'"});
}

BOOST_AUTO_TEST_CASE(the_schema_accepts_a_resolved_platform_and_refuses_a_misspelling) {
  const auto validate = [](const nlohmann::json& platform) {
    write_file("platform.json", platform.dump());
    return shell(
        "linkwave schema >schema.json && "
        "/usr/bin/python3 -m jsonschema -i platform.json schema.json");
  };
  nlohmann::json platform = run_json(small_run)["config"];
  const command_result valid = validate(platform);
  BOOST_TEST(valid.status == 0, valid.err);
  platform["modules"]["ring"]["lenght"] = "45m";
  BOOST_TEST(contains(validate(platform).err, "lenght"));
}

BOOST_AUTO_TEST_CASE(a_failed_write_is_an_error) {
  expect_failure(std::string("linkwave run >/dev/full ") + small_run, 1, {"No space left"});
  expect_failure(std::string("linkwave run --vcd /dev/full ") + small_run, 1, {"No space left"});
}

BOOST_AUTO_TEST_CASE(an_output_never_replaces_an_input) {
  write_file("run.lwt", "0 compute 1\n");
  expect_failure("linkwave run optnet -w run.lwt --vcd ./run.lwt", 2, {"would overwrite"});
  BOOST_TEST(read_file("run.lwt") == "0 compute 1\n");
}

BOOST_AUTO_TEST_CASE(bad_arguments_exit_with_2) {
  expect_failure("linkwave run", 2, {"PLATFORM"});
  expect_failure("linkwave run netcash", 2, {"the nearest is 'netcache'"});
  expect_failure("linkwave run netcache -w gaus", 2, {"the nearest is 'gauss'"});
  expect_failure("linkwave run netcache --set nodes", 2, {"KEY=VALUE"});
  expect_failure("linkwave run netcache --set nodes=2 --set nodes=4", 2,
                 {"--set nodes=4:", "already given at --set nodes=2"});
  expect_failure("linkwave run cache-size", 2, {"this is a study"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
