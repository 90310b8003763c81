#include "cli/output/progress_line.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

namespace linkwave {
namespace {

using namespace std::chrono_literals;

constexpr const char* erase_line = "\r\x1b[K";

std::string roughly(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

progress_line::progress_line(bool logged)
    : on_terminal_(isatty(STDERR_FILENO) != 0), logged_(logged) {}

bool progress_line::is_due() const {
  const auto waited = std::chrono::steady_clock::now() - updated_;
  if (on_terminal_) return waited >= 200ms;
  // Ever more rarely, so that days of work make a short log.
  return logged_ && waited >= 2s + (updated_ - started_) / 10;
}

void progress_line::show(const std::string& done, std::optional<double> fraction) {
  updated_ = std::chrono::steady_clock::now();
  shown_ = on_terminal_;
  const double seconds = std::chrono::duration<double>(updated_ - started_).count();
  std::string line = fmt::format("{} in {}", done, roughly(seconds));
  if (fraction && *fraction > 0) {
    line += fmt::format(", {:.0f}% done, about {} left", 100 * *fraction,
                        roughly(seconds * (1 - *fraction) / *fraction));
  }
  (void)std::fputs((on_terminal_ ? erase_line + line : line + "\n").c_str(), stderr);
}

void progress_line::erase() {
  if (std::exchange(shown_, false)) (void)std::fputs(erase_line, stderr);
}

}  // namespace linkwave
