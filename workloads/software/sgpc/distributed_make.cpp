#include "workloads/software/sgpc/distributed_make.hpp"

#include <fmt/core.h>

#include "workloads/software/programs/test_pattern.hpp"

namespace linkwave::sgpc {
namespace {

std::string file_name(std::uint32_t file, char suffix) {
  return fmt::format("/src/cod28segs.{}.{}", file + 1, suffix);
}

cluster::blob object_code(const cluster::blob& source, byte_count size) {
  return {test_pattern(size.value, random_stream(0, source.text()).next())};
}

}  // namespace

void distributed_make::config::declare(parameter_list& parameters) {
  parameters.add("distributed", distributed, "Through SGPC, or else one rule after another");
  parameters.add("files", files, 1, 256, "Files to compile");
  parameters.add("compile_time", compile_time, 0s, 1h, "Processor time for each");
  parameters.add("compiler", compiler, bytes(0), mebibytes(256), "The size of the compiler");
  parameters.add("source", source, bytes(0), mebibytes(4), "Of each source file");
  parameters.add("object", object, bytes(0), mebibytes(4), "Of each object file");
  settings::declare(parameters);
}

distributed_make::distributed_make(const config& choices, const site& where)
    : application(where, checked(choices, where)), config_(choices) {
  add_executable("/bin/cc", config_.compiler, [this](module_context& cc) { return compile(cc); });
  std::vector<module_request> rules;
  for (std::uint32_t file = 0; file < config_.files; ++file) {
    install(server(), file_name(file, 'c'), {test_pattern(config_.source.value, file)});
    rules.push_back({.path = "/bin/cc",
                     .arguments = {"-c", file_name(file, 'c'), "-o", file_name(file, 'o')},
                     .repeatable = true});
  }
  if (config_.distributed) {
    start_session_on(0, [rules](interf_pc& library) { library.run_all(rules); });
  } else {
    start_on(0, "make", [this, rules](process& self) {
      for (const module_request& rule : rules) run_directly(self, rule);
    });
  }
}

int distributed_make::compile(module_context& module) const {
  const cluster::blob source = module.read(module.request.arguments[1]).value();
  module.self.compute(config_.compile_time);
  module.write(module.request.arguments[3], object_code(source, config_.object));
  return 0;
}

void distributed_make::boot(cluster::host& node) {
  application::boot(node);
  if (node.address() == server()) server_files_ = &node.files;
}

void distributed_make::verify() const {
  for (std::uint32_t file = 0; file < config_.files; ++file) {
    const cluster::blob* made = server_files_->find(file_name(file, 'o'));
    require_intact(made != nullptr &&
                   *made ==
                       object_code({test_pattern(config_.source.value, file)}, config_.object));
  }
}

}  // namespace linkwave::sgpc
