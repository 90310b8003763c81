#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(trace_readers, workspace)

namespace {

std::string long_din_trace() {
  std::string trace;
  for (int i = 0; i < 40'000; ++i) trace += fmt::format("{} {:x}\n", i % 3, i * 7919 % 50'000 * 4);
  return write_file("long.din", trace);
}

nlohmann::json stats_of(const std::string& name, const std::string& text) {
  return run_json("uniprocessor -w '" + write_file(name, text) + "'")["stats"];
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_four_formats_say_the_same_thing) {
  const auto native = stats_of("a", "0 read 0x100 4\n0 write 0x100 4\n0 read 0x2000 4\n");
  BOOST_TEST(native["l1.misses"] == 2);
  BOOST_TEST((stats_of("b", "0 100\n1 102\n2 2000\n") == native));
  BOOST_TEST((stats_of("c", "r 100 4\nW 0x100 4\ni 2000 4\n") == native));
  BOOST_TEST((stats_of("d", "==7== Lackey\n M 00000100,4\nI  00002000,4\n==7== \n") == native));
}

BOOST_AUTO_TEST_CASE(sizes_are_hex_in_xdin_and_decimal_in_lackey) {
  BOOST_TEST(stats_of("a.xdin", "r 0 40\n")["l1.misses"] == 4);
  BOOST_TEST(stats_of("a.lackey", " L 00000000,40\n")["l1.misses"] == 3);
}

BOOST_AUTO_TEST_CASE(a_trace_as_people_save_it_equals_the_clean_one) {
  BOOST_TEST((stats_of("naïve trace.txt",
                       "\xef\xbb\xbf# mine\r\n\r\n0\tREAD  0X100 4 # x\r\n0 write 0x200 4") ==
              stats_of("clean.lwt", "0 read 0x100 4\n0 write 0x200 4\n")));
}

BOOST_AUTO_TEST_CASE(compression_and_pipes_change_nothing) {
  const auto plain = run_json("uniprocessor -w " + long_din_trace())["stats"];
  for (const std::string tool : {"cat", "gzip", "xz", "zstd"}) {
    const auto piped =
        shell(tool + " <long.din | tee packed | linkwave run uniprocessor -w - --json");
    BOOST_TEST((nlohmann::json::parse(piped.out)["stats"] == plain), tool);
    BOOST_TEST((run_json("uniprocessor -w packed")["stats"] == plain), tool);
  }
}

BOOST_AUTO_TEST_CASE(damage_is_never_taken_for_the_end) {
  long_din_trace();
  for (const std::string tool : {"gzip", "xz", "zstd"}) {
    for (const char* cut : {"-c -3", "-c 2000"}) {
      expect_failure(
          fmt::format("{} <long.din | head {} >cut; linkwave run uniprocessor -w cut", tool, cut),
          2, {"cut", "damaged or cut short"});
    }
  }
}

BOOST_AUTO_TEST_CASE(a_bad_record_is_named_with_its_line) {
  const auto refused = [](const std::string& text, const std::vector<std::string>& parts) {
    expect_failure("linkwave run optnet -w " + write_file("bad", text), 2, parts);
  };
  refused("0 compute 1\n0 raed 0x0 4\n", {"bad:2", "the nearest is 'read'"});
  refused("0 read 100 4\n", {"bad:1", "0x"});
  refused("0 compute 1\n16 compute 1\n", {"bad:2", "no processor 16"});
  refused("0 100\n9 100\n", {"bad:2", "9"});
  refused("0 unlock 1\n", {"bad:1", "does not hold"});
  refused("# nothing\n", {"no operations"});
  refused(std::string(100'000, '0'), {"bad:1"});
}

BOOST_AUTO_TEST_CASE(each_file_drives_one_processor) {
  write_file("one.din", "0 0\n");
  write_file("two.din", "0 0\n0 4\n");
  const auto stats = run_json("optnet -w one.din -w two.din")["stats"];
  BOOST_TEST(stats["node[0].cpu.references"] == 1);
  BOOST_TEST(stats["node[1].cpu.references"] == 2);
  expect_failure("linkwave run uniprocessor -w one.din -w two.din", 2, {"needs a processor"});
}

BOOST_AUTO_TEST_CASE(an_empty_name_is_refused_with_its_place) {
  expect_failure("linkwave run uniprocessor -w ''", 2, {"-w", "name is empty"});
  write_file("two.yaml", "format: 1\ninclude: netcache\nworkload: {trace: [a, !b]}\n");
  expect_failure("linkwave run two.yaml", 2, {"two.yaml:3:", "name is empty"});
}

// The worst order for a reader: all of one processor's lines, and then all of the next one's.
BOOST_AUTO_TEST_CASE(memory_does_not_grow_with_the_trace) {
  const auto peak = [](int lines) {
    const auto run =
        shell(fmt::format("for p in 0 1; do yes \"$p read 0x123456780 4\" | head -n {}; "
                          "done | linkwave run netcache -w - --json",
                          lines));
    const auto results = nlohmann::json::parse(run.out);
    BOOST_TEST(results["summary"]["references"] == 2 * lines);
    return results["host"]["peak_memory_bytes"].get<double>();
  };
  BOOST_TEST(peak(3'000'000) < peak(300'000) + 2e6);
}

BOOST_AUTO_TEST_CASE(memory_does_not_grow_with_the_pages_that_are_on_disk) {
  const auto peak = [](int pages) {
    std::string pass;
    for (int page = 0; page < pages; ++page) pass += fmt::format("0 {:x}000\n", page);
    const auto run =
        shell("linkwave run optnet-paging --json -w " + write_file("pages.din", pass + pass));
    const auto results = nlohmann::json::parse(run.out);
    BOOST_TEST(results["summary"]["footprint_bytes"] == 4096 * pages);
    return results["host"]["peak_memory_bytes"].get<double>();
  };
  const double growth = peak(80'000) - peak(8'000);
  if (!is_sanitized()) BOOST_TEST(growth < 3e6);
}

BOOST_AUTO_TEST_CASE(the_lackey_sample_has_as_many_references_as_grep_counts) {
  const std::string sample = sample_file("lackey/true.lackey");
  const auto lines = [&](const char* start) {
    return std::stoi(shell(fmt::format("grep -cE '^({})' {}", start, sample)).out);
  };
  BOOST_TEST(run_json("netcache -w " + sample)["summary"]["references"] ==
             lines("I| L| S") + 2 * lines(" M"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
