// A workload for SGPC. Every worker is a workstation with a ServProc, and the server holds the
// files.
#pragma once

#include "workloads/software/sgpc/interf_pc.hpp"

namespace linkwave::sgpc {

class servproc;

class application : public cluster::application {
 public:
  explicit application(const site& where, const settings& choices = {});
  ~application() override;

  /// Puts an executable of that size on the file server. A module reads it when it starts.
  void add_executable(const std::string& path, byte_count size, executable code);
  /// A program that uses the station's ServProc.
  void start_session_on(std::uint32_t station, std::function<void(interf_pc&)> code,
                        cluster::role kind = cluster::role::main);

  void prepare(const cluster::host& any, instruments& owner) override;
  void boot(cluster::host& node) override;

 protected:
  /// Runs an executable in the caller's own process, without SGPC. Returns its output.
  std::string run_directly(process& self, const module_request& request) const;

 private:
  site_rules site_;
  std::vector<std::unique_ptr<servproc>> servers_;
};

}  // namespace linkwave::sgpc
