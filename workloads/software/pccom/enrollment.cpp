// PCHOPEN and PCNOPEN. The host summons the PCs, each consents with its CPU identifier, and the
// host appoints the chosen ones, with their process identifiers.
#include <algorithm>
#include <numeric>
#include <sstream>

#include "workloads/software/cluster/host.hpp"
#include "workloads/software/pccom/session.hpp"

namespace linkwave::pccom {
namespace {

std::vector<std::uint32_t> numbers_in(process& self, const std::string& path) {
  std::istringstream text(self.node().files.read(self, path).value().text());
  std::vector<std::uint32_t> numbers;
  for (std::uint32_t each = 0; text >> each;) numbers.push_back(each);
  return numbers;
}

}  // namespace

error host_session::pchopen() {
  pcinirlj();
  return cpus_.empty() ? timed(times_.opening, [this] { return enroll(); }) : error::none;
}

error host_session::enroll() {
  const std::uint32_t own = numbers_in(self, "IDENPC.H").front();
  std::vector<std::uint32_t> listed = numbers_in(self, "CONFIG.H");
  const std::uint32_t wanted = listed.front();
  listed.erase(listed.begin());
  std::vector<std::uint32_t> known(own);
  std::iota(known.begin(), known.end(), 0);
  summon(listed.empty() ? known : listed);

  std::vector<std::uint32_t> cpus{own};
  for (const sim_time deadline = self.now() + settings_.timeout; cpus.size() <= wanted;) {
    const std::optional<std::string> path = mail_.await({any, consent}, deadline);
    if (!path) return error::timeout;
    const auto cpu = cluster::unpack<std::uint32_t>(mail_.collect(*path).content);
    if (!std::ranges::contains(cpus, cpu)) cpus.push_back(cpu);
  }
  std::ranges::copy(listed, cpus.begin() + 1);
  return appoint(cpus);
}

/// All at once, so that a PC that is off holds up no other.
void host_session::summon(const std::vector<std::uint32_t>& cpus) {
  for (const std::uint32_t cpu : cpus) {
    const auto call = [cpu, choices = settings_](process& caller) {
      try {
        post_office(caller, choices)
            .post(cpu, {pchostid(), summons}, cluster::pack(caller.node().address()));
      } catch (const cluster::volume_error&) {
        return;
      }
    };
    self.node().processes.spawn("PCHOPEN", cluster::role::daemon, call);
  }
}

error host_session::appoint(const std::vector<std::uint32_t>& cpus) {
  std::vector<std::string> paths(cpus.size());
  for (std::size_t pid = 1; pid < cpus.size(); ++pid) {
    paths[pid] = mail_.post(cpus[pid], {pchostid(), appointment}, cluster::pack(cpus));
  }
  const sim_time deadline = self.now() + settings_.timeout;
  for (std::size_t pid = 1; pid < cpus.size(); ++pid) {
    if (!await_reading(cpus[pid], paths[pid], deadline)) return error::timeout;
  }
  pid_ = pchostid();
  cpus_ = cpus;
  return error::none;
}

error node_session::pcnopen() {
  pcinirlj();
  return cpus_.empty() ? timed(times_.opening, [this] { return enroll(); }) : error::none;
}

error node_session::enroll() {
  const std::uint32_t own = numbers_in(self, "IDENPC.H").front();
  std::optional<std::string> path = mail_.await({any, summons}, self.now() + settings_.timeout);
  if (!path) return error::timeout;
  const auto host = cluster::unpack<std::uint32_t>(mail_.collect(*path).content);
  mail_.post(host, {any, consent}, cluster::pack(own));

  path = mail_.await({any, appointment}, self.now() + settings_.timeout);
  if (!path) return error::timeout;
  self.hold_run();
  cpus_ = cluster::unpack<std::vector<std::uint32_t>>(mail_.collect(*path).content);
  pid_ = static_cast<int>(std::ranges::find(cpus_, own) - cpus_.begin());
  return error::none;
}

}  // namespace linkwave::pccom
