// Finds ports by path in a hierarchy of instances, and connects them in bulk.
#pragma once

#include "platforms/netlist/module_path.hpp"
#include "platforms/netlist/netlist.hpp"

namespace linkwave {

/// A module of the netlist, or a composite with the ports that it exports.
struct instance {
  struct member {
    std::vector<instance> elements;
    bool is_array = false;
  };

  std::string path;
  std::optional<std::size_t> module;
  std::map<std::string, member> members;
  std::map<std::string, std::vector<netlist::endpoint>> exports;
};

/// Applies the `connect` and `ports` sections of a platform or composite. Throws input_error.
void wire(instance& inside, const document& definition, const scope& names, netlist& result);

}  // namespace linkwave
