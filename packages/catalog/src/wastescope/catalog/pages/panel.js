// The panel beside the map: one thing's figures, range, history and sources, and the table of zones.
import { byId, element, fill, number, periodsOf, say } from "./common.js";
import { amount, figuresIn, plain, rangeOf, titleOf, unitOf } from "./figures.js";

const MOST_ROWS = 200;

export const button = (text, onclick) => element("button", { class: "plain", onclick }, text);

function rangeText(name, row) {
  const ends = rangeOf(name, row);
  return ends && say("{} to {}", ...ends.map((end) => plain(name, end)));
}

/** `history` has a row for each pair, oldest first, and `onPair` is told which was picked. */
function chart(figure, history, chosen, onPair) {
  const levels = history.flatMap(({ row }) => [0, row[figure] ?? 0, ...(rangeOf(figure, row) ?? [])]);
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const [width, y] = [340 / history.length, (value) => 96 - (78 * (value - least)) / (most - least || 1)];
  const every = Math.ceil(history.length / 6);
  const bars = history.map(({ pair, row }, n) => {
    const [x, value, ends, half] = [
      width * (n + 0.5),
      row[figure],
      rangeOf(figure, row),
      Math.min(0.3 * width, 24),
    ];
    const labelled = pair === chosen || history.length <= 6;
    return element(
      "svg:g",
      {
        class: pair === chosen ? "chosen" : null,
        role: "button",
        tabindex: 0,
        "aria-label": `${periodsOf(pair)}: ${amount(figure, value)}`,
        onclick: () => onPair(pair),
        onkeydown: ({ key }) => ["Enter", " "].includes(key) && onPair(pair),
      },
      value != null &&
        element("svg:rect", {
          x: x - half,
          width: 2 * half,
          y: y(Math.max(value, 0)),
          height: Math.abs(y(value) - y(0)),
        }),
      ends && element("svg:path", { d: `M${x - 4},${y(ends[0])}h8m-4,0V${y(ends[1])}m-4,0h8` }),
      labelled &&
        element("svg:text", { x, y: y(Math.max(ends?.[1] ?? 0, value ?? 0, 0)) - 5 }, plain(figure, value)),
      n % every === 0 && element("svg:text", { x, y: 112 }, pair.properties.period_to),
    );
  });
  return element(
    "svg:svg",
    { class: "chart", viewBox: "0 0 340 118" },
    element("svg:path", { d: `M0,${y(0)}H340` }),
    bars,
  );
}

export function showDetails({
  title,
  row,
  figure,
  bounds,
  remarks,
  actions,
  history,
  pair,
  onPair,
  sources,
}) {
  const range = rangeText(figure, row);
  const others = figuresIn([row]).filter((name) => name !== figure);
  const line = (name) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, titleOf(name)),
      element("td", {}, amount(name, row[name])),
      element("td", { class: "quiet" }, rangeText(name, row) ?? ""),
    );
  const folded = (summary, open, content) =>
    element("details", { open }, element("summary", {}, say(summary)), content);
  const wasOnBar = document.activeElement.matches(".chart *");
  fill(
    "details",
    element("h2", {}, title),
    element("p", { class: "quiet" }, `${titleOf(figure)} · ${periodsOf(pair)}`),
    element("p", { class: "big" }, amount(figure, row[figure])),
    range && element("p", { class: "quiet" }, `${range} ${unitOf(figure)} · ${say(bounds)}`),
    remarks.some(Boolean) && element("p", { class: "warning" }, remarks.filter(Boolean).join(" ")),
    element("p", { class: "links" }, actions),
    history.length > 1 && [element("h3", {}, say("Over the years")), chart(figure, history, pair, onPair)],
    folded("Other figures", others.length < 8, element("table", {}, element("tbody", {}, others.map(line)))),
    folded(
      "Sources",
      false,
      element(
        "p",
        { class: "links" },
        sources.map(([text, href]) => element("a", { href, target: "_blank" }, text)),
      ),
    ),
  );
  if (wasOnBar) byId("details").querySelector(".chosen")?.focus();
}

/** `order` is a column's name, after a - where it descends. What is unobserved comes last either way. */
export function showZones(rows, figure, order, chosen, onOrder, onZone) {
  const [by, sign] = [order.replace(/^-/, ""), order.startsWith("-") ? -1 : 1];
  const columns = [...new Set(["zone", figure, "observed_share"])];
  const compare = (a, b) =>
    by === "zone" ? a.localeCompare(b, document.documentElement.lang, { numeric: true }) : a - b;
  const sorted = [...rows].sort(
    (a, b) => (a[by] == null) - (b[by] == null) || sign * compare(a[by], b[by]) || 0,
  );
  const shown = sorted.filter((row, n) => n < MOST_ROWS || row.zone === chosen);
  const heading = (name) =>
    element(
      "th",
      { scope: "col", "aria-sort": name === by && (sign < 0 ? "descending" : "ascending") },
      button(name === "zone" ? say("Zone") : [titleOf(name), unitOf(name)].filter(Boolean).join(", "), () =>
        onOrder((name === by ? sign > 0 : name !== "zone") ? `-${name}` : name),
      ),
    );
  const line = (row) =>
    element(
      "tr",
      { "aria-current": row.zone === chosen && "true" },
      element(
        "th",
        { scope: "row" },
        button(row.zone, () => onZone(row.zone)),
      ),
      columns.slice(1).map((name) => element("td", {}, plain(name, row[name]))),
    );
  // The buttons are made anew, and someone at the keyboard must not lose their place.
  const focused = byId("zones").contains(document.activeElement) && document.activeElement.textContent;
  fill(
    "zones",
    element("thead", {}, element("tr", {}, columns.map(heading))),
    element("tbody", {}, shown.map(line)),
  );
  [...byId("zones").querySelectorAll("button")].find((node) => node.textContent === focused)?.focus();
  byId("more").textContent =
    shown.length < rows.length ? say("The first {} of {}.", MOST_ROWS, number(rows.length)) : "";
}
