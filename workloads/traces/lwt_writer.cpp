#include "workloads/traces/lwt_writer.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>

#include "workloads/traces/lwt_format.hpp"

namespace linkwave {

void lwt_writer::put(std::uint32_t processor, std::span<const operation> operations) {
  std::array<char, 80> line{};
  for (const operation& next : operations) {
    char* end =
        fmt::format_to(line.data(), FMT_COMPILE("{} {} "), processor, lwt_keyword(next.kind));
    if (has_address(next.kind)) {
      end = fmt::format_to(end, FMT_COMPILE("{:#x} {}\n"), next.value, next.size);
    } else if (is_message(next.kind)) {
      end = fmt::format_to(end, FMT_COMPILE("{} {} {}\n"), next.peer, next.value, next.size);
    } else {
      end = fmt::format_to(end, FMT_COMPILE("{}\n"), next.value);
    }
    add({line.data(), end});
  }
}

void lwt_writer::put_private(std::uint32_t owner, private_range range) {
  add(fmt::format("{} private {:#x} {}\n", owner, range.first, range.size));
}

void lwt_writer::put_note(std::string_view text) {
  // A trace is recognized by the first record in its first 64 KiB.
  constexpr std::size_t longest_comment = 4096;
  std::string comment(text.substr(0, longest_comment));
  std::ranges::replace_if(comment, [](unsigned char c) { return c < ' '; }, ' ');
  add("# " + comment + "\n");
}

void lwt_writer::add(std::string_view lines) {
  constexpr std::size_t enough_bytes = std::size_t{64} * 1024;
  text_ += lines;
  if (text_.size() >= enough_bytes) flush();
}

void lwt_writer::flush() {
  out_(text_);
  text_.clear();
}

}  // namespace linkwave
