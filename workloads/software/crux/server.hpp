// The CRUX server: an ordinary process that keeps the process table and the files. It takes no time
// of its own, and its files are in memory. Left out: folders, permissions and signals.
// Source: Alves da Silva (1996), section 5.2.5.
#pragma once

#include <deque>
#include <memory>

#include "workloads/software/crux/unix_application.hpp"

namespace linkwave::crux {

class unix_server {
 public:
  unix_server(process& self, std::map<std::string, file_content>& files)
      : self_(self), files_(files) {}

  [[noreturn]] void run();

 private:
  /// A child shares these with its parent, offset included.
  struct open_file {
    file_content* content;
    int flags;
    std::int64_t offset = 0;
  };

  struct process_entry {
    std::int32_t pid;
    std::int32_t parent = 0;
    std::map<std::int64_t, std::shared_ptr<open_file>> files;
    std::uint32_t live_children = 0;
    std::deque<call_reply> ended_children;
    std::optional<std::uint32_t> waits_on_node;
  };

  void serve(std::uint32_t node, process_entry& caller, const call_request& request);
  void reply(std::uint32_t node, const process_entry& caller, std::int64_t result,
             std::int64_t detail = 0);
  process_entry& add_process();

  std::int64_t open(process_entry& caller, const call_request& request);
  static std::int64_t lseek(open_file* file, const call_request& request);
  void read(std::uint32_t node, const process_entry& caller, open_file* file, std::int64_t count);
  std::int64_t write(std::uint32_t node, open_file* file, std::int64_t count);
  std::int64_t fork(process_entry& parent);
  void exec(std::uint32_t node, const process_entry& caller, const std::string& path);
  void answer_wait(process_entry& parent);
  void exit(const process_entry& child, std::int64_t status);

  process& self_;
  std::map<std::string, file_content>& files_;
  std::map<std::int32_t, process_entry> processes_;
  std::int32_t last_pid_ = 0;
};

}  // namespace linkwave::crux
