// A user's sources, built with the recording runtime in a temporary folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace linkwave {

class instrumented_program {
 public:
  /// The flags go to the compiler and to the linker. Throws input_error with what they said.
  instrumented_program(const std::vector<std::string>& sources,
                       const std::vector<std::string>& flags);

  std::filesystem::path path() const { return folder_.path / "program"; }

 private:
  struct temporary_folder {
    temporary_folder();
    temporary_folder(const temporary_folder&) = delete;
    temporary_folder& operator=(const temporary_folder&) = delete;
    ~temporary_folder();

    std::filesystem::path path;
  };

  temporary_folder folder_;
};

}  // namespace linkwave
