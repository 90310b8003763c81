// The Pareto front of any two columns: the points that no other beats without a sacrifice.
"use strict";

const MOST_LABELS = 16;
const HIGHER_IS_BETTER = /speedup|margin|accepted|hit_rate|per_second|throughput|bandwidth/;

/** The figures and numeric axes that differ between points. */
function columnsOf(study, points) {
  const figures = study.figures.map(({ name, unit }, i) => ({
    name,
    unit,
    of: (point) => point.means[i],
  }));
  const axes = study.axes.map(({ name, unit, numbers }, i) => ({
    name,
    unit: AXIS_UNITS[unit] ?? unit,
    of: (point) => numbers[point.choices[i]] ?? null,
  }));
  const varies = ({ of }) => distinct(points.map(of).filter((each) => each !== null)).length > 1;
  return [...figures, ...axes].filter(varies);
}

/** `x` and `y` have a column, and a sign that is 1 if lower is better. Equal points all stay. */
function paretoFront(points, x, y) {
  const cost = (side, point) => side.sign * side.column.of(point);
  const front = [];
  for (const point of [...points].sort(
    (a, b) => cost(x, a) - cost(x, b) || cost(y, a) - cost(y, b),
  )) {
    const last = front.at(-1);
    const isEqual = last && [x, y].every((side) => cost(side, point) === cost(side, last));
    if (!last || isEqual || cost(y, point) < cost(y, last)) front.push(point);
  }
  return front;
}

/** An axis of the plot. It is logarithmic if its values span more than a factor of 30. */
function paretoScale({ column }, points) {
  const shown = displayUnit(column.unit, points.map(column.of));
  const of = (point) => column.of(point) * shown.factor;
  const sorted = points.map(of).sort((a, b) => a - b);
  const isLog = sorted[0] > 0 && sorted.at(-1) > 30 * sorted[0];
  const title = withUnit(column.name, column.unit, shown);
  return { of, title, style: valueAxis(title, isLog ? LOG_SCALE : { rangemode: "normal" }) };
}

function addFrontPlot(parent, view, x, y) {
  const hasBoth = (point) =>
    point.status === "completed" && [x, y].every((side) => side.column.of(point) !== null);
  const points = view.points.filter((point) => hasBoth(point) && !view.isSaturated(point));
  if (points.length === 0)
    return parent.append(quiet("No point here has both columns and is not saturated."));
  const isSound = (point) => view.flawOf(point) === "";
  const front = paretoFront(points.filter(isSound), x, y);
  const onFront = new Set(front);
  const [across, up] = [x, y].map((side) => paretoScale(side, points));
  const trace = (name, members, style) => {
    const isLabeled = (members === front ? front : points).length <= MOST_LABELS;
    const labels = members.map((point) => plain(view.describe(point)));
    return {
      name,
      type: "scatter",
      mode: `${style.line ? "lines+" : ""}markers${isLabeled ? "+text" : ""}`,
      x: members.map(across.of),
      y: members.map(up.of),
      text: labels,
      textposition: (members === front) === y.sign > 0 ? "bottom center" : "top center",
      cliponaxis: false,
      hoverinfo: "text+x+y",
      ...style,
    };
  };
  const beaten = points.filter((point) => isSound(point) && !onFront.has(point));
  const dark = points.filter((point) => !isSound(point));
  const traces = [
    trace("on the front", front, {
      line: { color: colorOf(0), width: 2, shape: "hv" },
      marker: { color: colorOf(0), size: 10 },
    }),
    trace("beaten", beaten, { marker: { color: "#7b8794", symbol: "circle-open", size: 9 } }),
    trace("a link cannot close", dark, { marker: flawMarker(colorOf(3)) }),
  ].filter((each) => each.x.length > 0);
  const saturated = view.points.filter((point) => view.isSaturated(point)).length;
  const notes = [
    ...view.heldAt,
    ...(saturated > 0 ? [`${counted(saturated, "saturated point")} left out`] : []),
  ];
  const caption = { title: "Pareto front", note: notes.join("; "), wide: true };
  const layout = { xaxis: across.style, yaxis: up.style, height: 440 };
  addPlot(addPlotGrid(parent), caption, traces, layout);
  const rows = front.map((point) => [
    textCell(view.describe(point)),
    numberCell(across.of(point)),
    numberCell(up.of(point)),
  ]);
  parent.append(sortableTable(["on the front", across.title, up.title], rows));
}

function addPareto(study, points) {
  const columns = columnsOf(study, points);
  if (columns.length < 2) return;
  // Other workloads and sizes of machine are other questions, so one is held at first.
  const isWork = (i) => /^(nodes$|workload($|\.))/.test(study.axes[i].name);
  const { varied } = new SweepView(study, points, EACH_POINT, new Map());
  const work = varied.every(isWork) ? [] : varied.filter(isWork);
  const isFree = (column) => work.every((i) => study.axes[i].name !== column.name);
  const sideOf = (column) => ({ column, sign: HIGHER_IS_BETTER.test(column.name) ? -1 : 1 });
  const named = (name) => columns.find((column) => column.name === name);
  const up = named("latency_ns") ?? columns[0];
  const across =
    named("optical_components") ??
    columns.findLast((column) => column !== up && isFree(column)) ??
    up;
  const sides = [sideOf(across === up ? columns[1] : across), sideOf(up)];
  const area = element("div", {});
  addSection("Trade-offs", area).id = "pareto";

  const show = (held) => {
    const view = new SweepView(study, points, EACH_POINT, held);
    const choose = (i, side) => {
      sides[i] = side;
      show(held);
    };
    const names = columns.map((column) => [column, column.name]);
    const senses = [
      [1, "lower is better"],
      [-1, "higher is better"],
    ];
    const menus = ["Across", "Up"].flatMap((label, i) => [
      chooser(label, names, sides[i].column, (column) => choose(i, sideOf(column))),
      chooser("where", senses, sides[i].sign, (sign) => choose(i, { ...sides[i], sign })),
    ]);
    const controls = (children) => element("div", { className: "controls" }, ...children);
    replacePlots(area, controls(menus), controls(holdMenus(view, points, show)));
    addFrontPlot(area, view, ...sides);
  };
  show(new Map(work.map((i) => [i, points[0].choices[i]])));
}
