#include "workloads/traces/simgrid_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <filesystem>
#include <set>

#include "models/core/errors.hpp"
#include "workloads/traces/field_scanner.hpp"

namespace linkwave {
namespace {

struct action_name {
  std::string_view name;
  mpi_action action;
};

// The common ones come first. A buffered send is what every send is here.
constexpr auto action_names = [] {
  using enum mpi_action;
  return std::to_array<action_name>({{"compute", compute},
                                     {"isend", isend},
                                     {"irecv", irecv},
                                     {"send", send},
                                     {"recv", recv},
                                     {"waitall", waitall},
                                     {"wait", wait},
                                     {"test", test},
                                     {"sendRecv", send_recv},
                                     {"barrier", barrier},
                                     {"bcast", bcast},
                                     {"reduce", reduce},
                                     {"allreduce", allreduce},
                                     {"scan", scan},
                                     {"exscan", scan},
                                     {"alltoall", alltoall},
                                     {"alltoallv", alltoallv},
                                     {"allgather", allgather},
                                     {"allgatherv", allgatherv},
                                     {"gather", gather},
                                     {"gatherv", gatherv},
                                     {"scatter", scatter},
                                     {"scatterv", scatterv},
                                     {"reducescatter", reducescatter},
                                     {"sleep", sleep},
                                     {"bsend", send},
                                     {"ibsend", isend},
                                     {"init", init},
                                     {"finalize", no_effect},
                                     {"location", no_effect},
                                     {"comm_size", no_effect},
                                     {"comm_split", no_effect},
                                     {"comm_dup", no_effect}});
}();

const action_name* find_action(std::string_view word) {
  const auto* found = std::ranges::find(action_names, word, &action_name::name);
  if (found != action_names.end()) return found;
  found = std::ranges::find_if(
      action_names, [&](const action_name& each) { return boost::iequals(each.name, word); });
  return found == action_names.end() ? nullptr : found;
}

/// By code, as on x86-64 Linux.
constexpr std::array<std::uint8_t, 60> datatype_sizes{
    8, 4,  1, 2,  8,  4, 1,  8,  1, 1,  2,  4,  8,  8,  16, 4, 1,  1,  2, 4,
    8, 1,  2, 4,  8,  8, 16, 32, 8, 8,  8,  16, 16, 8,  8,  8, 16, 16, 4, 4,
    8, 16, 8, 16, 16, 4, 2,  4,  8, 16, 32, 1,  8,  16, 32, 0, 0,  1,  8, 8};

[[noreturn, gnu::noinline]] void bad_datatype(double code) {
  throw value_error(fmt::format("{} is not the code of a datatype", code));
}

std::optional<std::string> locate_member(const std::string& index, std::string_view line) {
  const std::filesystem::path written = boost::trim_copy(std::string(line));
  const std::filesystem::path folder = std::filesystem::path(index).parent_path();
  std::error_code absent;
  for (const auto& path : {folder / written, written, folder / written.filename(),
                           folder / written.parent_path().filename() / written.filename()}) {
    if (std::filesystem::is_regular_file(path, absent)) return path;
  }
  return std::nullopt;
}

}  // namespace

mpi_action parse_action(std::string_view word) {
  if (const action_name* found = find_action(word)) return found->action;
  if (word.empty()) throw value_error("the action is missing");
  std::vector<std::string> names;
  names.reserve(action_names.size());
  for (const action_name& each : action_names) names.emplace_back(each.name);
  throw value_error("this is an unsupported or " + unknown_name("action", word, names));
}

std::size_t most_arguments(mpi_action action) {
  using enum mpi_action;
  if (action <= init || action == waitall || action == barrier) return 0;
  if (action <= sleep) return 1;
  if (action <= irecv) return 4;
  return action <= test ? 3 : std::numeric_limits<std::size_t>::max();
}

bool is_simgrid_rather_than_lwt(const line_reader& lines) {
  bool has_message = false;
  std::string_view text = lines.ahead();
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    field_scanner fields(text.begin());
    text.remove_prefix(end + 1);
    if (fields.done()) continue;
    fields.word();
    const action_name* known = find_action(fields.word());
    const bool has_fraction =
        fields.rest().substr(0, fields.rest().find('#')).find_first_of(".eE") !=
        std::string_view::npos;
    int count = 0;
    for (; !fields.done(); fields.word()) ++count;
    const std::string_view name = known == nullptr ? "" : known->name;
    const bool is_message = name == "send" || name == "recv";
    if (name.empty() || (is_message && count < 3) || (name == "barrier" && count > 0)) return false;
    if (!(is_message || name == "compute") || has_fraction || count > 3)
      return !boost::icontains(lines.name(), ".lwt");
    has_message = has_message || is_message;
  }
  if (!has_message || boost::icontains(lines.name(), ".lwt")) return false;
  throw input_error(lines.name(),
                    "this could be lwt, where a message's size comes before its tag, or a simgrid "
                    "trace without `init`, where it comes after; choose with --format");
}

std::uint64_t datatype_bytes(double code) {
  if (code == -1) return 0;
  if (code < 0 || code >= datatype_sizes.size() || code != static_cast<int>(code)) {
    bad_datatype(code);
  }
  return datatype_sizes[static_cast<std::size_t>(code)];
}

bool is_index(const line_reader& lines) {
  const std::string_view text = lines.ahead();
  const std::size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
  return locate_member(lines.name(), text.substr(start, text.find('\n', start) - start))
      .has_value();
}

std::optional<std::vector<std::string>> read_index(line_reader& lines) {
  if (!is_index(lines)) return std::nullopt;
  std::vector<std::string> paths;
  std::set<std::string> listed;
  for (std::string_view line; lines.next(line);) {
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) continue;
    const auto path = locate_member(lines.name(), line);
    if (!path)
      throw input_error(lines.position(), "the index lists " + quote(line) + ", which is missing");
    // An index may name one shared file for every rank.
    if (listed.insert(*path).second) paths.push_back(*path);
  }
  return paths;
}

}  // namespace linkwave
