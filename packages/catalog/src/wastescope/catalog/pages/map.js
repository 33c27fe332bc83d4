// The map page: which campaign, periods, figure and thing are chosen, and showing them.
import {
  address,
  allPairs,
  assetOf,
  namedPair,
  byId,
  complain,
  element,
  fill,
  periodsOf,
  remember,
  say,
  search,
  start,
} from "./common.js";
import { classesOf, figuresIn, plain, titleOf, unitOf } from "./figures.js";
import { MARKS, Maps } from "./layers.js";
import { button, showDetails, showZones } from "./panel.js";
import { recordsOf, scenesOf } from "./sources.js";

const CAMPAIGN = "wastescope:campaign";
const LEAN = { exclude: ["links", "assets", "properties.wastescope:coefficients"] };
const KINDS = {
  estimates: { key: "zone" },
  landfill: { key: "site", figure: "landfilled_t", title: "Dump {}" },
  plants: { key: "plant", figure: "capacity_m3_day", title: "Plant {}" },
};

let maps, everyPair, pairs, pair, items, figure, classes;
let latest = 0;

const sameRun = ({ properties }) => ({
  [CAMPAIGN]: properties[CAMPAIGN],
  "wastescope:yearly": properties["wastescope:yearly"] ?? false,
});
const campaignOf = ({ properties }) =>
  properties["wastescope:yearly"] ? say("{}, yearly", properties[CAMPAIGN]) : properties[CAMPAIGN];
const guarded =
  (work) =>
  (...given) =>
    work(...given).catch(complain);

function options(id, entries, chosen) {
  fill(
    id,
    entries.map(([value, text]) => element("option", { value, selected: value === chosen }, text)),
  );
}

async function openPair(next, view) {
  pair = next;
  pairs = everyPair.filter((other) => campaignOf(other) === campaignOf(pair));
  const { period_from, period_to } = pair.properties;
  const found = await Promise.all(
    Object.keys(KINDS).map((name) => search(name, { ...sameRun(pair), period_from, period_to }, LEAN)),
  );
  if (pair !== next) return;
  const [estimates, landfill, plants] = found;
  // A dump from a table has no place of its own.
  items = { estimates, landfill: landfill.filter((item) => "observed_share" in item.properties), plants };
  remember({ pair: pair.id });
  document.title = `${pair.properties[CAMPAIGN]} · Wastescope`;
  options(
    "campaign",
    [...new Set(everyPair.map(campaignOf))].sort().map((name) => [name, name]),
    campaignOf(pair),
  );
  options(
    "pair",
    pairs.map((other) => [other.id, periodsOf(other)]),
    pair.id,
  );
  byId("report").href = assetOf(pair, "report");
  const downloads = {
    table: "CSV",
    workbook: "Excel",
    changes: "GeoPackage",
    piles: "Piles, GeoPackage",
    tanks: "Tanks, GeoPackage",
  };
  fill(
    "downloads",
    Object.entries(downloads).map(
      ([key, text]) =>
        assetOf(pair, key) && element("a", { href: assetOf(pair, key), download: "" }, say(text)),
    ),
  );
  await maps.show(pair, { ...items, zones: estimates }, view);
  if (pair === next) await showFigure();
}

async function showFigure() {
  const rows = items.estimates.map((item) => item.properties);
  const names = figuresIn([{ waste_t: 0 }, ...rows]);
  figure = names.includes(address.get("figure")) ? address.get("figure") : names[0];
  options(
    "figure",
    names.map((name) => [name, titleOf(name)]),
    figure,
  );
  maps.colour(figure, (classes = classesOf(rows.map((row) => row[figure]))));
  showLegend();
  await choose(address.get("kind"), address.get("name"));
}

function showLegend() {
  if (!classes) return;
  const key = (text, kind, style = {}, mark = "") => {
    const swatch = element("i", { class: kind }, mark);
    Object.assign(swatch.style, style);
    return element("p", {}, swatch, text);
  };
  const span = ([from], n) => {
    const [first, last] = [from, classes[n + 1]?.[0]].map((end) => plain(figure, end));
    return from < 0
      ? say("Under {}", 0)
      : classes[n + 1]
        ? say("{} to {}", first, last)
        : say("{} or more", first);
  };
  fill(
    "keys",
    maps.isClose
      ? [key(say("Demolished"), "demolished"), key(say("Built"), "built")]
      : [
          element("p", {}, [titleOf(figure), unitOf(figure)].filter(Boolean).join(", ")),
          ...classes.map((own, n) => key(span(own, n), null, { background: own[1] })).reverse(),
        ],
    key(say("Not observed"), "unobserved"),
    Object.entries({ landfill: "Dump", plants: "Treatment plant" }).map(
      ([kind, text]) =>
        items[kind].length > 0 && key(say(text), kind, { color: MARKS[kind][1] }, MARKS[kind][0]),
    ),
    !maps.isClose && element("p", { class: "quiet" }, say("Zoom in for the imagery.")),
  );
}

function showTable(zone) {
  const order = [figure, "zone", "observed_share"].includes(address.get("order")?.replace(/^-/, ""))
    ? address.get("order")
    : `-${figure}`;
  const onOrder = (next) => {
    remember({ order: next });
    showTable(zone);
  };
  const onZone = guarded(async (name) => {
    maps.goTo(items.estimates.find((item) => item.properties.zone === name).bbox, false);
    await choose("estimates", name);
  });
  showZones(
    items.estimates.map((item) => item.properties),
    figure,
    order,
    zone,
    onOrder,
    onZone,
  );
}

/** Show a zone, dump or plant, or with none of that name the whole campaign. */
async function choose(kind, name) {
  const about = Object.hasOwn(KINDS, kind) ? KINDS[kind] : null;
  const item = about && items[kind].find(({ properties }) => properties[about.key] === name);
  const [turn, zone] = [++latest, item && kind === "estimates" ? name : null];
  remember(item ? { kind, name } : { kind: null, name: null });
  maps.choose(zone);
  showTable(zone);
  if (!item) {
    const history = pairs.map((own) => ({ pair: own, row: own.properties["wastescope:totals"] ?? {} }));
    const { row } = history.find((past) => past.pair === pair);
    const sources = (await Promise.all([recordsOf(pair), scenesOf(pair, pair.bbox)])).flat();
    if (turn !== latest) return;
    return describe({
      title: pair.properties[CAMPAIGN],
      row,
      figure: figure in row ? figure : "waste_t",
      history,
      isTotal: true,
      sources,
    });
  }
  const [past, ...sources] = await Promise.all([
    search(kind, { ...sameRun(pair), [about.key]: name }, { include: ["properties"] }),
    recordsOf(item),
    scenesOf(pair, item.bbox),
  ]);
  if (turn !== latest) return;
  const row = item.properties;
  const rowIn = (own) =>
    past.find(({ properties }) =>
      ["period_from", "period_to"].every((end) => properties[end] === own.properties[end]),
    )?.properties ?? {};
  describe({
    title: about.title ? say(about.title, name) : name,
    row,
    figure: about.figure ?? figure,
    history: pairs.map((own) => ({ pair: own, row: rowIn(own) })),
    remarks: [
      row.new === true && say("New in this period."),
      row.permitted === false && say("Not in the register of permitted sites."),
    ],
    actions: [button(say("See the imagery"), () => maps.goTo(item.bbox, true))],
    sources: sources.flat(),
  });
}

async function chooseChange(row, { lng, lat }) {
  const turn = ++latest;
  remember({ kind: null, name: null });
  maps.choose(null);
  showTable(null);
  const sources = await scenesOf(pair, [lng - 1e-5, lat - 1e-5, lng + 1e-5, lat + 1e-5]);
  if (turn !== latest) return;
  const basis = row.basis
    ?.split("; ")
    .map((one) =>
      one
        .split(", ")
        .map((part) => say(part))
        .join(", "),
    )
    .join("; ");
  const source =
    row.source === "person"
      ? say("Drawn by a person.")
      : say("The model is {}% sure.", Math.round(100 * row.confidence));
  describe({
    title: say(row.kind === "built" ? "Built in {}" : "Demolished in {}", row.zone),
    row,
    figure: "waste_t" in row ? "waste_t" : "area_m2",
    history: [],
    actions: [element("span", {}, source), basis ? element("span", {}, say("Basis: {}", basis)) : null],
    sources,
  });
}

function describe({ row, isTotal, remarks = [], actions = [], ...rest }) {
  const reviewed = pair.properties["wastescope:reviewed"];
  showDetails({
    ...rest,
    row,
    pair,
    bounds:
      isTotal && reviewed && !/^(landfilled|capacity)/.test(rest.figure)
        ? "95% interval"
        : "range of the coefficients",
    remarks: [
      pair.properties["wastescope:simulated"] && say("Simulated data."),
      isTotal && !reviewed && say("Unreviewed model output."),
      row.observed_share > 0 &&
        row.observed_share < 0.99 &&
        say("Both periods show {}% of it. The rest is unknown.", plain("_share", row.observed_share)),
      ...remarks,
    ],
    actions: isTotal
      ? [reviewed && element("span", {}, say("Adjusted by a review."))]
      : [
          button(
            say("All zones"),
            guarded(() => choose()),
          ),
          ...actions,
        ],
    onPair: guarded((next) => openPair(next, address.get("view"))),
  });
}

async function pick(layer, properties, place) {
  if (layer === "built" || layer === "demolished") return chooseChange(properties, place);
  const kind =
    { zones: "estimates", piles: "landfill", tanks: "plants" }[layer] ?? layer?.replace("-marks", "");
  await choose(kind, properties?.[KINDS[kind].key]);
}

start(async () => {
  everyPair = await allPairs();
  byId("legend").open = innerWidth > 760;
  maps = new Maps(guarded(pick), showLegend);
  byId("campaign").onchange = guarded(({ target }) =>
    openPair(everyPair.findLast((own) => campaignOf(own) === target.value)),
  );
  byId("pair").onchange = guarded(({ target }) =>
    openPair(
      pairs.find((own) => own.id === target.value),
      address.get("view"),
    ),
  );
  byId("figure").onchange = guarded(({ target }) => {
    remember({ figure: target.value });
    return showFigure();
  });
  byId("review").href = "review";
  for (const event of ["focus", "pointerenter"])
    byId("review").addEventListener(event, ({ target }) => (target.href = `review${location.hash}`));
  try {
    await openPair(namedPair(everyPair), address.get("view"));
  } catch (error) {
    complain(error);
    await openPair(everyPair.at(-1));
  }
});
