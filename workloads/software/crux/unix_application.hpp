// A workload whose programs make system calls. It starts the CRUX server, and holds its files.
#pragma once

#include "workloads/software/crux/application.hpp"
#include "workloads/software/crux/unix_process.hpp"

namespace linkwave::crux {

using file_content = std::vector<std::byte>;

class unix_application : public application {
 public:
  explicit unix_application(const site& where);

  /// The process has no parent. When it returns, its node stays held.
  void start_process_on(std::uint32_t node, const unix_program& code);
  /// Makes an executable file of at least 8 bytes, which start with the program's number.
  void install(const std::string& path, unix_program code, std::uint64_t image_bytes);
  /// Null unless the image is an installed program's.
  const unix_program* program_in(const file_content& image) const;

  /// The server's files, by path. Fill them before the run, and read them after it.
  std::map<std::string, file_content> files;

 private:
  std::map<std::uint64_t, unix_program> installed_;
};

}  // namespace linkwave::crux
