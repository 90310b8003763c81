// A module, as its own code sees it: a process with arguments, an environment, a standard output
// and the file server's files.
#pragma once

#include "workloads/software/sgpc/protocol.hpp"

namespace linkwave::sgpc {

class module_context {
 public:
  module_context(process& runner, module_request what, std::uint32_t file_server)
      : self(runner), request(std::move(what)), file_server_(file_server) {}

  /// Whole files. As on a hard mount, these wait for a server that is down.
  std::optional<cluster::blob> read(const std::string& path);
  void write(const std::string& path, const cluster::blob& content);

  process& self;
  const module_request request;
  std::string output;

 private:
  std::uint32_t file_server_;
};

/// Returns the exit status.
using executable = std::function<int(module_context&)>;

}  // namespace linkwave::sgpc
