#include "cli/waveform_run.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "cli/output/fst_writer.hpp"
#include "cli/output/text_summary.hpp"
#include "models/kernel/systemc.hpp"
#include "waves/gtkwave_view.hpp"
#include "waves/timeline_writer.hpp"
#include "waves/vcd_writer.hpp"
#include "waves/wave_recorder.hpp"

namespace linkwave {
namespace {

namespace fs = std::filesystem;

constexpr byte_count usual_limit = mebibytes(4096);

}  // namespace

waveform_run::waveform_run(const run_options& options, const experiment& plan) : options_(options) {
  if (!is_wanted() && (options.from || options.to || options.max_size || !options.probes.empty())) {
    throw input_error("run", "--probe, --from, --to and --max-size need --vcd or --timeline");
  }
  if (options.from) window_.from = plan.time_of({*options.from, {"--from"}});
  if (options.to) window_.to = plan.time_of({*options.to, {"--to"}});
  if (window_.to <= window_.from)
    throw input_error("--to", "the waveform must end after it starts");
  if (!options.max_size) return;
  parameter_list size;
  size.add("size", largest_.emplace(), kibibytes(1), mebibytes(1U << 30U), "");
  configure(size, {{"size", {{*options.max_size, {"--max-size"}}}}}, "the waveform");
}

run_results waveform_run::run(machine& built, const std::function<bool()>& keep_going) const {
  const signal_list signals = select_signals(machine::signals(), options_.probes);
  wave_recorder recorder(signals, window_, kernel_time);
  // Only plain text in a file is likely to fill a disk by surprise.
  const auto limit_for = [&](const fs::path& file) {
    return largest_.value_or(fs::is_regular_file(file) ? usual_limit : bytes(unlimited));
  };
  if (options_.vcd && boost::iends_with(*options_.vcd, ".fst")) {
    recorder.add(std::make_unique<fst_writer>(*options_.vcd, signals),
                 largest_.value_or(bytes(unlimited)));
  } else if (options_.vcd) {
    auto writer = std::make_unique<vcd_writer>(*options_.vcd, signals);
    recorder.add(std::move(writer), limit_for(*options_.vcd));
  }
  if (options_.timeline) {
    auto writer = std::make_unique<timeline_writer>(*options_.timeline, signals);
    recorder.add(std::move(writer), limit_for(*options_.timeline));
  }
  const auto finish = [&](sim_time end) {
    recorder.finish(end);
    if (const auto cut = recorder.cut_at()) {
      complain("the waveform stops at " + readable(*cut) +
               ", where it reached its size limit; see --max-size, --probe, --from and --to");
    }
    if (!options_.vcd || !fs::is_regular_file(*options_.vcd)) return;
    write_gtkwave_view(*options_.vcd, signals, !options_.probes.empty(), recorder.first_screen());
  };
  run_results results;
  try {
    results = built.run(keep_going);
  } catch (const std::system_error&) {
    throw;  // A file that cannot be written cannot be finished.
  } catch (const std::exception&) {
    finish(kernel_time());
    throw;
  }
  const bool cut_short = results.outcome.status == run_status::interrupted;
  finish(cut_short ? kernel_time() : results.outcome.end);
  if (window_.from > results.outcome.end) {
    complain("the waveform is empty: the run ended at " + readable(results.outcome.end));
  }
  return results;
}

}  // namespace linkwave
