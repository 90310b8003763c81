// The eleven services of a ServProc, and what they carry. The services keep their own names.
// Source: the SGPC dissertation, section 3.1 and appendix E.
#pragma once

#include "workloads/software/cluster/rpc.hpp"

namespace linkwave::sgpc {

using cluster::nothing;
using cluster::procedure;
using cluster::process;

/// With the numbers of appendix E. Those that cannot occur here are left out.
enum class error : std::uint8_t {
  none = 0,
  no_identity = 1,
  new_identity = 2,
  no_client = 4,
  no_service = 5,
  bad_host = 6,
  too_many_modules = 7,
  bad_module = 9,
  unknown_module = 11,
  unknown_error = 12,
};

/// The identity of one installation of a ServProc.
struct stamp {
  std::uint32_t station = 0;
  sim_time installed = never;

  bool operator==(const stamp&) const = default;
};

/// Every reply says who gives it.
template <class Value>
struct answer {
  stamp server;
  error code = error::none;
  Value value{};

  explicit operator bool() const { return code == error::none; }
  auto fields() { return std::tie(server, code, value); }
};

struct host_info {
  bool has_server = false;
  stamp server;
  std::string architecture;
  std::uint32_t idle_percent = 0;
  std::uint32_t imported = 0;  ///< active modules that the ServProc that answers has placed there
  std::uint32_t processes = 0;

  auto fields() {
    return std::tie(has_server, server, architecture, idle_percent, imported, processes);
  }
};

struct module_request {
  std::string path;  ///< of an executable on the file server
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
  /// Asks every station for its idle share first, and sets earlier placements aside.
  bool reevaluate = false;
  /// It may run again if its host fails.
  bool repeatable = false;

  auto fields() { return std::tie(path, arguments, environment, reevaluate, repeatable); }
};

struct module_id {
  stamp origin;
  std::uint32_t number = 0;
  std::uint32_t attempt = 0;  ///< zero for the module as its origin knows it

  bool operator==(const module_id&) const = default;
};

enum class module_state : std::uint8_t { not_migrated, migrated, in_progress, concluded, failed };

/// What the host of a module knows.
struct execution {
  module_state state = module_state::not_migrated;
  sim_time started = never;
  sim_time ended = never;
  sim_time cpu_time{};
  int exit_status = -1;
};

struct module_info {
  module_id id;  ///< of the latest attempt
  module_request request;
  stamp host;
  execution run;
  error cause = error::none;  ///< of a failure
  sim_time migrated = never;
  sim_time end_known = never;

  bool is_active() const { return run.state < module_state::concluded; }
  /// The file, on the file server, that takes its standard output.
  std::string output() const;
  auto fields() { return std::tie(id, request, host, run, cause, migrated, end_known); }
};

inline constexpr procedure<stamp, answer<nothing>> ENVIAIDSERVPROC{"ENVIAIDSERVPROC"};
inline constexpr procedure<nothing, answer<nothing>> PEDEIDSERVPROC{"PEDEIDSERVPROC"};
inline constexpr procedure<nothing, answer<std::vector<std::uint32_t>>> LISTAHOSTS{"LISTAHOSTS"};
inline constexpr procedure<std::uint32_t, answer<host_info>> PEDEINFHOST{"PEDEINFHOST"};
inline constexpr procedure<module_request, answer<module_id>> EXECMOD{"EXECMOD"};
inline constexpr procedure<std::tuple<module_request, std::uint32_t>, answer<module_id>>
    EXECMODHOST{"EXECMODHOST"};
inline constexpr procedure<module_info, answer<execution>> EXECREMMOD{"EXECREMMOD"};
inline constexpr procedure<nothing, answer<std::vector<module_id>>> LISTAMODS{"LISTAMODS"};
inline constexpr procedure<module_id, answer<module_info>> PEDEINFMOD{"PEDEINFMOD"};
inline constexpr procedure<module_info, answer<nothing>> ENVIAINFMOD{"ENVIAINFMOD"};
inline constexpr procedure<error, answer<std::string>> INFERRO{"INFERRO"};

/// Empty for a code that does not exist.
std::string explain(error code);

}  // namespace linkwave::sgpc
