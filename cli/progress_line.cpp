#include "cli/progress_line.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "cli/text_summary.hpp"

namespace linkwave {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

}  // namespace

progress_line::progress_line() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

progress_line::~progress_line() {
  if (shown_) (void)std::fputs(erase_line, stderr);
}

void progress_line::update(sim_time now, std::optional<double> fraction) {
  const auto wall = std::chrono::steady_clock::now();
  if (!on_terminal_ || wall - updated_ < 200ms) return;
  updated_ = wall;
  shown_ = true;
  const double seconds = std::chrono::duration<double>(wall - started_).count();
  std::string line = fmt::format("{}simulated {} in {:.0f} s", erase_line, readable(now), seconds);
  if (fraction && *fraction > 0) {
    line += fmt::format(", {:.0f}% done, about {:.0f} s left", 100 * *fraction,
                        seconds * (1 - *fraction) / *fraction);
  }
  (void)std::fputs(line.c_str(), stderr);
}

}  // namespace linkwave
