// The figures that can be shown, and their colours.
import { number, say } from "./common.js";

const NAMES = {
  waste_t: "All waste",
  demolition_t: "Demolition waste",
  engineering_t: "Engineering waste",
  demolished_m2: "Demolished",
  built_m2: "Built",
  building_from_m2: "Buildings at the start",
  building_to_m2: "Buildings at the end",
  area_m2: "Footprint",
  landfilled_t: "Added to landfill",
  conversion_rate: "Conversion rate",
  pile_to_m2: "Area under waste",
  pile_to_m3: "Volume in dumps",
  pile_to_t: "Mass in dumps",
  capacity_m3_day: "Treatment capacity",
  registered_m3_day: "Registered capacity",
  fitted_m3_day: "Fitted capacity",
  plants: "Treatment plants",
  tanks: "Tanks",
  tank_m2: "Area of tanks",
  tank_per_zone_pct: "Tanks for the zone's area",
  tank_per_residential_pct: "Tanks for its residential land",
  tank_per_water_pct: "Tanks for its water",
  observed_share: "Observed",
};
const UNITS = { _t: " t", _m2: " m²", _m3: " m³", _m3_day: " m³/day", _pct: "%", _share: "%", _rate: "%" };
// One hue from light to dark, and another for what is negative, tell apart under any colour blindness.
const RAMP = ["#eef4f9", "#bfd7e9", "#7fb0d4", "#3a80b5", "#134f80"];
const NEGATIVE = "#e9b27a";

const suffixOf = (name) => Object.keys(UNITS).find((suffix) => name.endsWith(suffix)) ?? "";

/** Those of the rows that have a value, the usual ones first. */
export function figuresIn(rows) {
  const present = new Set(rows.flatMap((row) => Object.keys(row).filter((name) => row[name] !== null)));
  const materials = [...present].filter((name) => name.startsWith("material_"));
  return [...Object.keys(NAMES).filter((name) => present.has(name)), ...materials];
}

export const titleOf = (name) =>
  NAMES[name] ? say(NAMES[name]) : say("Demolished {}", say(name.replace(/^material_|_t$/g, "")));

export const unitOf = (name) => say(UNITS[suffixOf(name)]?.trim() ?? "");

export const plain = (name, value) =>
  number(/_(share|rate)$/.test(name) && value != null ? 100 * value : value);

export function amount(name, value) {
  if (value === undefined || value === null) return say("Not observed");
  return plain(name, value) + (UNITS[suffixOf(name)]?.startsWith(" ") ? " " : "") + unitOf(name);
}

/** Low and high, or null. */
export function rangeOf(name, row) {
  const suffix = suffixOf(name);
  const ends = ["_low", "_high"].map((end) => row[name.slice(0, name.length - suffix.length) + end + suffix]);
  return ends.some((end) => end == null) || ends[0] === ends[1] ? null : ends;
}

/** Classes with about as many zones each, from round numbers. Each is [its least value, colour]. */
export function classesOf(values) {
  const known = values.filter((value) => value > 0).sort((a, b) => a - b);
  const step = (value) => 10 ** Math.floor(Math.log10(value || 1) - 1);
  const rounded = (value) => Number((Math.floor(value / step(value)) * step(value)).toPrecision(2));
  const cuts = [1, 2, 3, 4].map((n) => rounded(known[Math.floor((n * known.length) / 5)] ?? 0));
  const starts = [...new Set([0, ...cuts])];
  const classes = starts.map((cut, n) => [cut, RAMP[Math.round((4 * n) / Math.max(starts.length - 1, 1))]]);
  return values.some((value) => value < 0) ? [[-Infinity, NEGATIVE], ...classes] : classes;
}
