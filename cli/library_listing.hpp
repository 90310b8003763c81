// What `list` and `describe` say of the shipped composites, and of the files that define them.
#pragma once

#include <string>

#include "platforms/netlist/scope.hpp"

namespace linkwave {

/// Empty if the map lacks the key.
std::string text_under(const document& map, const char* key);

/// Of a platform or a composite. With `values`, a default that depends on others is worked out.
std::string declared_parameter_table(const document& definition, const scope* values = nullptr);
std::string composite_table(const document& platform);

/// The tables of composites, and of shipped files that are not whole machines.
std::string list_library();
std::vector<std::string> library_names();
/// Empty unless the name is one of those.
std::string describe_library_entry(const std::string& name);

}  // namespace linkwave
