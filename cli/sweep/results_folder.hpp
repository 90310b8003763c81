// The folder of a sweep. A run is built in a scratch folder and then renamed into `points/`, so
// whatever is there is whole, whenever the sweep is killed.
#pragma once

#include "cli/study/study.hpp"
#include "cli/sweep/run_record.hpp"

namespace linkwave {

inline constexpr const char* record_file = "point.json";

/// What the latest sweep set out to do. Reports and Slurm tasks start from it.
struct sweep_manifest {
  study_source source;
  std::filesystem::path working_folder;
  /// For each run.
  std::vector<std::uint64_t> fingerprints;
};

class results_folder {
 public:
  explicit results_folder(const std::filesystem::path& root)
      : root_(root), own_(root / ".linkwave") {}

  const std::filesystem::path& root() const { return root_; }
  /// For what only linkwave reads.
  const std::filesystem::path& own() const { return own_; }
  std::filesystem::path scratch() const { return own_ / "partial"; }

  bool is_ours() const;
  /// Throws input_error if the folder holds someone else's files.
  void refuse_if_foreign() const;
  /// Throws input_error if a sweep could replace this file.
  void refuse_as_input(const std::filesystem::path& input) const;

  /// Makes the folder ours, and keeps other sweeps out until this process ends.
  void lock();

  /// Clears away what a killed sweep has left, and saves the manifest.
  void begin(const sweep_manifest& manifest) const;
  /// Throws input_error.
  sweep_manifest manifest() const;

  /// The run with this name, if it had this fingerprint. Otherwise it is pending.
  run_record record(const std::string& name, std::uint64_t fingerprint) const;

  /// An empty folder to build a run in.
  std::filesystem::path start_run() const;
  /// Replaces any earlier run with this name.
  void commit_run(const std::filesystem::path& built, const std::string& name) const;
  void discard_run(const std::string& name) const;

 private:
  std::filesystem::path folder_of(const std::string& name) const;

  std::filesystem::path root_;
  std::filesystem::path own_;
  int lock_ = -1;
};

/// The point's label as a file's name. If anything is replaced or cut, a digest keeps it distinct.
std::string point_name(const study& plan, std::size_t at_point);

/// The name of a run's folder: its point's, and then its seed if the point has several.
std::string run_name(const study& plan, std::size_t run);

}  // namespace linkwave
