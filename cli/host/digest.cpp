#include "cli/host/digest.hpp"

#include <sys/stat.h>
#include <xxhash.h>

#include <array>
#include <cstring>
#include <fstream>
#include <map>
#include <vector>

#include "models/core/errors.hpp"

namespace linkwave {
namespace {

std::uint64_t read_and_digest(const std::filesystem::path& path) {
  std::ifstream stream(path, std::ios::binary);
  std::vector<char> block(std::size_t{64} * 1024);
  std::uint64_t digest = 0;
  while (stream) {
    stream.read(block.data(), static_cast<std::streamsize>(block.size()));
    digest = XXH3_64bits_withSeed(block.data(), static_cast<std::size_t>(stream.gcount()), digest);
  }
  if (!stream.eof()) throw input_error(path, std::strerror(errno));
  return digest;
}

}  // namespace

std::uint64_t digest_of(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

std::uint64_t digest_of_file(const std::filesystem::path& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) throw input_error(path, std::strerror(errno));
  // Unlike the time of modification, the time of change cannot be set back.
  const std::array<std::int64_t, 5> stamp{static_cast<std::int64_t>(file.st_dev),
                                          static_cast<std::int64_t>(file.st_ino), file.st_size,
                                          file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
  static std::map<std::array<std::int64_t, 5>, std::uint64_t> known;
  if (!known.contains(stamp)) known[stamp] = read_and_digest(path);
  return known[stamp];
}

}  // namespace linkwave
