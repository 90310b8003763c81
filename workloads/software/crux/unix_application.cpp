#include "workloads/software/crux/unix_application.hpp"

#include <cstring>

#include "workloads/software/crux/server.hpp"

namespace linkwave::crux {
namespace {

constexpr std::uint64_t first_program_number = 0x43525558'00000000;  // "CRUX"

}  // namespace

unix_application::unix_application(const site& where) : application(where) {
  start_on(server(), [this](process& self) { unix_server(self, files).run(); });
}

void unix_application::start_process_on(std::uint32_t node, const unix_program& code) {
  start_on(node, [this, code](process& self) {
    unix_process first(self, *this);
    code(first);
  });
}

void unix_application::install(const std::string& path, unix_program code,
                               std::uint64_t image_bytes) {
  const std::uint64_t number = first_program_number + installed_.size();
  installed_.emplace(number, std::move(code));
  files[path] = file_content(std::max(image_bytes, sizeof number));
  std::ranges::copy(bytes_of(number), files[path].begin());
}

const unix_program* unix_application::program_in(const file_content& image) const {
  std::uint64_t number = 0;
  if (image.size() >= sizeof number) std::memcpy(&number, image.data(), sizeof number);
  const auto found = installed_.find(number);
  return found == installed_.end() ? nullptr : &found->second;
}

}  // namespace linkwave::crux
