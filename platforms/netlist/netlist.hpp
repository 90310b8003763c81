// A machine as data: modules with their configurations, and the links between their ports. It is
// checked whole before any sc_module exists. YAML expands into it, and C++ can build one directly.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "models/core/errors.hpp"
#include "models/core/registry.hpp"
#include "platforms/netlist/scope.hpp"

namespace linkwave {

/// A value for a parameter, and where the parameter was named.
struct given_setting {
  setting value;
  origin named_at;
};

using given_settings = std::map<std::string, given_setting>;

/// Parses the values into a configuration. `owner` is a module's path or "workload".
void configure(const parameter_list& parameters, const given_settings& given,
               const std::string& owner);

/// The origin, nearest to the user, of the values that an error blames.
origin blame(const value_error& error, const given_settings& given, const origin& otherwise);

class netlist {
 public:
  static constexpr std::size_t most_modules = 200'000;
  static constexpr std::size_t most_steps = 10'000'000;

  struct module {
    std::string path;
    std::string type;
    origin from;
    const catalog_entry<component>* entry;
    given_settings given;
    std::unique_ptr<blueprint<component>> draft;
    site where;
    /// For each port, the sockets that are connected and where that was written.
    std::vector<std::map<std::uint32_t, std::string>> connected;
  };

  /// Without an index, a port array's next socket.
  struct endpoint {
    std::size_t module;
    std::size_t port;
    std::optional<std::uint32_t> index;
  };

  struct link {
    endpoint initiator;
    endpoint target;
  };

  explicit netlist(const registry& catalog) : registry_(&catalog) {}

  /// A dotted path places the module in a hierarchy. Everything here throws input_error.
  std::size_t add_module(std::string path, const setting& type, given_settings given);
  endpoint port(std::size_t module, const std::string& name, const origin& from) const;
  void connect(endpoint one, endpoint other, const origin& from);

  /// Leaves these sockets to a testbench, under one name.
  void leave_open(const std::string& name, std::vector<endpoint> ends, const origin& from);

  /// Checks that no other port is left open, and each module's parameters in combination.
  void finish(std::uint64_t seed);

  /// Says where the cause of a module's complaint was written.
  [[noreturn]] void locate(const module_error& error) const;

  /// Counts the work of expanding a platform, which arrays of composites can multiply without
  /// making a module.
  void spend(std::size_t steps, const origin& from);

  const std::deque<module>& modules() const { return modules_; }
  const std::vector<link>& links() const { return links_; }
  const std::map<std::string, std::vector<endpoint>>& open_ports() const { return open_ports_; }
  const port_spec& spec_of(const endpoint& end) const {
    return modules_[end.module].entry->ports[end.port];
  }
  std::string name_of(const endpoint& end) const;

 private:
  void claim(endpoint& end, const origin& from);
  void check_ports(std::size_t index);

  const registry* registry_;
  std::deque<module> modules_;
  std::vector<link> links_;
  std::map<std::string, std::vector<endpoint>> open_ports_;
  std::size_t steps_ = 0;
};

}  // namespace linkwave
