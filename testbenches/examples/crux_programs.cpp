// Node programs of your own, on Nó//. The master forks children, each child sums a part of a file
// that the server holds, and the master adds up what they send. Arguments are KEY=VALUE settings.
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <numeric>

#include "models/kernel/systemc.hpp"
#include "platforms/netlist/built_ins.hpp"
#include "platforms/netlist/machine.hpp"
#include "workloads/software/crux/unix_application.hpp"

namespace {

using namespace linkwave;

class parallel_sum : public crux::unix_application {
 public:
  struct config {
    std::uint32_t share = 1000;

    void declare(parameter_list& parameters) {
      parameters.add("share", share, 1, 100'000, "The numbers that each child adds");
    }
  };

  parallel_sum(const config& settings, const site& where)
      : unix_application(where), share_(settings.share) {
    std::vector<std::uint32_t> numbers(share_ * workers());
    std::iota(numbers.begin(), numbers.end(), 1);
    const auto content = std::as_bytes(std::span(numbers));
    files["/numbers"].assign(content.begin(), content.end());
    start_process_on(master(), [this](crux::unix_process& self) { return lead(self); });
  }

 private:
  int lead(crux::unix_process& self) {
    for (std::uint32_t part = 0; part < workers(); ++part) {
      self.fork([this, part](crux::unix_process& child) { return add(child, part); });
    }
    std::uint64_t total = 0;
    for (std::uint32_t part = 0; part < workers(); ++part) {
      std::uint64_t sum = 0;
      self.kernel.ReceiveAny(crux::bytes_of(sum));
      total += sum;
    }
    for (int status = 0; self.wait(status) > 0;) continue;
    fmt::print("the sum is {}\n", total);
    return 0;
  }

  int add(crux::unix_process& self, std::uint32_t part) const {
    std::vector<std::uint32_t> numbers(share_);
    const auto bytes = std::as_writable_bytes(std::span(numbers));
    const int file = self.open("/numbers", O_RDONLY);
    self.lseek(file, part * std::ssize(bytes), SEEK_SET);
    self.read(file, bytes);
    const std::uint64_t sum = std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0});
    self.kernel.compute(cycles(4 * share_));
    self.kernel.Send(master(), crux::bytes_of(sum));
    return 0;
  }

  std::uint64_t share_;
};

}  // namespace

int sc_main(int argc, char** argv) {
  registry catalog = built_ins();
  catalog.workloads.add<parallel_sum>("parallel_sum", "Adds the numbers in a file");
  const experiment plan = prepare({.platform = "no-paralelo",
                                   .workload = {"parallel_sum"},
                                   .settings = {argv + 1, argv + argc}},
                                  catalog);
  const run_results results = machine(plan).run();
  fmt::print("{} messages in {} us\n", results["messages"].count.value_or(0),
             results.outcome.end / 1us);
  return results.outcome.status == run_status::completed ? 0 : 1;
}
