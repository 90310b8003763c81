#include "workloads/software/jcl/client.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace linkwave::jcl {
namespace {

constexpr const char* no_master = "the MasterServer does not answer";
constexpr party_id the_program = 1;
constexpr party_id the_runners = 2;

}  // namespace

client::client(process& owner, deployment& system)
    : self(owner), node_(owner.node()), system_(system) {
  self.compute(system.choices.start_time);
  system.choices.mode == memory_model::shared ? start_shared() : start_distributed();
}

void client::start_shared() {
  variables_.emplace(node_.processes, [this](const variable_user& user) {
    return !ended_ && (user.party == the_program || !outcomes_[user.task.index]);
  });
  const auto channel = std::bind_front(&variable_store::perform, &*variables_);
  globals_.emplace(self, variable_user{the_program}, channel);
  runners_.emplace(node_, system_, channel,
                   [this](process&, party_id, const task& work, outcome result) {
                     record(work.id.index, std::move(result));
                     variables_->drop_the_dead();
                   });
}

void client::start_distributed() {
  session_ = system_.call(self, system_.master, open_session, node_.address()).value_or(0);
  if (session_ == 0) throw error(no_master);
  node_.rpc.serve(ping_client, [this](process&, party_id id) { return id == session_ && !ended_; });
  node_.rpc.serve(take_result, [this](process&, std::tuple<task_id, outcome> report) {
    auto& [id, result] = report;
    if (id.client == session_) record(id.index, std::move(result));
    return nothing{};
  });
  globals_.emplace(self, variable_user{session_},
                   [this](process& caller, const variable_request& request) {
                     if (ended_) throw error(*ended_);
                     auto reply = system_.call(caller, system_.master, use_variable, request);
                     if (reply) return std::move(*reply);
                     // The request may yet take effect, so nothing may follow it.
                     end_session(no_master);
                     throw error(no_master);
                   });
  node_.processes.spawn("TaskRunner", cluster::role::daemon,
                        [this](process& sender) { keep_session(sender); });
}

/// Sends the tasks, and otherwise checks at each heartbeat that the master still has them.
void client::keep_session(process& sender) {
  while (!ended_) {
    std::optional<bool> known;
    if (sender.wait_until(
            has_mail_, "a task", [this] { return !unsent_.empty(); },
            sender.now() + system_.choices.heartbeat)) {
      known = system_.call(sender, system_.master, submit, unsent_.front());
      unsent_.pop_front();
    } else {
      known = system_.call(sender, system_.master, is_known, session_);
    }
    if (!known || !*known)
      end_session(known ? "the MasterServer has ended the session" : no_master);
  }
}

std::uint64_t client::start(std::string_view method, blob arguments) {
  if (ended_) throw error(*ended_);
  ++system_.counts->submitted;
  task work{
      {session_, outcomes_.size()}, node_.address(), std::string(method), std::move(arguments)};
  outcomes_.emplace_back();
  if (runners_) {
    runners_->add(the_runners, std::move(work));
  } else {
    unsent_.push_back(std::move(work));
    has_mail_.notify_all(node_.processes);
  }
  return outcomes_.size() - 1;
}

/// A task may run twice, and its first outcome counts.
void client::record(std::uint64_t index, outcome result) {
  if (outcomes_[index]) return;
  if (result.failure) ++system_.counts->failed;
  outcomes_[index] = std::move(result);
  task_ended_.notify_all(node_.processes);
}

void client::await(std::uint64_t index) {
  self.wait_until(task_ended_, fmt::format("task {} to end", index),
                  [&] { return outcomes_.at(index).has_value(); });
}

const blob& client::result_of(std::uint64_t index) {
  await(index);
  const outcome& ended = *outcomes_[index];
  if (ended.failure) throw error(fmt::format("task {} has failed: {}", index, *ended.failure));
  return ended.result;
}

void client::joinAllTasks() {
  for (std::uint64_t index = 0; index < outcomes_.size(); ++index) await(index);
}

void client::end_session(const std::string& reason) {
  if (ended_) return;
  ended_ = reason;
  for (std::uint64_t index = 0; index < outcomes_.size(); ++index) record(index, {reason});
}

void client::stopClient() {
  if (ended_) return;
  const auto unfinished = std::ranges::count_if(outcomes_, std::logical_not{});
  end_session("the client has stopped");
  if (runners_) return runners_->cancel();
  system_.call(self, system_.master, leave, {session_, unfinished});
}

void client::stopClientAfterJoinAllTasks() {
  joinAllTasks();
  stopClient();
}

}  // namespace linkwave::jcl
