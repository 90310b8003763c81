// `linkwave trace info`: what a trace holds, counted in one pass.
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>

#include "cli/output/json.hpp"
#include "cli/trace_command.hpp"
#include "workloads/traces/lwt_format.hpp"

namespace linkwave {
namespace {

constexpr std::uint64_t largest_figure = std::numeric_limits<std::uint64_t>::max();

/// A trace may ask for more cycles or message bytes than 64 bits hold.
void add_capped(std::uint64_t& sum, std::uint64_t more) {
  sum += std::min(more, largest_figure - sum);
}

struct operation_counts {
  /// By the kind's value.
  std::array<std::uint64_t, 256> kinds{};
  std::uint64_t compute_cycles = 0;
  std::uint64_t referenced_bytes = 0;
  std::uint64_t sent_bytes = 0;

  std::uint64_t of(operation_kind kind) const { return kinds[static_cast<std::size_t>(kind)]; }

  void add(const operation& next) {
    ++kinds[static_cast<std::size_t>(next.kind)];
    if (is_reference(next.kind)) referenced_bytes += next.size;
    if (next.kind == operation_kind::compute) add_capped(compute_cycles, next.value);
    if (next.kind == operation_kind::send) add_capped(sent_bytes, next.value);
  }

  void add(const operation_counts& other) {
    std::ranges::transform(kinds, other.kinds, kinds.begin(), std::plus{});
    referenced_bytes += other.referenced_bytes;
    add_capped(compute_cycles, other.compute_cycles);
    add_capped(sent_bytes, other.sent_bytes);
  }

  json figures() const {
    using enum operation_kind;
    json all{{"references", of(read) + of(fetch) + of(write)}};
    for (const operation_kind kind : lwt_kinds()) all[std::string(lwt_keyword(kind))] = of(kind);
    all["compute_cycles"] = compute_cycles;
    all["referenced_bytes"] = referenced_bytes;
    all["sent_bytes"] = sent_bytes;
    return all;
  }
};

class trace_census : public trace_sink {
 public:
  void put(std::uint32_t processor, std::span<const operation> operations) override {
    operation_counts& own = by_processor_[processor];
    for (const operation& next : operations) {
      own.add(next);
      if (is_reference(next.kind)) {
        lowest_ = std::min(lowest_, next.value);
        highest_ = std::max(highest_, next.value + next.size - 1);
      }
      if (is_message(next.kind)) need(next.peer);
    }
    need(processor);
  }

  void put_private(std::uint32_t owner, private_range /*range*/) override {
    ++private_ranges_;
    need(owner);
  }

  void put_note(std::string_view text) override {
    constexpr std::size_t most_notes = 16;
    if (notes_.size() < most_notes) notes_.emplace_back(text);
  }

  json report(const json& files) const {
    operation_counts total;
    json each = json::array();
    for (const auto& [processor, counts] : by_processor_) {
      total.add(counts);
      each.push_back({{"processor", processor}});
      each.back().update(counts.figures());
    }
    const auto address = [&](std::uint64_t value) {
      return lowest_ > highest_ ? json() : json(fmt::format("{:#x}", value));
    };
    return {{"format", 1},
            {"files", files},
            {"notes", notes_},
            {"processors", processors_},
            {"private_ranges", private_ranges_},
            {"lowest_address", address(lowest_)},
            {"highest_address", address(highest_)},
            {"total", total.figures()},
            {"by_processor", each}};
  }

 private:
  void need(std::uint32_t processor) { processors_ = std::max(processors_, processor + 1); }

  std::map<std::uint32_t, operation_counts> by_processor_;
  std::vector<std::string> notes_;
  std::uint32_t processors_ = 0;
  std::uint64_t private_ranges_ = 0;
  std::uint64_t lowest_ = largest_figure;
  std::uint64_t highest_ = 0;
};

std::string cell(const json& value) {
  if (value.is_number()) return fmt::format("{}", fmt::group_digits(value.get<std::uint64_t>()));
  // As JSON, a note's control characters cannot reach the terminal.
  const std::string text = to_text(value);
  return text.substr(1, text.size() - 2);
}

/// Figures that are zero for the whole trace are left out.
std::string census_text(const json& report) {
  std::vector<std::vector<std::string>> about;
  for (const json& file : report["files"]) {
    about.push_back({"file", cell(file["path"]) + ", as " + cell(file["format"])});
  }
  for (const json& note : report["notes"]) about.push_back({"note", cell(note)});
  for (const char* key : {"processors", "private_ranges", "lowest_address", "highest_address"}) {
    if (!report[key].is_null()) about.push_back({key, cell(report[key])});
  }
  const json& each = report["by_processor"];
  std::vector<std::vector<std::string>> counts{{"processor"}, {"all"}};
  for (const json& one : each) counts.push_back({to_text(one["processor"])});
  for (const auto& [name, total] : report["total"].items()) {
    if (total == 0) continue;
    counts[0].push_back(name);
    counts[1].push_back(cell(total));
    for (std::size_t i = 0; i < each.size(); ++i) counts[i + 2].push_back(cell(each[i][name]));
  }
  return table("Trace", about).substr(1) + table("Operations", counts);
}

}  // namespace

exit_status trace_info_command(const trace_options& options) {
  trace_census census;
  const std::vector<std::string> formats = read_traces(options.request, census);
  json files = json::array();
  for (std::size_t i = 0; i < formats.size(); ++i) {
    files.push_back({{"path", options.request.workload[i]}, {"format", formats[i]}});
  }
  const json report = census.report(files);
  print(options.json ? to_text(report, 2) + "\n" : census_text(report));
  return exit_status::done;
}

}  // namespace linkwave
