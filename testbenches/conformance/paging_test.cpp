#include <list>

#include "models/core/random_stream.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(virtual_memory, workspace)

namespace {

const std::vector<std::string> paging_platforms{"optnet-paging", "owcache", "mesh-paging",
                                                "nwcache"};

/// The sum of a statistic over an array of modules.
double total_over(const nlohmann::json& stats, const std::string& array, const std::string& name) {
  double sum = 0;
  for (int i = 0; stats.contains(fmt::format("{}[{}].{}", array, i, name)); ++i) {
    sum += stats[fmt::format("{}[{}].{}", array, i, name)].get<double>();
  }
  return sum;
}

std::string touch_pages(int processor, const char* kind, int first, int end) {
  std::string trace;
  for (int page = first; page < end; ++page) {
    trace += fmt::format("{} {} {:#x} 4\n", processor, kind, page * 4096);
  }
  return trace;
}

nlohmann::json page_through(const std::string& machine, const std::string& trace) {
  return run_json(machine + " -w " + write_file("pages.lwt", trace));
}

int lru_misses(const std::vector<int>& pages, std::size_t capacity) {
  std::list<int> recent;
  int misses = 0;
  for (const int page : pages) {
    if (recent.remove(page) == 0) ++misses;
    recent.push_front(page);
    if (recent.size() > capacity) recent.pop_back();
  }
  return misses;
}

/// From each processor's own account of its time, and its pager's.
double latest_end(const nlohmann::json& results) {
  double latest = 0;
  for (int node = 0; node < 8; ++node) {
    double share = 0;
    for (const char* part : {"busy", "read", "write", "sync"}) {
      share += results["stats"][fmt::format("node[{}].cpu.{}_fraction", node, part)].get<double>();
    }
    for (const char* part : {"no_free_frame", "fault", "tlb"}) {
      share += results["stats"][fmt::format("pager[{}].{}_fraction", node, part)].get<double>();
    }
    latest = std::max(latest, share * results["time_ns"].get<double>());
  }
  return latest;
}

/// The tester fails the run on a wrong value, and the page table on a second copy of a page.
void test_with_values(const std::string& platform, const std::string& settings, int seed) {
  BOOST_TEST_CONTEXT(platform << " " << settings << " --seed " << seed) {
    const bool has_ring = platform.ends_with("cache");
    const auto stats = run_json(fmt::format(
        "{} -w coherence_tester --set nodes=4 --set disks=2 --set page=512B --set memory=2KiB "
        "--set min_free=2 --set disk_cache=1KiB --set table.stripe=2 --set workload.spacing=136B "
        "--set workload.operations=6000 --set workload.phase=200 {} {} --seed {}",
        platform, has_ring ? "--set ring_length=300m" : "", settings, seed))["stats"];
    const double swap_outs = total_over(stats, "pager", "swap_outs");
    const double written = total_over(stats, "server", "pages_written");
    BOOST_TEST(written > 100);
    BOOST_TEST(swap_outs == written + total_over(stats, "server", "canceled"));
    BOOST_TEST(total_over(stats, "server", has_ring ? "canceled" : "nacks") > 10);
    BOOST_TEST(total_over(stats, "pager", "faults") ==
               total_over(stats, "pager", "ring_hits") + total_over(stats, "server", "pages_sent"));
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(no_page_is_lost_or_duplicated) {
  // Disks as quick as the network make the messages race.
  const std::string quick_disks =
      "--set 'disk[*].drive.rpm=1000000' --set 'disk[*].drive.long_seek_base=0ms' "
      "--set 'disk[*].drive.long_seek_step=0ms' --set 'disk[*].drive.least_seek=0ms' "
      "--set disk_cache=512B --set prefetch=naive";
  const std::string other_readings =
      "--set 'pager[*].reclaim=false' --set 'disk[*].writes_first=false' "
      "--set 'server[*].cancels=at_once'";
  const std::vector<std::string> variations{
      "",
      "--set prefetch=naive --set scheduling=sstf",
      "--set prefetch=none --set tlb_entries=1 --set lockstep=true",
      "--set min_free=3 --set outstanding_reads=4",
      "--set l1_size=128B --set l2_size=256B --set 'pager[*].tlb_miss=0cycles'",
      other_readings,
      "--set 'pager[*].swap_out=all'",
      quick_disks};
  int seed = 0;
  for (const std::string& platform : paging_platforms) {
    for (const std::string& settings : variations) test_with_values(platform, settings, ++seed);
  }
  test_with_values("owcache", "--set ring.keeps=until_saved", ++seed);
}

BOOST_AUTO_TEST_CASE(frames_and_the_tlb_replace_their_least_recently_used_page) {
  random_stream random(1, "pages");
  std::vector<int> pages;
  std::string trace;
  for (int i = 0; i < 3000; ++i) {
    // Pages 1,024 apart share a bucket of the TLB.
    const int page = pages.emplace_back(static_cast<int>(random.below(1 + random.below(40))) * 128);
    trace += touch_pages(0, i % 3 == 0 ? "write" : "read", page, page + 1);
  }
  const auto stats = page_through(
      "optnet-paging --set memory=64KiB --set min_free=3 --set tlb_entries=6 --set "
      "'pager[*].reclaim=false'",
      trace)["stats"];
  BOOST_TEST(stats["pager[0].faults"] == lru_misses(pages, 16 - 3));
  BOOST_TEST(stats["pager[0].tlb_misses"] == lru_misses(pages, 6));
}

BOOST_AUTO_TEST_CASE(only_written_pages_are_swapped_out_and_all_of_them_reach_the_platters) {
  for (const std::string& platform : paging_platforms) {
    const auto stats =
        page_through(platform + " --set min_free=4",
                     touch_pages(0, "write", 0, 128) + touch_pages(0, "read", 128, 256))["stats"];
    BOOST_TEST(stats["pager[0].evictions"] == 256 - (64 - 4));
    BOOST_TEST(stats["pager[0].swap_outs"] == 128);
    for (int disk = 0; disk < 4; ++disk) {
      BOOST_TEST(stats[fmt::format("disk[{}].drive.bytes_written", disk)] == 32 * 4096);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_fault_takes_the_time_of_its_transfers) {
  constexpr double io_bus = 8 + 4096 / 1.5;
  constexpr double memory = 12 + 4096.0 / 4;
  const auto fault_cycles = [](const std::string& platform) {
    return page_through(platform, touch_pages(1, "read", 0, 32))["summary"]["fault_cycles"]
        .get<double>();
  };
  const auto close = boost::test_tools::tolerance(0.01);
  BOOST_TEST(fault_cycles("owcache") == io_bus + 4096 * 8.0 / 50 + memory, close);
  BOOST_TEST(fault_cycles("nwcache") == io_bus + 4096 + memory, close);
}

BOOST_AUTO_TEST_CASE(the_ring_follows_from_its_fiber) {
  const auto results = page_through("owcache", touch_pages(0, "read", 0, 1));
  BOOST_TEST(results["stats"]["ring.lap_cycles"] == std::round(10'720 * 4.9 / 5));
  BOOST_TEST(results["stats"]["ring.capacity"] == 8 * 16 * 4096);
  BOOST_TEST(results["summary"]["optical_components"] == 11 * 8);
  BOOST_TEST(page_through("optnet-paging", "0 compute 1\n")["summary"]["optical_components"] ==
             9 * 8);
  // 16 pages need 10,700 m, and with their headers 10,710 m.
  BOOST_TEST(page_through("owcache --set ring_length=10705m",
                          "0 compute 1\n")["stats"]["ring.capacity"] == 8 * 15 * 4096);
}

BOOST_AUTO_TEST_CASE(a_page_taken_from_the_ring_is_not_written_to_its_disk) {
  // Of 12 pages that leave node 0, the controller takes 4. Node 1 then asks for the other 8.
  const std::string trace = touch_pages(0, "write", 0, 14) + "0 compute 100000\n0 barrier 0\n" +
                            "1 barrier 0\n" + touch_pages(1, "read", 4, 12);
  for (const std::string platform : {"owcache", "nwcache"}) {
    const auto stats = page_through(platform + " --set 'pager[0].memory=16KiB'", trace)["stats"];
    BOOST_TEST(stats["pager[1].ring_hits"] == 8);
    BOOST_TEST(stats["server[0].canceled"] == 8);
    BOOST_TEST(stats["disk[0].drive.bytes_written"] == 4 * 4096);
  }
}

BOOST_AUTO_TEST_CASE(a_saved_page_can_be_taken_until_its_slot_is_reused_and_is_clean) {
  // Page 0 leaves, and has long been on its platter when node 1 reads it and then pushes it out.
  const std::string trace = touch_pages(0, "write", 0, 1) + touch_pages(0, "read", 1, 3) +
                            "0 compute 100000000\n0 barrier 0\n1 barrier 0\n" +
                            touch_pages(1, "read", 0, 1) + touch_pages(1, "read", 10, 14);
  for (const std::string keeps : {"until_overwritten", "until_saved"}) {
    const auto stats =
        page_through("owcache --set memory=16KiB --set ring.keeps=" + keeps, trace)["stats"];
    BOOST_TEST(stats["pager[1].ring_hits"] == (keeps == "until_saved" ? 0 : 1));
    BOOST_TEST(stats["pager[1].evictions"] == 3);
    BOOST_TEST(total_over(stats, "pager", "swap_outs") == 1);
  }
}

BOOST_AUTO_TEST_CASE(a_taken_page_holds_its_slot_until_its_turn_at_the_disk) {
  // Node 0 fills the controller, and then cycles through 3 pages with 2 frames and 16 slots.
  std::string trace = touch_pages(0, "write", 0, 4);
  for (int round = 0; round < 10; ++round) trace += touch_pages(0, "write", 10, 13);
  const auto execution_ms = [&](const std::string& cancels) {
    return page_through(
               "owcache --set memory=16KiB --set 'pager[*].reclaim=false' --set "
               "'disk[*].drive.least_seek=100ms' --set 'server[*].cancels=" +
                   cancels + "'",
               trace)["summary"]["execution_ns"]
               .get<double>() /
           1e6;
  };
  BOOST_TEST(execution_ms("at_once") < 10);
  BOOST_TEST(execution_ms("in_turn") > 100);
}

BOOST_AUTO_TEST_CASE(a_fault_reclaims_a_page_that_its_controller_has_refused) {
  // Of the 6 pages that leave, the controller refuses the last 2. One is then wanted again.
  const std::string trace = touch_pages(0, "write", 0, 10) + "0 compute 100000\n0 barrier 0\n" +
                            "1 barrier 0\n" + touch_pages(1, "read", 5, 6);
  for (const std::string platform : {"optnet-paging", "mesh-paging"}) {
    for (const bool reclaim : {true, false}) {
      const auto results = page_through(
          fmt::format("{} --set memory=32KiB --set min_free=4 --set 'pager[*].reclaim={}'",
                      platform, reclaim),
          trace);
      BOOST_TEST(results["stats"]["server[0].nacks"] == 2);
      BOOST_TEST(results["stats"]["pager[0].reclaimed"] == (reclaim ? 1 : 0));
      BOOST_TEST(results["stats"]["pager[1].faults"] == (reclaim ? 0 : 1));
      BOOST_TEST(results["stats"]["disk[0].drive.bytes_written"] == (reclaim ? 5 : 6) * 4096);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_layouts_of_table_6_2_touch_the_pages_of_their_arrays) {
  const auto pages = [](const std::string& workload) {
    return run_json("owcache -w " + workload)["summary"]["footprint_bytes"].get<int>() / 4096;
  };
  BOOST_TEST(pages("em3d --set workload.n=1024 --set workload.layout=records") == 1024 * 80 / 4096);
  BOOST_TEST(pages("sor --set workload.n=16 --set workload.extra_columns=1008") == 16);
  // With its shell, the charge's grid is 8 pages.
  const std::string mg =
      "mg --set workload.nx=30 --set workload.ny=14 --set workload.nz=14 --set "
      "workload.iterations=3";
  BOOST_TEST(pages(mg) - pages(mg + " --set workload.charge=list") == 8);
}

BOOST_AUTO_TEST_CASE(a_shootdown_costs_its_initiator_and_each_working_processor) {
  std::string trace = touch_pages(0, "read", 0, 70) + "2 compute 1000000000\n";
  for (int i = 0; i < 4000; ++i) trace += "1 compute 200\n";
  const auto results = page_through("owcache", trace);
  const auto tlb_cycles = [&](int node) {
    const double share = results["stats"][fmt::format("pager[{}].tlb_fraction", node)];
    return std::round(share * results["time_ns"].get<double>() / 5);
  };
  BOOST_TEST(tlb_cycles(0) == 70 * 100 + 8 * 500);
  BOOST_TEST(tlb_cycles(1) == 8 * 400);
  // A long computation holds nobody up.
  BOOST_TEST(results["stats"]["pager[0].no_free_frame_fraction"] == 0);
}

BOOST_AUTO_TEST_CASE(an_access_that_spans_pages_touches_each) {
  const auto summary = page_through("owcache", "0 read 0x7ffffffffffc 8200\n")["summary"];
  BOOST_TEST(summary["page_faults"] == 4);
}

BOOST_AUTO_TEST_CASE(the_ring_makes_swap_outs_ten_times_as_fast_and_the_time_adds_up) {
  std::vector<double> swap_out_cycles;
  for (const std::string& platform : paging_platforms) {
    const auto results = run_json(platform);
    const auto& summary = results["summary"];
    BOOST_TEST(latest_end(results) == summary["execution_ns"].get<double>(),
               boost::test_tools::tolerance(1e-9));
    swap_out_cycles.push_back(summary["swap_out_cycles"]);
    double shares = 0;
    for (const auto& [name, value] : summary.items()) {
      if (name.ends_with("_fraction")) shares += value.get<double>();
    }
    BOOST_TEST(shares == 1, boost::test_tools::tolerance(1e-9));
    BOOST_TEST(summary["no_free_frame_fraction"] > 0);
  }
  BOOST_TEST(swap_out_cycles[0] > 10 * swap_out_cycles[1]);
  BOOST_TEST(swap_out_cycles[2] > 10 * swap_out_cycles[3]);
}

BOOST_AUTO_TEST_CASE(running_ahead_agrees_with_lockstep_while_no_platter_is_waited_for) {
  for (const std::string platform : {"optnet-paging", "owcache"}) {
    const std::string run =
        platform + " -w em3d --set workload.iterations=3 --set memory=64KiB --set min_free=2";
    BOOST_TEST(run_json(run)["time_ns"].get<double>() ==
                   run_json(run + " --set lockstep=true")["time_ns"].get<double>(),
               boost::test_tools::tolerance(0.01));
  }
}

BOOST_AUTO_TEST_CASE(a_machine_that_could_not_page_is_refused) {
  expect_failure("linkwave run optnet-paging --set memory=48KiB", 2, {"memory", "12", "free"});
  expect_failure("linkwave run owcache --set memory=65KiB", 2, {"whole pages"});
  expect_failure("linkwave run owcache --set disk_cache=0B", 2, {"write-back cache"});
  expect_failure("linkwave run owcache --set ring_length=45m", 2, {"too short"});
  expect_failure("linkwave run nwcache --set ring.block=8KiB", 2, {"page of 4KiB"});
  expect_failure("linkwave run nwcache --set 'port[*].home_interleave=0B'", 2, {"home_interleave"});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
