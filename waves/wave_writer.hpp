// What every format of waveform takes: changes in order of time. It gathers their text in a buffer.
#pragma once

#include <algorithm>
#include <filesystem>

#include "models/core/output_file.hpp"
#include "waves/signal_list.hpp"

namespace linkwave {

/// Not an optional, which g++ passes through the stack, with a stall.
struct signal_value {
  std::uint64_t number = 0;  ///< zero while the probe is undriven
  bool is_driven = false;

  bool operator==(const signal_value&) const = default;
};

class wave_writer {
 public:
  explicit wave_writer(const std::filesystem::path& path) : file_(path), buffer_(buffer_bytes) {}
  virtual ~wave_writer() = default;

  /// Comes first, with every signal's value.
  virtual void begin(sim_time time, const std::vector<signal_value>& values) = 0;
  /// Times must rise.
  virtual void advance(sim_time time) = 0;
  virtual void change(std::uint32_t signal, signal_value value) = 0;
  virtual void close();

  std::uint64_t bytes_written() const { return flushed_ + used_; }

 protected:
  /// Empties the buffer, and makes it hold at least so many characters.
  virtual void flush(std::size_t wanted);

  /// A place for so many characters. `commit` says where they end.
  char* room_for(std::size_t size) {
    if (used_ + size > buffer_.size()) [[unlikely]] {
      flush(size);
    }
    return buffer_.data() + used_;
  }
  void commit(const char* end) { used_ = static_cast<std::size_t>(end - buffer_.data()); }

  void append(std::string_view text) { commit(std::ranges::copy(text, room_for(text.size())).out); }

 private:
  static constexpr std::size_t buffer_bytes = std::size_t{256} * 1024;

  output_file file_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
  std::uint64_t flushed_ = 0;
};

}  // namespace linkwave
