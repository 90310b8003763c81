// Headings, numbers and tables. Every string becomes a text node, never markup.
"use strict";

const ROWS_AT_A_TIME = 200;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== null && child !== ""));
  return made;
}

function quiet(text) {
  return element("p", { className: "quiet" }, text);
}

function addTitle(title, ...lines) {
  document.title = `${title} – linkwave`;
  document.body.append(element("h1", {}, title), ...lines);
}

function addSection(title, ...children) {
  const section = element("section", {}, element("h2", {}, title), ...children);
  document.body.append(section);
  return section;
}

const wholeFormat = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const shortFormat = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });

/** Four significant digits, or all those of the whole part. */
function readable(value) {
  return (Math.abs(value) >= 1000 ? wholeFormat : shortFormat).format(value);
}

function counted(count, noun) {
  return `${readable(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The unit to show values in, and the factor that takes them there. */
function displayUnit(unit, values) {
  if (unit === "fraction") return { name: "%", factor: 100 };
  if (unit !== "ns") return { name: unit, factor: 1 };
  const largest = values.reduce((a, b) => Math.max(a, b), 0);
  const step = [1e3, 1e6, 1e9].filter((bound) => largest >= bound).length;
  return { name: ["ns", "µs", "ms", "s"][step], factor: 1000 ** -step };
}

/** A figure's name with the unit that it is shown in: "time (ms)". */
function withUnit(name, unit, shown) {
  const stem = name.endsWith(`_${unit}`) ? name.slice(0, -unit.length - 1) : name;
  const bare = stem.replaceAll("_", " ");
  return shown.name && shown.name !== bare ? `${bare} (${shown.name})` : bare;
}

function numberCell(value, interval = null, unit = "") {
  if (value === null || value === undefined) return { text: "", key: null };
  const margin = interval ? ` ± ${readable(Number(interval.toPrecision(2)))}` : "";
  return { text: readable(value) + margin + unit, key: value, className: "number" };
}

function textCell(text, className = "") {
  return { text, key: text || null, className };
}

const collator = new Intl.Collator("en", { numeric: true });

/** Empty cells go last in either direction. */
function compareKeys(a, b, direction) {
  if (a === null || b === null) return (a === null) - (b === null);
  return (
    direction * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(a, b))
  );
}

/** Rows are arrays of cells. A click on a heading sorts by its column, and another reverses it. */
function sortableTable(headings, rows) {
  const body = element("tbody", {});
  const more = element("button", {});
  let shown = ROWS_AT_A_TIME;
  const fill = () => {
    const cell = ({ text, className = "" }) => element("td", { className }, text);
    body.replaceChildren(...rows.slice(0, shown).map((row) => element("tr", {}, ...row.map(cell))));
    more.hidden = shown >= rows.length;
    more.textContent = `Show more (${readable(shown)} of ${readable(rows.length)} rows)`;
  };
  more.onclick = () => {
    shown *= 4;
    fill();
  };
  const heads = headings.map((heading, column) => {
    const onclick = () => {
      const direction = heads[column].ariaSort === "ascending" ? -1 : 1;
      for (const head of heads) head.ariaSort = null;
      heads[column].ariaSort = direction > 0 ? "ascending" : "descending";
      rows.sort((a, b) => compareKeys(a[column].key, b[column].key, direction));
      fill();
    };
    const className = rows.some((row) => row[column].className === "number") ? "number" : "";
    return element("th", { className }, element("button", { onclick }, heading));
  });
  fill();
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...heads)), body);
  return element("div", {}, element("div", { className: "scroll" }, table), more);
}

function statusCell(status) {
  return textCell(status, status === "completed" || status === "match" ? "good" : "bad");
}

function showReport() {
  const data = JSON.parse(document.getElementById("data").textContent);
  (data.study ? showSweep : showRun)(data);
}
