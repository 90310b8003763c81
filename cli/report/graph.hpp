// `linkwave graph`: a netlist as a diagram, laid out by Graphviz.
#pragma once

#include "platforms/netlist/experiment.hpp"

namespace linkwave {

struct graph_options {
  bool expand = false;
  std::optional<std::string> out;
};

/// In the DOT language. Unless it is expanded, `node[*]` stands for all the nodes.
std::string dot_graph(const netlist& machine, bool expand);

/// `type` is "svg", "pdf" or "png". Throws program_error.
std::string render_graph(const std::string& dot, const std::string& type);

void graph_command(const run_request& request, const graph_options& options,
                   const registry& catalog);

}  // namespace linkwave
