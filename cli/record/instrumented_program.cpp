#include "cli/record/instrumented_program.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

#include "cli/host/atomic_file.hpp"
#include "cli/host/external_program.hpp"
#include "cli/host/stop_signals.hpp"
#include "models/core/errors.hpp"
#include "workloads/capture/instruction_counting.hpp"
#include "workloads/capture/runtime_files.hpp"

namespace linkwave {
namespace {

namespace fs = std::filesystem;

using words = std::vector<std::string>;

/// They follow the user's flags, and so win.
const words instrumenting_flags{"-S",
                                "-pthread",
                                "-fsanitize=thread",
                                "--param=tsan-distinguish-volatile=1",
                                "--param=tsan-instrument-func-entry-exit=0",
                                "-U__SANITIZE_THREAD__",
                                "-U_FORTIFY_SOURCE",
                                "-Wno-tsan",
                                "-fno-builtin-memcpy",
                                "-fno-builtin-memmove",
                                "-fno-builtin-memset",
                                "-fno-pie",
                                "-fno-lto",
                                "-fplt",
                                "-fno-verbose-asm",
                                "-masm=att",
                                "-g0"};

words operator+(words first, const words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void check_source(const std::string& source) {
  static const std::set<fs::path> endings{".c", ".cc", ".cpp", ".cxx", ".c++", ".C"};
  std::error_code absent;
  if (!fs::is_regular_file(source, absent)) {
    throw input_error(source, "there is no such file; the program's own arguments go after --");
  }
  if (!endings.contains(fs::path(source).extension())) {
    throw input_error(source,
                      "a program is recorded from its sources, whose names end in .c, .cpp, .cc "
                      "or .cxx");
  }
}

std::string tool_output(const words& command, const std::string& place, const char* failure) {
  try {
    std::string output = output_of(command);
    if (!stop_requested()) return output;
  } catch (const program_error& error) {
    if (!stop_requested()) throw input_error(place, fmt::format("{}; {}", failure, error.what()));
  }
  throw interruption();
}

std::string instrumented_assembly(const std::string& source, const words& flags) {
  // GCC would read a name that starts with @ or - as options.
  const std::string name = source.find_first_of("@-") == 0 ? "./" + source : source;
  const std::string assembly =
      tool_output(words{"gcc", "-O2"} + flags + instrumenting_flags + words{name, "-o", "-"},
                  source, "it does not compile");
  if (assembly.contains("\tGOMP_")) {
    throw input_error(source, "it uses OpenMP, and only pthreads and std::thread can be recorded");
  }
  return capture::with_instruction_counting(assembly);
}

fs::path compile_runtime(const fs::path& folder) {
  std::string whole;
  for (const auto& [name, text] : capture::runtime_files()) {
    fs::create_directories((folder / name).parent_path());
    save_file(folder / name, text);
    if (name.ends_with(".cpp")) whole += fmt::format("#include \"{}\"\n", name);
  }
  fs::path object = folder / "runtime.o";
  output_of(
      {"g++", "-std=c++23", "-O2", "-fno-pie", "-I", folder, "-c", "-o", object, "-xc++", "-"},
      whole);
  return object;
}

}  // namespace

instrumented_program::temporary_folder::temporary_folder() {
  std::string name = fs::absolute(fs::temp_directory_path()) / "linkwave-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + name);
  }
  path = name;
}

instrumented_program::temporary_folder::~temporary_folder() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

instrumented_program::instrumented_program(const words& sources, const words& flags) {
  for (const std::string& source : sources) check_source(source);
  words parts;
  for (const std::string& source : sources) {
    const std::string stem = fs::path(source).stem();
    parts.push_back(folder_.path / fmt::format("{}-{}.s", parts.size(), stem));
    save_file(parts.back(), instrumented_assembly(source, flags));
  }
  parts.push_back(compile_runtime(folder_.path));
  tool_output(
      words{"g++"} + parts + flags + words{"-no-pie", "-pthread", "-Wl,--wrap=main", "-o", path()},
      sources.front(), "the program does not link");
}

}  // namespace linkwave
