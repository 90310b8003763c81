// Reads a network from the Internet Topology Zoo's GML as a platform file: a `site` for each node,
// and a `trunk` for each edge, whose length is the great circle between its ends.
#pragma once

#include <boost/algorithm/string/predicate.hpp>

#include "platforms/netlist/document.hpp"

namespace linkwave {

inline bool is_gml(const std::string& name) { return boost::iends_with(name, ".gml"); }

/// Throws input_error.
document platform_from_gml(const std::string& text, const std::string& name);

}  // namespace linkwave
