#include "cli/output/fst_writer.hpp"

#include <algorithm>

namespace linkwave {
namespace {

std::unique_ptr<fed_program> start_converter(const std::string& file) {
  // The converter would not say that it cannot write there.
  output_file(file).close();
  try {
    return std::make_unique<fed_program>(
        std::vector<std::string>{"vcd2fst", "--vcdname=-", "--fstname=" + file});
  } catch (const program_error& error) {
    throw program_error(error.what() + std::string(". FST output needs GTKWave's converter"));
  }
}

/// The file is a chain of blocks, each a byte for its kind and then its length. The names come
/// last.
bool is_whole_fst(const std::filesystem::path& file) {
  constexpr int lz4_hierarchy = 6;
  constexpr int twice_packed_hierarchy = 7;
  std::ifstream stream(file, std::ios::binary);
  const std::uint64_t size = is_regular_file(file) ? file_size(file) : 0;
  std::uint64_t end = 0;
  int kind = 0;
  while (end < size) {
    kind = stream.seekg(static_cast<std::streamoff>(end)).get();
    std::uint64_t length = 0;
    for (int i = 0; i < 8; ++i) length = length << 8U | static_cast<std::uint8_t>(stream.get());
    end += 1 + std::clamp(length, std::uint64_t{8}, size + 8);
  }
  return end == size && (kind == lz4_hierarchy || kind == twice_packed_hierarchy);
}

}  // namespace

fst_writer::fst_writer(const std::string& file, const signal_list& signals)
    : fst_writer(file, signals, start_converter(file)) {}

fst_writer::fst_writer(std::string file, const signal_list& signals,
                       std::unique_ptr<fed_program> converter)
    : vcd_writer(converter->input(), signals),
      file_(std::move(file)),
      converter_(std::move(converter)) {}

/// On a full disk the converter may close its pipe, fail, or end as usual.
template <class Step>
void fst_writer::convert(Step step) const try {
  step();
} catch (const std::runtime_error&) {
  throw std::system_error(
      std::make_error_code(std::errc::io_error),
      "cannot write " + file_ + ": vcd2fst left it cut short, so the disk may be full");
}

void fst_writer::flush(std::size_t wanted) {
  convert([&] { vcd_writer::flush(wanted); });
}

void fst_writer::close() {
  convert([&] {
    vcd_writer::close();
    converter_->finish();
    if (!is_whole_fst(file_)) throw program_error("the names are missing");
  });
}

}  // namespace linkwave
