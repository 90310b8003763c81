#include "cli/study/run_planner.hpp"

namespace linkwave {

const platform_file& run_planner::platform_named(const document& name) {
  const std::string& text = name.as_scalar("'platform'");
  if (!platforms_.contains(text)) platforms_[text] = load_platform(text, name.from, folder_);
  return platforms_[text];
}

/// A trace's path starts from the study's folder.
void run_planner::locate_traces(document& workload) const {
  if (workload.kind == document::shape::map) {
    if (workload.find("trace") != nullptr) locate_traces(workload["trace"]);
  } else if (workload.kind == document::shape::list) {
    for (document& each : workload.items) locate_traces(each);
  } else if (const std::string& name = workload.as_scalar("'workload'"); name != "-") {
    std::error_code ignored;
    const bool may_be_generator = workload.key == "workload" && is_identifier(name);
    if (may_be_generator && catalog_.workloads.contains(name)) return;
    if (may_be_generator && !std::filesystem::exists(folder_ / name, ignored)) {
      workload.from.fail("there is no such file, and " +
                         unknown_name("workload", name, names_in(catalog_.workloads)));
    }
    workload.text = folder_ / name;
  }
}

experiment run_planner::prepare_run(std::size_t run) {
  run_request request{.changes = study_.changes_of(run)};
  const document platform = request.changes.front();
  request.changes.erase(request.changes.begin());
  try {
    origin named_at = platform.from;
    for (document& change : request.changes) {
      if (change.key != "workload" && change.key != "workload.trace") continue;
      locate_traces(change);
      named_at = change.from;
    }
    experiment plan = prepare(platform_named(platform), request, catalog_);
    if (!plan.workload) named_at.fail("neither the study nor its platform names a workload");
    for (const std::string& trace : plan.workload->traces()) {
      std::error_code ignored;
      if (trace != "-" && !std::filesystem::exists(trace, ignored)) {
        named_at.fail("there is no file " + quote(trace));
      }
      if (trace == "-" || !std::filesystem::is_regular_file(trace, ignored)) {
        named_at.fail(quote(trace) + " is not a plain file, and each point reads its trace anew");
      }
    }
    return plan;
  } catch (const input_error& error) {
    fail_at_run(study_, run, error.what());
  }
}

void fail_at_run(const study& plan, std::size_t run, const std::string& message) {
  const std::size_t end_of_place = message.find(": ");
  throw input_error(message.substr(0, end_of_place),
                    message.substr(end_of_place + 2) + "\n  at the point " + plan.label_of(run));
}

}  // namespace linkwave
