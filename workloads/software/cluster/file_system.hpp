// The files on a node's own disk, which outlive a crash. A file lies in one piece, and the
// directory lies at the start of the disk and is also held in memory. Reads and writes wait for the
// disk, and a change takes effect, whole, when that wait ends. Only the controller has a cache.
#pragma once

#include <map>
#include <set>

#include "workloads/software/cluster/blob.hpp"
#include "workloads/software/cluster/hardware.hpp"
#include "workloads/software/cluster/process.hpp"

namespace linkwave::cluster {

/// As an offset, the end of the file; as a length, all that there is.
inline constexpr std::uint64_t end_of_file = ~std::uint64_t{0};

class file_system {
 public:
  file_system(scheduler& processes, hardware& machine) : processes_(processes), machine_(machine) {}

  /// These three take no time. The first is for what the disk holds before the run.
  void install(const std::string& path, blob content);
  const blob* find(const std::string& path) const;
  std::vector<std::string> list(const std::string& prefix) const;

  std::optional<blob> read(process& self, const std::string& path, std::uint64_t offset = 0,
                           std::uint64_t length = end_of_file);
  /// Creates the file if need be, and returns its new size. Throws limit_error if the disk is full.
  std::uint64_t write(process& self, const std::string& path, std::uint64_t offset,
                      const blob& part);
  /// Replaces any file called `to`.
  bool rename(process& self, const std::string& from, const std::string& to);
  bool remove(process& self, const std::string& path);

  /// Notified when a file comes, goes or changes.
  condition changed;

  /// For the node.
  void completed(const block_request& request);

 private:
  struct file {
    blob content;
    std::uint64_t position;
  };

  void access(process& self, block_command command, std::uint64_t position, std::uint64_t length);
  void update_directory(process& self);
  file& grow(const std::string& path, std::uint64_t size);
  void erase(const std::string& path);

  scheduler& processes_;
  hardware& machine_;
  std::map<std::string, file> files_;
  std::uint64_t used_ = 0;
  std::uint64_t frontier_ = sector_bytes;  // where the next file starts; it wraps round
  std::set<process_id> waiting_;
};

}  // namespace linkwave::cluster
