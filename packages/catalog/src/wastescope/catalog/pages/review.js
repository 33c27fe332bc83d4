// The review page. The next sample shows at once, while the answers go to the server one after another.
import {
  address,
  asJson,
  byId,
  complain,
  element,
  fill,
  number,
  periodsOf,
  remember,
  request,
  say,
  allPairs,
  namedPair,
  noImagery,
  start,
} from "./common.js";
import { Pictures } from "./pictures.js";

const POINT = [
  ["0", "unchanged", "No change"],
  ["1", "demolished", "Demolished"],
  ["2", "built", "Built"],
  ["3", "replaced", "Replaced"],
];
const UNSURE = ["9", "unsure", "Cannot tell"];

const reviewer = (sessionStorage.reviewer ??= Math.random().toString(36).slice(2));
const trail = { demolished: new Map(), built: new Map() };
/** The pictures to come, those that were answered on this page, and the ids that must not be shown again. */
const [queue, answered, passed] = [[], [], new Set()];
let pair, standing, shown, keys;
let [sending, unsaved, working] = [Promise.resolve(), 0, false];
/** After a failure another sample is on show, and a key meant for the last one must not answer it. */
let halted = false;

const endpoint = () => `reviews/${pair.id}?reviewer=${reviewer}`;

/** `undone` puts the page back as it was, if the server does not take the deed. */
function send(deed, undone = () => {}) {
  unsaved++;
  sending = sending.then(async () => {
    try {
      const token = sessionStorage.token ? { Authorization: `Bearer ${sessionStorage.token}` } : {};
      take(await request(endpoint(), asJson(deed, token)));
      if (deed.action === "apply") await followResults();
    } catch (error) {
      undone();
      complain(new Error(say("Not saved. {}", error.message)));
      halted = true;
      byId("unlock").hidden = error.status !== 401;
      byId("resume").hidden = error.status === 401;
      byId(error.status === 401 ? "token" : "resume").focus();
    }
    unsaved--;
    show();
  });
  return sending;
}

function take(news) {
  standing = news;
  const isOpen = ({ id }, n) => n === 0 || news.upcoming.some((sample) => sample.id === id);
  queue.splice(0, queue.length, ...queue.filter(isOpen));
  for (const sample of news.upcoming) {
    if (!passed.has(sample.id) && !queue.some(({ id }) => id === sample.id))
      queue.push(new Pictures(sample, pair, showVerdicts));
  }
  for (const [kind, seen] of Object.entries(trail)) {
    for (const count of seen.keys()) if (count >= news.answered) seen.delete(count);
    if (news[`${kind}_m2`]) seen.set(news.answered, news[`${kind}_m2`]);
  }
}

function putBack(pictures) {
  answered.splice(0, answered.length, ...answered.filter((other) => other !== pictures));
  if (passed.delete(pictures.id)) queue.unshift(pictures);
}

function putAside(pictures) {
  queue.splice(0, queue.length, ...queue.filter((other) => other !== pictures));
  answered.push(pictures);
  passed.add(pictures.id);
}

function resume() {
  halted = false;
  byId("unlock").hidden = byId("resume").hidden = true;
  complain(null);
  show();
}

function answer(verdict) {
  const [pictures] = queue;
  putAside(pictures);
  send(
    { action: "answer", sample: pictures.id, verdict, ...(verdict === "outlined" && pictures.outlines) },
    () => putBack(pictures),
  );
  show();
}

function undo() {
  const pictures = answered.at(-1);
  putBack(pictures);
  send({ action: "undo", sample: pictures.id }, () => putAside(pictures));
  show();
}

/** The catalog takes a moment to index the new results. */
async function followResults() {
  const before = JSON.stringify(pair.assets.changes);
  for (let tries = 0; tries < 12 && JSON.stringify(pair.assets.changes) === before; tries++) {
    await new Promise((done) => setTimeout(done, 300));
    pair = await request(`collections/changes/items/${pair.id}`);
  }
}

async function slowly(deed) {
  working = true;
  resume();
  const sent = send(deed);
  show();
  await sent;
  working = false;
  show();
}

function showVerdicts() {
  const [pictures] = queue;
  const seen = pictures?.isSeen ?? false;
  const verdicts = pictures?.isPoint
    ? [...POINT, UNSURE]
    : [POINT[0], ["Enter", "outlined", "Save the outlines"], UNSURE];
  const allowed = (verdict) =>
    seen && (verdict === "outlined" ? Boolean(pictures.outlines) : !pictures.corners);
  keys = [
    ...(pictures
      ? verdicts.map(([key, verdict, text]) => [key, text, allowed(verdict), () => answer(verdict)])
      : []),
    pictures?.corners
      ? ["U", "Clear", true, () => pictures.clear()]
      : ["U", "Undo", answered.length > 0, undo],
  ];
  const focused = document.activeElement.getAttribute("aria-keyshortcuts");
  const buttons = keys.map(([key, text, enabled, onclick]) =>
    element(
      "button",
      { disabled: halted || !enabled, onclick, "aria-keyshortcuts": key },
      element("kbd", {}, key),
      say(text),
    ),
  );
  fill("verdicts", pictures || answered.length ? buttons : []);
  buttons.find((button) => button.getAttribute("aria-keyshortcuts") === focused)?.focus();
}

function showInterval(kind, title) {
  const [now, seen] = [standing[`${kind}_m2`], [...trail[kind].values()]];
  // Early intervals are far too wide to share a scale with later ones.
  const top = 2.5 * Math.max(now?.value ?? 0, (now?.high ?? 0) / 2) || 1;
  const line = (end) =>
    seen.map((figure, n) => `${(100 * n) / (seen.length - 1)},${38 - 38 * Math.min(figure[end] / top, 1)}`);
  fill(
    kind,
    element("h2", {}, say(title)),
    element("p", { class: "big" }, now ? `${number(now.value)} m²` : "–"),
    now ? element("p", { class: "quiet" }, say("95%: {} to {}", number(now.low), number(now.high))) : null,
    seen.length > 1 &&
      element(
        "svg:svg",
        {
          class: "band",
          viewBox: "0 0 100 38",
          preserveAspectRatio: "none",
          role: "img",
          "aria-label": say("The interval after each answer"),
        },
        element("svg:polygon", { points: [...line("high"), ...line("low").reverse()].join(" ") }),
        element("svg:polyline", { points: line("value").join(" ") }),
      ),
  );
}

function show() {
  const [pictures] = queue;
  byId("sample").hidden = !pictures;
  byId("draw").hidden = Boolean(pictures) || standing.answered < standing.samples;
  byId("idle").textContent = say(
    standing.samples
      ? "Every sample is answered. Update the results, or draw more."
      : "Judge some random places, and the totals gain a 95% interval.",
  );
  if (pictures && pictures !== shown) {
    byId("sample").dataset.id = pictures.id;
    byId("question").textContent = say(
      pictures.isPoint
        ? "Was a roof at the centre of the ring demolished or built?"
        : "Did any building change in the bright patch?",
    );
    byId("hint").textContent = pictures.isPoint
      ? ""
      : say(
          "Click round what was demolished on the left, and built on the right. Or Tab to a picture, and use the arrows and Space.",
        );
    fill("dates", pictures.views);
    // Nobody may answer what they have not seen.
    pictures.ready.then((isSeen) => {
      pictures.isSeen = isSeen;
      if (!isSeen)
        Promise.all(pictures.addresses.map((href) => request(href)))
          .then(noImagery)
          .catch(complain);
      showVerdicts();
    });
  }
  shown = pictures;
  showVerdicts();

  byId("counted").textContent = say("{} of {}", number(standing.answered), number(standing.samples));
  Object.assign(byId("progress"), { max: standing.samples || 1, value: standing.answered });
  byId("saved").textContent = say(
    halted ? "" : working ? "Working…" : unsaved ? "Saving…" : "All answers are saved.",
  );
  showInterval("demolished", "Demolished");
  showInterval("built", "Built");
  const [totals, reviewed] = ["totals", "reviewed"].map((name) => pair.properties[`wastescope:${name}`]);
  fill(
    "published",
    element("h2", {}, say(reviewed ? "All waste, as last adjusted" : "All waste, unreviewed")),
    element("p", { class: "big" }, `${number(totals.waste_t)} ${say("t")}`),
    element(
      "p",
      { class: "quiet" },
      say(reviewed ? "95%: {} to {}" : "{} to {}", number(totals.waste_low_t), number(totals.waste_high_t)),
    ),
  );
  byId("apply").disabled = working || !(standing.answered || reviewed);
  byId("draw").querySelector("button").disabled = working;
}

start(async () => {
  pair = namedPair(await allPairs());
  remember({ pair: pair.id });
  byId("map").href = `map${location.hash}`;
  byId("title").textContent = `${pair.properties["wastescope:campaign"]} · ${periodsOf(pair)}`;
  document.title = `${say("Review")} · Wastescope`;
  take(await request(endpoint()));
  show();

  byId("apply").onclick = () => slowly({ action: "apply" });
  byId("draw").onsubmit = (event) => {
    event.preventDefault();
    slowly({ action: "draw", count: byId("count").valueAsNumber });
  };
  byId("unlock").onsubmit = (event) => {
    event.preventDefault();
    sessionStorage.token = byId("token").value.trim();
    resume();
  };
  byId("resume").onclick = resume;
  addEventListener("keydown", (event) => {
    if (event.repeat && ["Enter", " "].includes(event.key) && event.target.closest("button"))
      event.preventDefault();
    const isOwn =
      event.target.closest("input") || (event.key === "Enter" && event.target.closest("a, button"));
    const [, , enabled, act] = keys.find(([key]) => key.toLowerCase() === event.key.toLowerCase()) ?? [];
    if (enabled && !(halted || isOwn || event.repeat || event.ctrlKey || event.metaKey || event.altKey))
      act();
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
});
