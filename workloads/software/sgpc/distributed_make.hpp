// A make whose rules all run at once, through SGPC. Each compilation reads the compiler and its
// source from the file server, computes, and writes an object file that depends on the source.
// Source: the SGPC dissertation, section 4.1.3, which gives the 28 s and none of the sizes.
#pragma once

#include "workloads/software/sgpc/application.hpp"

namespace linkwave::sgpc {

class distributed_make : public application {
 public:
  struct config : settings {
    bool distributed = true;
    std::uint32_t files = 3;
    sim_time compile_time = 28s;
    byte_count compiler = kibibytes(512);
    byte_count source = kibibytes(128);
    byte_count object = kibibytes(128);

    void declare(parameter_list& parameters);
  };

  distributed_make(const config& choices, const site& where);
  void boot(cluster::host& node) override;
  void verify() const override;

 private:
  int compile(module_context& module) const;

  config config_;
  const cluster::file_system* server_files_ = nullptr;
};

}  // namespace linkwave::sgpc
