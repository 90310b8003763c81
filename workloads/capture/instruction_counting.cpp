#include "workloads/capture/instruction_counting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace linkwave::capture {
namespace {

/// GCC writes a tab, the mnemonic, a tab and the operands, with the destination last.
struct assembly_line {
  explicit assembly_line(std::string_view line) : text(line) {
    if (line.size() < 2 || line[0] != '\t' || line[1] == '.' || line[1] == '#') return;
    const std::size_t gap = std::min(line.find('\t', 1), line.size());
    mnemonic = line.substr(1, gap - 1);
    operands = line.substr(std::min(gap + 1, line.size()));
  }

  bool is_instruction() const { return !mnemonic.empty(); }
  bool is_jump_target() const {
    return text.ends_with(':') &&
           (!text.starts_with(".L") || text.find_first_of("0123456789") == 2);
  }
  bool leaves() const {
    return mnemonic.starts_with('j') || mnemonic == "call" || mnemonic == "ret";
  }
  bool calls_hook() const { return mnemonic == "call" && operands.starts_with("__tsan_"); }
  bool moves_block() const {
    return leaves() && (operands == "memcpy" || operands == "memmove" || operands == "memset");
  }

  /// Between registers, or to or from the stack frame.
  bool shuffles() const {
    if (!mnemonic.starts_with("mov") && !mnemonic.starts_with("vmov")) return false;
    return operands.contains("(%rsp)") ||
           (operands.starts_with('%') && operands.find_first_of("(:") == std::string_view::npos);
  }
  bool sets_first_argument() const {
    return operands.ends_with(", %rdi") || operands.ends_with(", %edi");
  }

  std::string_view text;
  std::string_view mnemonic;
  std::string_view operands;
};

/// A straight run, which ends at a label, a jump or a call.
class straight_run {
 public:
  explicit straight_run(std::string& out) : out_(out) {}

  void add(const assembly_line& line) { lines_.push_back(line); }

  void end() {
    const std::size_t length = own_instructions();
    bool is_counted = length == 0;
    for (const assembly_line& line : lines_) {
      if (line.is_instruction() && !std::exchange(is_counted, true)) count(length);
      if (line.moves_block()) {
        out_ += fmt::format("\t{}\t__tsan_{}\n", line.mnemonic, line.operands);
      } else {
        out_.append(line.text).push_back('\n');
      }
    }
    follows_hook_ = !lines_.empty() && lines_.back().calls_hook();
    lines_.clear();
  }

 private:
  std::size_t own_instructions() const {
    const bool precedes_hook = !lines_.empty() && lines_.back().calls_hook();
    return std::ranges::count_if(lines_, [&](const assembly_line& line) {
      if (!line.is_instruction()) return false;
      if (line.calls_hook()) return line.operands.starts_with("__tsan_atomic");
      if (precedes_hook && line.sets_first_argument()) return false;
      return !((precedes_hook || follows_hook_) && line.shuffles());
    });
  }

  /// It leaves the flags, the registers and the red zone below the stack as they were.
  void count(std::size_t length) {
    out_ += fmt::format(
        "\tleaq -128(%rsp), %rsp\n\tpushq %rax\n\tmovq linkwave_instructions(%rip), %rax\n"
        "\tleaq {}(%rax), %rax\n\tmovq %rax, linkwave_instructions(%rip)\n"
        "\tpopq %rax\n\tleaq 128(%rsp), %rsp\n",
        length);
  }

  std::string& out_;
  std::vector<assembly_line> lines_;
  bool follows_hook_ = false;
};

}  // namespace

std::string with_instruction_counting(std::string_view assembly) {
  std::string out;
  straight_run run(out);
  bool is_users_assembly = false;
  while (!assembly.empty()) {
    const assembly_line line(assembly.substr(0, assembly.find('\n')));
    assembly.remove_prefix(std::min(line.text.size() + 1, assembly.size()));
    if (line.text == "#APP") run.end();
    if (line.text == "#APP" || line.text == "#NO_APP") is_users_assembly = line.text == "#APP";
    if (is_users_assembly) {
      out.append(line.text).push_back('\n');
      continue;
    }
    run.add(line);
    if (line.leaves() || line.is_jump_target()) run.end();
  }
  run.end();
  return out;
}

}  // namespace linkwave::capture
