#include <list>

#include "models/core/random_stream.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(caches, workspace)

namespace {

/// The textbook's cache: each set is a list, with its next victim at the back.
struct naive_cache {
  struct entry {
    std::uint64_t line;
    bool dirty;
  };
  std::uint64_t sets, ways, line_bytes;
  bool lru, write_back, allocate;
  std::map<std::uint64_t, std::list<entry>> contents;
  std::uint64_t misses = 0, fills = 0, write_backs = 0;

  void access(std::uint64_t line, bool write) {
    auto& set = contents[line % sets];
    auto found = std::ranges::find(set, line, &entry::line);
    if (found == set.end()) {
      ++misses;
      if (write && !allocate) return;
      ++fills;
      found = set.insert(set.begin(), {line, false});
    }
    if (lru) set.splice(set.begin(), set, found);
    found->dirty = found->dirty || (write && write_back);
    if (set.size() <= ways) return;
    write_backs += set.back().dirty ? 1 : 0;
    set.pop_back();
  }

  std::string settings() const {
    return fmt::format(
        " --set l1_size={}B --set l1_ways={} --set l1_line={}B --set l1_replacement={}"
        " --set l1_write={} --set l1_write_allocate={}",
        sets * ways * line_bytes, ways, line_bytes, lru ? "lru" : "fifo",
        write_back ? "back" : "through", allocate);
  }
};

}  // namespace

BOOST_AUTO_TEST_CASE(any_shape_agrees_with_a_naive_model) {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    random_stream random(seed, "cache");
    const auto coin = [&] { return random.below(2) == 0; };
    naive_cache model{
        1 + random.below(12), 1 + random.below(5), 4ULL << random.below(5), coin(), coin(), coin()};
    std::string trace;
    for (int i = 0; i < 2000; ++i) {
      const std::uint64_t address = random.below(3 * model.sets * model.ways * model.line_bytes);
      const std::uint64_t size = 1 + random.below(12);
      const bool write = coin();
      trace += fmt::format("0 {} {:#x} {}\n", write ? "write" : "read", address, size);
      const std::uint64_t last = (address + size - 1) / model.line_bytes;
      for (auto line = address / model.line_bytes; line <= last; ++line) model.access(line, write);
    }
    const auto stats =
        run_json("uniprocessor -w " + write_file("random.lwt", trace) + model.settings())["stats"];
    BOOST_TEST_INFO_SCOPE(model.settings());
    BOOST_TEST(stats["l1.misses"] == model.misses);
    BOOST_TEST(stats["memory.reads"] == model.fills);
    BOOST_TEST(stats["l1.write_backs"] == model.write_backs);
  }
}

// A loop one line too long for the cache is LRU's worst case, and random replacement escapes it.
BOOST_AUTO_TEST_CASE(random_replacement_survives_a_loop) {
  std::string trace;
  for (int i = 0; i < 5000; ++i) trace += fmt::format("0 {:x}\n", 16 * (i % 5));
  const std::string run = "uniprocessor --set l1_size=64B -w " + write_file("loop.din", trace);
  BOOST_TEST(run_json(run)["summary"]["l1_misses"] == 5000);
  // The line that a miss evicts is wanted again after 1, 2, 3 or 4 reads: one miss in 2.5.
  const double misses = run_json(run + " --set l1_replacement=random")["summary"]["l1_misses"];
  BOOST_TEST(std::abs(misses - 5000 / 2.5) < 100);
}

BOOST_AUTO_TEST_CASE(the_dinero_sample_gives_its_published_misses) {
  const std::string run = "uniprocessor -w " + sample_file("din/mm.32.din.gz");
  const auto lru = run_json(run)["summary"];
  BOOST_TEST(lru["references"] == 265'775);
  BOOST_TEST(lru["l1_misses"] == 20'248);
  BOOST_TEST(run_json(run + " --set l1_replacement=fifo")["summary"]["l1_misses"] == 24'235);
}

BOOST_AUTO_TEST_CASE(dineros_copy_back_and_invalidate_act_on_the_lines) {
  write_file("flush.xdin", "w 0 4\nw 10 4\nc 0 0\nr 0 4\nv 0 4\nr 0 4\nr 10 4\n");
  const auto stats = run_json("uniprocessor -w flush.xdin")["stats"];
  BOOST_TEST(stats["l1.write_backs"] == 2);
  BOOST_TEST(stats["l1.read_misses"] == 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
