#include "cli/sweep/results_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <iomanip>
#include <random>
#include <set>
#include <sstream>

#include "cli/host/atomic_file.hpp"
#include "cli/host/digest.hpp"
#include "cli/output/saved_run.hpp"

namespace linkwave {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifest_heading = "linkwave sweep, format 1";
constexpr std::size_t longest_name = 160;

/// Tasks on several hosts share the scratch folder, so a process's number would not do.
std::string unique_name() {
  static std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace

std::string point_name(const study& plan, std::size_t at_point) {
  const std::string label = plan.space.label(at_point);
  std::string name = label.substr(0, longest_name);
  bool exact = name == label;
  for (char& c : name) {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '=')
      continue;
    exact = exact && c == ' ';
    c = c == ' ' ? '+' : '_';
  }
  return exact ? name : fmt::format("{}-{:012x}", name, digest_of(label) >> 16U);
}

std::string run_name(const study& plan, std::size_t run) {
  const auto seed = plan.seed_of(run);
  return point_name(plan, run / plan.seeds) + (seed ? fmt::format("+seed={}", *seed) : "");
}

bool results_folder::is_ours() const {
  std::error_code ignored;
  return fs::is_directory(own_, ignored);
}

void results_folder::refuse_if_foreign() const {
  if (root_.empty()) throw input_error("--out", "the name is empty");
  if (!fs::exists(root_)) return;
  if (!fs::is_directory(root_)) throw input_error(root_, "this is not a folder");
  if (!fs::is_empty(root_) && !is_ours()) {
    throw input_error(root_,
                      "this folder holds files that no sweep wrote; name a new or empty one");
  }
  std::string heading;
  if (std::getline(std::ifstream(own_ / "manifest"), heading) && heading != manifest_heading) {
    throw input_error(root_, "this sweep is in a format that this version does not read");
  }
}

void results_folder::refuse_as_input(const fs::path& input) const {
  static const std::set<fs::path> replaced{
      ".linkwave", "points", "published.csv", "report.html", "results.csv", "runs.csv", "slurm"};
  if (!is_ours()) return;
  const fs::path inside = fs::weakly_canonical(input).lexically_relative(fs::canonical(root_));
  if (!inside.empty() && replaced.contains(*inside.begin())) {
    throw input_error(input, "the sweep would overwrite this input; copy it out of its results");
  }
}

void results_folder::lock() {
  if (lock_ >= 0) return;
  refuse_if_foreign();
  fs::create_directories(own_);
  // This kind of lock works over NFS, and children do not inherit it.
  lock_ = open((own_ / "lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666);
  if (lock_ >= 0 && lockf(lock_, F_TLOCK, 0) == 0) return;
  if (lock_ >= 0 && (errno == EACCES || errno == EAGAIN)) {
    throw std::runtime_error(root_.string() + ": another sweep is using this folder");
  }
  throw std::system_error(errno, std::generic_category(), "cannot lock " + root_.string());
}

void results_folder::begin(const sweep_manifest& manifest) const {
  std::error_code still_in_use;
  fs::remove_all(scratch(), still_in_use);
  fs::create_directories(scratch());
  fs::create_directories(root_ / "points");

  atomic_file file(own_ / "manifest", scratch());
  std::ostringstream heading;
  heading << manifest_heading << '\n';
  for (const std::string& each :
       {manifest.working_folder.string(), manifest.source.name, manifest.source.text}) {
    heading << std::quoted(each) << '\n';
  }
  file.write(heading.str());
  for (const std::uint64_t each : manifest.fingerprints) file.write(fmt::format("{}\n", each));
  file.commit();
}

sweep_manifest results_folder::manifest() const {
  refuse_if_foreign();
  std::ifstream file(own_ / "manifest", std::ios::binary);
  sweep_manifest read;
  std::string heading;
  std::getline(file, heading);
  file >> read.working_folder >> std::quoted(read.source.name) >> std::quoted(read.source.text);
  if (!file) throw input_error(root_, "no sweep has begun in this folder");
  for (std::uint64_t each = 0; file >> each;) read.fingerprints.push_back(each);
  return read;
}

fs::path results_folder::folder_of(const std::string& name) const {
  return root_ / "points" / name;
}

run_record results_folder::record(const std::string& name, std::uint64_t fingerprint) const {
  const fs::path folder = folder_of(name);
  run_record found = run_record::parse(file_text(folder / record_file));
  std::error_code lost;
  const bool whole = found.status != point_status::completed ||
                     fs::file_size(folder / results_file, lost) == found.results_bytes;
  if (found.fingerprint != fingerprint || !whole) return {};
  return found;
}

fs::path results_folder::start_run() const {
  fs::path built = scratch() / unique_name();
  fs::create_directory(built);
  return built;
}

void results_folder::commit_run(const fs::path& built, const std::string& name) const {
  discard_run(name);
  fs::rename(built, folder_of(name));
}

void results_folder::discard_run(const std::string& name) const {
  if (!fs::exists(folder_of(name))) return;
  const fs::path doomed = scratch() / unique_name();
  fs::rename(folder_of(name), doomed);
  fs::remove_all(doomed);
}

}  // namespace linkwave
