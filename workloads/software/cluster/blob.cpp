#include "workloads/software/cluster/blob.hpp"

#include <algorithm>

namespace linkwave::cluster {

blob blob::slice(std::uint64_t offset, std::uint64_t length) const {
  const std::uint64_t start = std::min(offset, size());
  const std::uint64_t end = start + std::min(length, size() - start);
  const auto real = [this](std::uint64_t at) {
    return data.begin() + static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(at, data.size()));
  };
  blob part{{real(start), real(end)}};
  part.filler = end - start - part.data.size();
  return part;
}

void blob::overwrite(std::uint64_t offset, const blob& part) {
  const std::uint64_t total = std::max(size(), offset + part.size());
  if (!part.data.empty()) {
    data.resize(std::max<std::uint64_t>(data.size(), offset + part.data.size()));
    std::ranges::copy(part.data, data.begin() + static_cast<std::ptrdiff_t>(offset));
  }
  filler = total - data.size();
}

blob blob::of_text(std::string_view text) {
  const auto letters = std::as_bytes(std::span(text));
  return {{letters.begin(), letters.end()}};
}

std::string blob::text() const { return {reinterpret_cast<const char*>(data.data()), data.size()}; }

void packer::put_bytes(std::span<const std::byte> part) {
  into_.data.insert(into_.data.end(), part.begin(), part.end());
}

std::uint64_t unpacker::require(std::uint64_t count) const {
  if (count > rest_.size()) throw value_error("more is unpacked than was packed");
  return count;
}

void unpacker::take_bytes(std::span<std::byte> part) {
  std::ranges::copy(rest_.first(require(part.size())), part.begin());
  rest_ = rest_.subspan(part.size());
}

}  // namespace linkwave::cluster
