#include <boost/crc.hpp>
#include <random>

#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(binary_traces, workspace)

namespace {

std::string from_hex(const std::string& text) {
  std::istringstream words(text);
  std::string bytes;
  for (unsigned byte = 0; words >> std::hex >> byte;) bytes += static_cast<char>(byte);
  return bytes;
}

std::string little_endian(std::uint64_t value, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}

/// An uncompressed lwz trace of one block, written from the specification.
std::string lwz_of(const std::string& content, int type = 1, int version = 2) {
  boost::crc_32_type sum;
  const auto sealed = [&](const std::string& bytes) {
    sum.process_bytes(bytes.data(), bytes.size());
    return bytes + little_endian(sum.checksum(), 4);
  };
  const std::string block = sealed("\x89LWZ" + little_endian(version, 4) + little_endian(type, 4) +
                                   little_endian(content.size(), 4) + content);
  return block + sealed(std::string(8, '\0'));
}

/// Never change these bytes: they stand for the traces that users have stored.
std::string version_1_trace() {
  return from_hex(
      // A zstd frame of one raw block
      "28 b5 2f fd 20 87 39 04 00 "
      // The magic number and the version
      "89 4c 57 5a 01 00 00 00 "
      // A note
      "03 00 00 00 02 00 00 00  68 69  9c 56 a1 87 "
      // A private range
      "02 00 01 00 10 00 00 00  00 80 00 00 00 00 00 00 00 10 00 00 00 00 00 00  38 cc e8 4f "
      // Processor 0
      "01 00 00 00 16 00 00 00 "
      "18 78 03 80 40 0a 80 01 10 0f 64 27 10 28 ff 3f 00 48 80 08 01 07  38 49 5a b6 "
      // Processor 1
      "01 00 01 00 0b 00 00 00  38 03 40 03 50 80 08 00 07 30 01  4f 4d 86 25 "
      // Processor 0, with its addresses counted from zero again
      "01 00 00 00 04 00 00 00  04 10 30 01  7b 74 69 23 "
      // The end
      "00 00 00 00 00 00 00 00  d1 ad a5 25 ");
}

std::string as_lwt(const std::string& input) {
  const command_result run = shell("linkwave trace convert -o - --to lwt " + input);
  BOOST_TEST_REQUIRE(run.status == 0, run.err);
  return run.out;
}

struct champsim_records {
  std::string bytes;
  std::string lwt;
};

/// Seeded instructions that use every slot, and the operations that they stand for.
champsim_records instructions(int count, bool cloudsuite) {
  std::mt19937_64 random(7);
  champsim_records made;
  for (int i = 0; i < count; ++i) {
    const std::uint64_t address = 0x400000 + random() % 4096;
    made.bytes += little_endian(address, 8) + little_endian(i % 2 == 0 ? 0 : 0x101, 2) +
                  std::string(cloudsuite ? 14 : 6, '\x19');
    const auto slots = [&](int number, const char* keyword) {
      std::string lines;
      for (int slot = 0; slot < number; ++slot) {
        const std::uint64_t target = random() % 4 == 0 ? 0x7fff00000001 + random() % 65536 : 0;
        made.bytes += little_endian(target, 8);
        if (target != 0) lines += fmt::format("0 {} {:#x} 1\n", keyword, target);
      }
      return lines;
    };
    const std::string stores = slots(cloudsuite ? 4 : 2, "write");
    made.lwt += fmt::format("0 fetch {:#x} 1\n{}{}", address, slots(4, "read"), stores);
    if (cloudsuite) made.bytes += little_endian(0x0101, 8);
  }
  return made;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_stored_lwz_of_version_1_still_opens) {
  BOOST_TEST(as_lwt(write_file("stored", version_1_trace())) ==
             "# hi\n1 private 0x8000 4096\n"
             "0 compute 120\n0 read 0x1000 4\n0 fetch 0x40 2\n0 write 0xff8 100\n"
             "0 copy_back 0x1000 64\n0 invalidate 0x0 0\n0 send 1 1024 7\n"
             "1 lock 3\n1 unlock 3\n1 recv 0 1024 7\n1 barrier 1\n"
             "0 read 0x8 8\n0 barrier 1\n");
}

BOOST_AUTO_TEST_CASE(the_writer_follows_the_specification) {
  write_file("a.lwt", "0 read 0x1000 4\n0 write 0xff8 100\n0 compute 300\n0 post 5\n0 wait 5\n");
  const auto run = shell("linkwave trace convert a.lwt -o a.lwz && zstd -dc <a.lwz");
  BOOST_TEST((run.out == lwz_of(from_hex("03 80 40  10 0f 64  18 ac 02  58 05  60 05"))));
}

BOOST_AUTO_TEST_CASE(no_cut_or_changed_byte_of_an_lwz_passes) {
  write_file("packed", version_1_trace());
  const std::string plain = shell("zstd -dc <packed").out;
  for (const std::string& whole : {version_1_trace(), plain}) {
    for (std::size_t at = 0; at < whole.size(); at += 3) {
      std::string changed = whole;
      changed[at] ^= 0x41;
      for (const std::string& bad : {changed, whole.substr(0, at)}) {
        expect_failure("linkwave trace info - <" + write_file("bad", bad), 2, {"<stdin>"});
      }
    }
  }
  expect_failure("cat packed packed | linkwave run optnet -w -", 2, {"more after the end"});
}

BOOST_AUTO_TEST_CASE(an_lwz_that_breaks_the_specification_is_refused_by_cause) {
  const auto refused = [](const std::string& bytes, const std::string& cause) {
    write_file("odd", bytes);
    expect_failure("linkwave trace info odd", 2, {"odd", cause});
    expect_failure("linkwave run optnet -w odd", 2, {"odd", cause});
  };
  refused(lwz_of(from_hex("18 01"), 1, 3), "version 3");
  refused(lwz_of("", 4), "4 is not a type of block");
  refused(lwz_of(""), "is empty");
  refused(lwz_of("short", 2), "16 bytes");
  refused(lwz_of(std::string(16, '\0'), 2), "the private range is empty");
  refused(lwz_of(from_hex("68 00")), "0x68 is not the code");
  refused(lwz_of(from_hex("19 00")), "0x19 is not the code");
  refused(lwz_of(from_hex("03 80")), "ends inside an operation");
  refused(lwz_of(from_hex("00 00 00")), "not 0");
  refused(lwz_of(from_hex("03 01")), "pass the end of memory");
  refused(lwz_of(from_hex("18 ff ff ff ff ff ff ff ff ff 02")), "64 bits");
  refused(lwz_of(from_hex("48 01 80 20 00")), "no processor 4096");
}

BOOST_AUTO_TEST_CASE(a_run_names_the_place_in_an_lwz) {
  write_file("a.lwt", "2 compute 1\n2 lock 1\n2 unlock 2\n");
  shell("linkwave trace convert a.lwt -o a.lwz");
  expect_failure("linkwave run optnet -w a.lwz", 2, {"a.lwz, operation 3 of processor 2"});
  expect_failure("linkwave run uniprocessor -w a.lwz", 2, {"no processor 2: the machine has 1"});
  write_file("b.lwt", "2 compute 1\n2 barrier 1\n");
  expect_failure("linkwave run optnet -w b.lwt -w a.lwz", 2, {"a.lwz, operation 3 of"});
}

BOOST_AUTO_TEST_CASE(both_layouts_of_champsim_are_recognized_at_any_length) {
  for (const bool cloudsuite : {false, true}) {
    for (const int count : {1, 2, 3, 2000}) {
      const champsim_records made = instructions(count, cloudsuite);
      BOOST_TEST((as_lwt("- <" + write_file("t", made.bytes)) == made.lwt), count);
    }
    BOOST_TEST(contains(shell("linkwave trace info t").out,
                        cloudsuite ? "as champsim (CloudSuite)\n" : "as champsim\n"));
    write_file("same.lwt", instructions(2000, cloudsuite).lwt);
    shell("xz -0 -f t");
    BOOST_TEST(
        (run_json("netcache -w t.xz")["stats"] == run_json("netcache -w same.lwt")["stats"]));
  }
}

BOOST_AUTO_TEST_CASE(a_partial_or_foreign_champsim_record_is_an_error) {
  const auto refused = [](const std::string& bytes, const std::vector<std::string>& parts) {
    expect_failure("linkwave run uniprocessor -w " + write_file("t.champsim", bytes), 2, parts);
  };
  std::string usual = instructions(600, false).bytes;
  refused(usual.substr(0, 96), {"record 2", "32 of 64 bytes"});
  refused(usual.substr(0, 512 * 64 + 1), {"record 513", "1 of 64 bytes"});
  refused(instructions(600, true).bytes.substr(0, 640), {"CloudSuite", "record 7", "64 of 96"});
  refused(usual + std::string(64, '\0'), {"record 601", "address is zero", "fork"});
  usual[64 + 8] = 2;
  refused(usual, {"record 2", "branch flag"});
}

BOOST_AUTO_TEST_CASE(the_champsim_sample_has_three_instructions_and_a_load) {
  const std::string sample = sample_file("champsim/three-instr.trace");
  BOOST_TEST(as_lwt(sample) ==
             "0 fetch 0x4c00133a 1\n0 fetch 0x4c00163a 1\n0 fetch 0x4c001c3a 1\n"
             "0 read 0xfe7fb23758e8 1\n");
  BOOST_TEST(run_json("uniprocessor -w " + sample)["summary"]["references"] == 4);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
