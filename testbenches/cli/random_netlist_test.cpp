// A shipped machine is flattened, and then a few of its modules, values and wires change at random.
// RANDOM_NETLISTS in the environment asks for a longer run, and FIRST_NETLIST for other seeds.
#include <algorithm>

#include "models/core/path_pattern.hpp"
#include "models/core/random_stream.hpp"
#include "platforms/netlist/built_ins.hpp"
#include "platforms/netlist/experiment.hpp"
#include "testbenches/support/workspace.hpp"

namespace linkwave::testing {
BOOST_FIXTURE_TEST_SUITE(random_netlists, workspace)

namespace {

std::vector<run_request> small_machines() {
  write_file("shared.lwt",
             "0 write 0x40 4\n1 lock 1\n1 read 0x9040 8\n1 unlock 1\n0 barrier 0\n1 barrier 0\n"
             "1 read 0x40 4\n0 copy_back 0x0 0\n1 write 0x20040 200\n");
  write_file("messages.lwt",
             "0 read 0x40 4\n0 send 1 3000\n1 recv 0 3000\n0 barrier 0\n1 barrier 0\n");
  std::vector<run_request> all{
      {"uniprocessor", {"sor"}, {}, {"workload.n=8", "workload.iterations=1"}},
      {"disk", {"random_blocks"}, {}, {"disks=2", "workload.count=20"}},
      {"active-network", {"echo"}, {}, {"workload.requests=5"}},
      {"no-paralelo", {"messages.lwt"}, {}, {"nodes=2"}},
      {"no-paralelo", {"system_calls"}, {}, {"nodes=2", "workload.calls=5"}},
      {"cluster", {"messages.lwt"}, {}, {"nodes=2"}},
      {"pccom", {}, {}, {"nodes=3"}}};
  for (const char* name :
       {"optnet", "netcache", "lambdanet", "dmon-u", "dmon-i", "mesh", "owcache", "nwcache"}) {
    all.push_back({name, {"shared.lwt"}, {}, {"nodes=4"}});
  }
  for (const char* name : {"ocs-cluster", "optimul", "rainbow", "star-track", "teranet", "otdm",
                           "optnet-cluster", "mesh-cluster"}) {
    all.push_back({name, {"messages.lwt"}, {}, {"nodes=4"}});
  }
  all.push_back({"fiber-memory", {"shared.lwt"}, {}, {"readers=2"}});
  return all;
}

class random_netlist {
 public:
  random_netlist(const experiment& base, std::uint64_t seed)
      : random_(seed, "netlist"), workload_(base.workload->resolved()) {
    for (const netlist::module& each : base.machine.modules()) {
      part& made = parts_.emplace_back(part{with_wild_indices(each.path), each.type});
      for (const auto& [name, given] : each.given) made.values[name] = given.value.text;
    }
    const auto socket_of = [&](const netlist::endpoint& end) {
      const port_spec& port = base.machine.spec_of(end);
      return socket{end.module, &port, port.arity == port_arity::array ? end.index : std::nullopt};
    };
    for (const auto& [initiator, target] : base.machine.links()) {
      wires_.emplace_back(socket_of(initiator), socket_of(target));
    }
  }

  void change() {
    switch (random_.below(10)) {
      case 0:
        return (void)wires_.erase(wires_.begin() + static_cast<long>(random_.below(wires_.size())));
      case 1:
      case 2:
        return cross_two_wires();
      case 3:
        return insert_part();
      case 4:
        return bypass_part();
      case 5:
        return replace_part();
      default:
        return change_value();
    }
  }

  bool has_wires() const { return !wires_.empty(); }

  std::string text() const {
    nlohmann::ordered_json file{{"format", 1}};
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (parts_[i].type.empty()) continue;
      auto& module = file["modules"][fmt::format("m{}", i)] = parts_[i].values;
      module["type"] = parts_[i].type;
    }
    for (const auto& [from, to] : wires_) file["connect"].push_back({{from.name(), to.name()}});
    for (const document& each : workload_.items) {
      file["workload"][each.key] = each.items.empty() ? each.text : each.items.front().text;
    }
    return file.dump(1);
  }

 private:
  struct part {
    std::string kind;
    /// Empty once it is removed.
    std::string type;
    std::map<std::string, std::string> values;
  };
  struct socket {
    std::size_t part;
    const port_spec* port;
    std::optional<std::uint32_t> index;

    std::string name() const {
      return fmt::format("m{}.{}{}", part, port->name, index ? fmt::format("[{}]", *index) : "");
    }
  };
  using wire = std::pair<socket, socket>;

  auto& any_of(auto& list) {
    return *std::next(list.begin(), static_cast<long>(random_.below(list.size())));
  }
  std::size_t any_part() {
    const wire& at = any_of(wires_);
    return random_.below(2) == 0 ? at.first.part : at.second.part;
  }

  void cross_two_wires() {
    wire& one = any_of(wires_);
    std::vector<wire*> alike;
    for (wire& each : wires_) {
      if (each.first.port->speaks == one.first.port->speaks) alike.push_back(&each);
    }
    std::swap(one.second, any_of(alike)->second);
  }

  void insert_part() {
    wire& cut = any_of(wires_);
    std::vector<std::tuple<std::string, const port_spec*, const port_spec*>> fitting;
    for (const auto& [type, model] : built_ins().models) {
      for (const port_spec& in : model.ports) {
        for (const port_spec& out : model.ports) {
          if (&in != &out && in.speaks == cut.first.port->speaks && out.speaks == in.speaks &&
              in.role == cut.second.port->role && out.role == cut.first.port->role) {
            fitting.emplace_back(type, &in, &out);
          }
        }
      }
    }
    if (fitting.empty()) return;
    const auto& [type, in, out] = any_of(fitting);
    const socket target = std::exchange(cut.second, {parts_.size(), in});
    wires_.emplace_back(socket{parts_.size(), out}, target);
    parts_.push_back({type, type});
  }

  void bypass_part() {
    wire& above = any_of(wires_);
    const std::size_t gone = above.second.part;
    const auto below = std::ranges::find_if(wires_, [&](const wire& each) {
      return each.first.part == gone && each.first.port->speaks == above.first.port->speaks;
    });
    if (below != wires_.end()) above.second = below->second;
    std::erase_if(wires_, [&](const wire& each) {
      return each.first.part == gone || each.second.part == gone;
    });
    parts_[gone].type.clear();
  }

  /// With a model that has the ports in use, and with that model's defaults.
  void replace_part() {
    const std::size_t chosen = any_part();
    std::vector<std::string> fitting;
    for (const auto& [type, model] : built_ins().models) {
      const auto fits = [&, &ports = model.ports](const socket& end) {
        return end.part != chosen || std::ranges::contains(ports, end.port->name, &port_spec::name);
      };
      const auto ends_fit = [&](const wire& each) { return fits(each.first) && fits(each.second); };
      if (std::ranges::all_of(wires_, ends_fit)) fitting.push_back(type);
    }
    parts_[chosen].type = any_of(fitting);
    parts_[chosen].values.clear();
  }

  /// Of one module, or of all of its kind.
  void change_value() {
    const part& chosen = parts_[any_part()];
    const auto draft = built_ins().models.at(chosen.type).draft();
    const parameter_list list = draft->parameters();
    const std::vector<parameter> parameters(list.begin(), list.end());
    if (parameters.empty()) return;
    const parameter& changed = any_of(parameters);
    const auto given = chosen.values.find(changed.name);
    const std::string now = given == chosen.values.end() ? changed.text() : given->second;
    std::vector<std::string> values = changed.choices;
    if (values.empty()) {
      const std::size_t digits = std::min(now.find_first_not_of("0123456789"), now.size());
      const std::uint64_t number = std::stoull("0" + now.substr(0, digits));
      values = {changed.minimum, changed.maximum.substr(0, changed.maximum.find(' '))};
      for (const std::uint64_t near : {number / 2, number + 1, number * 2, number * 3}) {
        values.push_back(std::to_string(near) + now.substr(digits));
      }
    }
    const std::string value = any_of(values);
    const bool everywhere = random_.below(2) == 0;
    for (part& each : parts_) {
      if (&each == &chosen ||
          (everywhere && each.kind == chosen.kind && each.type == chosen.type)) {
        each.values[changed.name] = value;
      }
    }
  }

  random_stream random_;
  document workload_;
  std::vector<part> parts_;
  std::vector<wire> wires_;
};

std::uint64_t from_environment(const char* name, std::uint64_t otherwise) {
  const char* given = std::getenv(name);
  return given == nullptr ? otherwise : std::stoull(given);
}

}  // namespace

BOOST_AUTO_TEST_CASE(each_is_refused_or_runs_without_a_crash) {
  std::vector<experiment> bases;
  for (const run_request& each : small_machines()) bases.push_back(prepare(each, built_ins()));
  const std::uint64_t first = from_environment("FIRST_NETLIST", 0);
  const std::uint64_t count = from_environment("RANDOM_NETLISTS", 150);
  std::map<std::string, std::uint64_t> ends;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    random_netlist made(bases[seed % bases.size()], seed);
    for (std::uint64_t i = 0; i <= seed / bases.size() % 3 && made.has_wires(); ++i) made.change();
    write_file("random.yaml", made.text());
    command_result result = shell("linkwave check random.yaml");
    const bool runs = result.status == 0;
    if (runs) result = shell("timeout -k 5 60 linkwave run random.yaml");
    ++ends[fmt::format("{} {}", runs ? "run" : "check", result.status)];
    const bool is_clean = result.status == 0 || result.status == 2 || (runs && result.status == 3);
    BOOST_TEST(is_clean, "seed " << seed << " ends with " << result.status << ": " << result.err);
    if (!is_clean) write_file(fmt::format("{}/random-{}.yaml", PROGRAM_FOLDER, seed), made.text());
  }
  for (const auto& [end, times] : ends) BOOST_TEST_MESSAGE(end << ": " << times);
  // Neither outcome may be so rare that the other is all that is tested.
  BOOST_TEST(ends["run 0"] >= count / 5);
  BOOST_TEST(ends["check 2"] >= count / 5);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace linkwave::testing
