#include "workloads/software/pccom/post_office.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "workloads/software/cluster/host.hpp"

namespace linkwave::pccom {
namespace {

const std::string mail_folder = "MAIL/";

std::string number_or_any(int value) { return value == any ? "any" : std::to_string(value); }

}  // namespace

void settings::declare(parameter_list& parameters) {
  parameters.add("timeout", timeout, 1ms, 100h, "The longest wait in each step of enrollment");
  parameters.add("receive_timeout", receive_timeout, 0s, 100h,
                 "The longest wait for a message, its reading or a barrier; 0s for no limit");
  parameters.add("disk_timeout", disk_timeout, 1ms, 1h, "A PC that is silent so long is off");
  parameters.add("wait_unit", wait_unit, 1ms, 1s, "PCWAIT's unit of time");
  parameters.add("wait_repetitions", wait_repetitions, 1, 10'000,
                 "Units in a PCWAIT, which separates two looks at a disk");
}

std::string post_office::post(std::uint32_t cpu, label about, const cluster::blob& content) {
  const std::string name = fmt::format("{:019}.{}", self_.now().count(), self_.node().address());
  cluster::blob letter = cluster::pack(about);
  letter.overwrite(letter.size(), content);
  cluster::volume disk = disk_of(cpu);
  disk.write("TMP/" + name, 0, letter);
  disk.rename("TMP/" + name, mail_folder + name);
  return mail_folder + name;
}

bool post_office::poll(std::uint32_t cpu, const std::string& path, std::string what,
                       sim_time deadline,
                       const std::function<bool(std::optional<std::uint64_t>)>& done) {
  const process::polling waiting(self_, std::move(what));
  for (cluster::volume disk = disk_of(cpu); !done(disk.size(path));) {
    if (self_.now() >= deadline) return false;
    self_.sleep(settings_.poll_period());
  }
  return true;
}

std::optional<std::string> post_office::find(label wanted) {
  cluster::file_system& disk = self_.node().files;
  for (const std::string& path : disk.list(mail_folder)) {
    if (!labels_.contains(path)) {
      labels_[path] = cluster::unpack<label>(disk.read(self_, path, 0, sizeof(label)).value());
    }
    const label& found = labels_[path];
    if ((wanted.sender == any || wanted.sender == found.sender) &&
        (wanted.type == any ? found.type >= 0 : wanted.type == found.type)) {
      return path;
    }
  }
  return std::nullopt;
}

/// A look at its own directory costs nothing, so only the one that finds something is simulated.
std::optional<std::string> post_office::await(label wanted, sim_time deadline) {
  cluster::file_system& disk = self_.node().files;
  const std::string what =
      wanted.type < any ? "its enrollment"
                        : fmt::format("a message from process {}, of type {}",
                                      number_or_any(wanted.sender), number_or_any(wanted.type));
  const auto has_news = [&] { return disk.list(mail_folder).size() > labels_.size(); };
  for (const sim_time period = settings_.poll_period();;) {
    if (auto path = find(wanted)) return path;
    const sim_time looked_at = self_.now();
    if (!self_.wait_until(disk.changed, what, has_news, deadline)) return std::nullopt;
    self_.sleep(period - (self_.now() - looked_at) % period);
  }
}

std::uint64_t post_office::length_of(const std::string& path) const {
  return self_.node().files.find(path)->size() - sizeof(label);
}

message post_office::collect(const std::string& path) {
  cluster::file_system& disk = self_.node().files;
  message letter;
  letter.content = disk.read(self_, path, sizeof(label)).value();
  disk.remove(self_, path);
  const label about = labels_.extract(path).mapped();
  letter.sender = about.sender;
  letter.type = about.type;
  return letter;
}

}  // namespace linkwave::pccom
