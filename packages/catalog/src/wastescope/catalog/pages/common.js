// What both pages need: the address, words and numbers, elements, and the API.
import { CHINESE } from "./chinese.js";

/** The view, which lives after the # so that a link or a reload brings it back. */
export const address = new URLSearchParams(location.hash.slice(1));

export function remember(changes) {
  for (const [name, value] of Object.entries(changes)) {
    value === null ? address.delete(name) : address.set(name, value);
  }
  history.replaceState(null, "", `#${address}`);
}

const language = (address.get("lang") ?? navigator.language).startsWith("zh") ? "zh" : "en";

/** `english` in the page's language, with each {} filled in turn. */
export function say(english, ...values) {
  const known = language === "zh" && Object.hasOwn(CHINESE, english);
  return (known ? CHINESE[english] : english).replaceAll("{}", () => values.shift());
}

export const byId = (id) => document.getElementById(id);

/** Text is only ever added as text, so a name that holds markup stays a name. */
export function element(tag, attributes = {}, ...children) {
  const node = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child !== null && child !== false));
  return node;
}

export function fill(id, ...children) {
  byId(id).replaceChildren(...element("div", {}, ...children).childNodes);
}

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const small = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function number(value) {
  if (value === undefined || value === null) return "–";
  return (Math.abs(value) < 100 ? small : whole).format(value).replace("-", "−");
}

export async function request(path, options) {
  const reply = await fetch(path, options).catch(() => {
    throw new Error(say("The server cannot be reached."));
  });
  const body = await reply.json().catch(() => ({}));
  if (!reply.ok)
    throw Object.assign(new Error(body.description ?? reply.statusText), { status: reply.status });
  return body;
}

export const asJson = (body, headers = {}) => ({
  method: "POST",
  headers: { "Content-Type": "application/json", ...headers },
  body: JSON.stringify(body),
});

/** Every item of a collection whose properties are those of `equal`. */
export async function search(collection, equal, fields) {
  const terms = Object.entries(equal).map(([property, value]) => ({ op: "=", args: [{ property }, value] }));
  const filter = terms.length > 1 ? { op: "and", args: terms } : terms[0];
  const items = [];
  for (let body = { collections: [collection], filter, fields, limit: 5000 }; body;) {
    const page = await request("search", asJson(body));
    items.push(...page.features);
    const next = page.links.find((link) => link.rel === "next");
    body = next && { ...body, ...next.body };
  }
  return items;
}

/** On this server, whatever the API believes its own address to be. */
export function assetOf(item, key) {
  const href = item.assets[key]?.href ?? "";
  return href.includes("/assets/") ? href.slice(href.lastIndexOf(`/assets/${item.collection}/`) + 1) : null;
}

export const periodsOf = ({ properties }) => say("{} to {}", properties.period_from, properties.period_to);

/** Tiles may be cached until the campaign is run again. */
export const versionOf = (pair) =>
  pair.assets.changes?.alternate?.storage.href.match(/[0-9a-f]{24}(?=.changes)/)?.[0];

/** Of every campaign, the oldest first. */
export async function allPairs() {
  const found = await search("changes", {}, { exclude: ["links", "geometry"] });
  const endOf = ({ properties }) => Date.parse(properties.end_datetime ?? properties.datetime);
  const pairs = found.filter((item) => item.properties["wastescope:campaign"]);
  if (!pairs.length) throw new Error(say("The catalog holds no campaign yet."));
  return pairs.sort((a, b) => endOf(a) - endOf(b));
}

/** The one in the address, or else the latest. */
export function namedPair(pairs) {
  const pair = address.has("pair") ? pairs.find(({ id }) => id === address.get("pair")) : pairs.at(-1);
  if (!pair)
    throw new Error(say("The periods in this link are no longer in the catalog. Choose others on the map."));
  return pair;
}

export function noImagery() {
  throw new Error(say("The imagery could not be loaded. Load the page again."));
}

export function complain(error) {
  byId("trouble").hidden = !error;
  byId("trouble").textContent = error?.message ?? "";
}

export function start(main) {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.textContent);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = say(node.dataset.label);
  byId("language").textContent = language === "zh" ? "English" : "中文";
  byId("language").onclick = () => {
    remember({ lang: language === "zh" ? "en" : "zh" });
    location.reload();
  };
  addEventListener("hashchange", () => location.reload());
  main().catch(complain);
}
