// The report of a single run.
"use strict";

const MOST_BINS = 80;
const MOST_BREAKDOWN_ROWS = 64;

function addBreakdown(results) {
  const names = Object.keys(results.summary).filter(isTimeShare);
  if (names.length === 0) return;
  const suffix = `.${names[0]}`;
  const paths = Object.keys(results.stats).filter((path) => path.endsWith(suffix));
  const few = paths.length > 1 && paths.length <= MOST_BREAKDOWN_ROWS;
  const owners = few ? paths.map((path) => path.slice(0, -suffix.length)) : [];
  const parts = names.map((name) => {
    const shares = [
      results.summary[name],
      ...owners.map((each) => results.stats[`${each}.${name}`]),
    ];
    return { name, lengths: shares.map((share) => 100 * (share ?? 0)) };
  });
  const grid = addPlotGrid(addSection("Where the time went"));
  addStackedBars(
    grid,
    { title: "Time breakdown" },
    ["workers' mean", ...owners],
    parts,
    "time (%)",
  );
}

function addTimelines(results, profile) {
  if (profile.timelines.length === 0) return;
  const grid = addPlotGrid(addSection("Over time"));
  const start = results.warmup_ns ?? 0;
  const unit = displayUnit("ns", [start + results.time_ns]);
  // Each value holds for its whole slice, so a step needs one more point than there are slices.
  const steps = (shares, name, series) => {
    const y = [...shares, shares.at(-1)].map((share) => 100 * share);
    const x = y.map(
      (_, i) => (start + Math.min(i * profile.slice_ns, results.time_ns)) * unit.factor,
    );
    const line = { color: colorOf(series), width: 1.5, shape: "hv" };
    return { x, y, name: plain(name), mode: "lines", line };
  };
  const layout = (title) => ({ xaxis: axisStyle(`time (${unit.name})`), yaxis: valueAxis(title) });

  const stalls = profile.timelines.filter((each) => !each.is_utilization);
  if (stalls.length > 0) {
    const traces = stalls.map((each, i) => steps(each.mean, each.path, i + 1));
    const caption = { title: "Shares of time", note: "The mean over each kind" };
    addPlot(grid, caption, traces, { ...layout("time (%)"), showlegend: true });
  }
  for (const each of profile.timelines.filter((each) => each.is_utilization)) {
    const traces = [steps(each.mean, `mean of ${each.members}`, 0)];
    if (each.members > 1) traces.push(steps(each.highest, "busiest", 1));
    addPlot(grid, { title: each.path, note: each.meaning }, traces, layout("utilization (%)"));
  }
}

/** The highest value of the bucket in which this share of the samples is reached. */
function percentile(buckets, share) {
  let left = share * buckets.reduce((sum, [, , count]) => sum + count, 0);
  const [from, width] = buckets.find(([, , count]) => (left -= count) <= 0);
  return from + width - 1;
}

/** Equal bins up to `last`. A bucket that spans several is spread evenly over them. */
function rebin(buckets, last) {
  const first = buckets[0][0];
  const width = Math.ceil((last - first + 1) / MOST_BINS);
  const counts = Array.from({ length: Math.floor((last - first) / width) + 1 }, (_, bin) => {
    const low = first + bin * width;
    const overlap = (from, span) =>
      Math.max(0, Math.min(low + width, from + span) - Math.max(low, from));
    return buckets.reduce(
      (sum, [from, span, count]) => sum + (count * overlap(from, span)) / span,
      0,
    );
  });
  return { width, counts, centers: counts.map((_, bin) => first + bin * width + (width - 1) / 2) };
}

function addHistograms(profile) {
  if (profile.histograms.length === 0) return;
  const grid = addPlotGrid(addSection("Latencies"));
  for (const { path, unit, meaning, buckets } of profile.histograms) {
    const samples = buckets.reduce((sum, [, , count]) => sum + count, 0);
    const [median, tail, longest] = [0.5, 0.99, 1].map((share) => percentile(buckets, share));
    const { width, counts, centers } = rebin(buckets, tail);
    const { name, factor } = displayUnit(unit, [tail]);
    // The buckets hold no more than three digits.
    const rounded = (value) => readable(Number((value * factor).toPrecision(3)));
    const note =
      `${meaning.replace(/^Mean t/, "T")}. ${counted(samples, "sample")}: median ` +
      `${rounded(median)}, 99% within ${rounded(tail)}, longest ${rounded(longest)} ${name}.`;
    const x = centers.map((center) => center * factor);
    const y = counts.map((count) => (100 * count) / samples);
    const step = width * factor;
    const margin = step * Math.max(1, (12 - counts.length) / 2);
    const range = [Math.max(-step, x[0] - margin), x.at(-1) + margin];
    addPlot(grid, { title: path, note }, [{ ...barStyle(0), x, y, width: step }], {
      xaxis: axisStyle(`${name}, up to the 99th percentile`, { range }),
      yaxis: valueAxis("samples (%)"),
    });
  }
}

function addDiagram({ diagram, no_diagram }) {
  const section = addSection("Platform");
  if (!diagram) return section.append(quiet(`There is no diagram: ${no_diagram}`));
  const src = `data:image/svg+xml,${encodeURIComponent(diagram)}`;
  const caption = { title: "Modules", note: "Arrows point from initiator to target" };
  addFigure(
    section,
    caption,
    element("img", { src, alt: "The platform's modules" }),
    () => diagram,
  );
}

function summaryList(summary) {
  const known = Object.entries(summary).filter(([, value]) => value !== null);
  const entry = ([name, value]) =>
    element(
      "div",
      {},
      element("dt", { className: "quiet" }, name),
      element("dd", {}, readable(value)),
    );
  return element("dl", {}, ...known.map(entry));
}

function addStatistics(stats) {
  const rows = Object.entries(stats).map(([name, value]) => [textCell(name), numberCell(value)]);
  const table = sortableTable(["statistic", "value"], rows);
  addSection("Every statistic", element("details", {}, element("summary", {}, "Show"), table));
}

function describeSettings(settings) {
  return Object.entries(settings)
    .map(([key, value]) => `${key}=${value}`)
    .join(", ");
}

function showRun(data) {
  const { results, profile } = data;
  const { type, trace, ...options } = results.config.workload ?? {};
  const time = (ns) => {
    const unit = displayUnit("ns", [ns]);
    return `${readable(ns * unit.factor)} ${unit.name}`;
  };
  const warmup = results.warmup_ns ? `, after a warm-up of ${time(results.warmup_ns)}` : "";
  const className = statusCell(results.status).className;
  addTitle(
    `A run of ${type ?? trace}`,
    element("p", {}, results.config.description ?? ""),
    element("p", { className }, `${results.status}: ${time(results.time_ns)} simulated${warmup}`),
    ...(results.reasons ?? []).map((reason) => element("p", {}, reason)),
    quiet(describeSettings({ ...options, seed: results.seed })),
    quiet(describeSettings(results.config.parameters ?? {})),
  );
  addSection("Summary", summaryList(results.summary));
  addBreakdown(results);
  if (profile) {
    addTimelines(results, profile);
    addHistograms(profile);
  } else {
    const remedy = "`linkwave run --out` saves one, and so does a study with `profile: true`.";
    addSection("Over time, and latencies", quiet(`This run has no profile. ${remedy}`));
  }
  addDiagram(data);
  addStatistics(results.stats);
}
