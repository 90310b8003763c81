// A study file, read and checked as far as that needs no platform.
#pragma once

#include <filesystem>

#include "cli/study/published_value.hpp"

namespace linkwave {

struct study_source {
  /// For messages. The paths in a file start from the folder that this names.
  std::string name;
  std::string text;

  /// `name` is a shipped study's, or a path. Throws input_error.
  static study_source find(const std::string& name);
};

/// Whether this names a study, rather than a platform.
bool is_study(const std::string& name);

struct slurm_settings {
  /// For sbatch, such as `--time=10`.
  std::vector<std::string> options;
  /// Runs for each task.
  std::optional<std::size_t> chunk;
  std::size_t array_size = 1000;
};

/// A run is a point with one of its seeds. Runs are numbered by point, and then by seed.
struct study {
  /// Throws input_error.
  explicit study(study_source from);

  study_source source;
  document root;
  /// `platform`, `workload`, `seed`, `warmup` and the entries of `set`.
  std::vector<document> common;
  design_space space;
  std::size_t seeds = 1;
  std::chrono::duration<double> timeout = 24h;
  bool profile = false;
  /// Statistics that get a column beside the summary's.
  std::vector<document> measures;
  /// For each point. Empty if the study has no baseline.
  std::vector<std::optional<std::size_t>> baselines;
  std::vector<published_value> published;
  slurm_settings slurm;

  std::string title() const { return std::filesystem::path(source.name).stem(); }
  std::string description() const;
  std::size_t runs() const { return space.points().size() * seeds; }

  /// Empty with one seed, which is then the platform's or the study's `seed`.
  std::optional<std::uint64_t> seed_of(std::size_t run) const;
  std::string label_of(std::size_t run) const;

  /// What a run changes in its platform, with `platform` itself and `workload` first.
  std::vector<document> changes_of(std::size_t run) const;

 private:
  void read_seeds();

  std::uint64_t first_seed_ = 1;
};

}  // namespace linkwave
