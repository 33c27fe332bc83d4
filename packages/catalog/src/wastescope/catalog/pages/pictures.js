// One sample on both dates, and the outlines that are drawn on it. Drawing is in the pictures' pixels.
import { element, say, versionOf } from "./common.js";

const SIDE = 512;
const RADIUS_M = 6378137;
const RADIANS = Math.PI / 180;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const mercator = ([lon, lat]) => [RADIUS_M * lon * RADIANS, RADIUS_M * Math.asinh(Math.tan(lat * RADIANS))];
const degrees = ([x, y]) => [x / RADIUS_M / RADIANS, Math.atan(Math.sinh(y / RADIUS_M)) / RADIANS];
const path = (ring) => `M${ring.map((corner) => corner.map((n) => n.toFixed(1))).join("L")}Z`;

export class Pictures {
  /** Making one starts to load its images. `changed` is told of each new corner. */
  constructor(sample, pair, changed) {
    const { type, coordinates } = sample.geometry;
    Object.assign(this, {
      id: sample.id,
      isPoint: type === "Point",
      changed,
      drawn: { demolished: [[]], built: [[]] },
    });
    const rings = (
      this.isPoint ? [[coordinates]] : type === "Polygon" ? coordinates : coordinates.flat()
    ).map((ring) => ring.map(mercator));
    const [xs, ys] = [0, 1]
      .map((axis) => rings.flat().map((corner) => corner[axis]))
      .map((all) => [Math.min(...all), Math.max(...all)]);
    this.centre = [(xs[0] + xs[1]) / 2, (ys[0] + ys[1]) / 2];
    const stretch = 1 / Math.cos(degrees(this.centre)[1] * RADIANS);
    this.side = Math.min(Math.max(1.2 * (xs[1] - xs[0]), 1.2 * (ys[1] - ys[0]), 56 * stretch), 2000);
    const inPixels = ([x, y]) => [
      SIDE * (0.5 + (x - this.centre[0]) / this.side),
      SIDE * (0.5 - (y - this.centre[1]) / this.side),
    ];
    const patch = rings.map((ring) => path(ring.map(inPixels))).join("");

    this.addresses = [];
    this.loaded = [];
    this.layers = {};
    this.views = [
      ["before", "demolished", "period_from"],
      ["after", "built", "period_to"],
    ].map(([date, kind, period]) => {
      const [x, y] = this.centre.map((at, axis) =>
        (at + (date === "after" ? stretch * sample.shift_m[axis] : 0)).toFixed(2),
      );
      const href = `tiles/${pair.id}/${date}/view?x=${x}&y=${y}&side=${this.side.toFixed(2)}&v=${versionOf(pair)}`;
      this.addresses.push(href);
      const image = element("svg:image", { href, width: SIDE, height: SIDE });
      this.loaded.push(
        new Promise((done, failed) => Object.assign(image, { onload: done, onerror: failed })),
      );
      const marks = this.isPoint
        ? [13, 1].map((r) => element("svg:circle", { cx: SIDE / 2, cy: SIDE / 2, r }))
        : [
            element("svg:path", { class: "outside", d: `M-9,-9h600v600h-600Z${patch}` }),
            (this.layers[kind] = element("svg:path", { class: "drawn" })),
          ];
      const view = element(
        "svg:svg",
        {
          viewBox: `0 0 ${SIDE} ${SIDE}`,
          role: "img",
          "aria-label": say("The place in {}", pair.properties[period]),
        },
        image,
        marks,
        element("svg:text", { x: 12, y: 38 }, pair.properties[period]),
      );
      if (!this.isPoint) this.#drawOn(view, kind);
      return view;
    });
    this.ready = Promise.all(this.loaded).then(
      () => true,
      () => false,
    );
  }

  #drawOn(view, kind) {
    let at = [SIDE / 2, SIDE / 2];
    const cursor = element("svg:path", { class: "cursor" });
    const move = (to) => cursor.setAttribute("d", `M${(at = to)}m-12,0h24m-12,-12v24`);
    move(at);
    view.append(cursor);
    view.classList.add("patch");
    view.tabIndex = 0;
    view.onclick = ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(view.getScreenCTM().inverse());
      this.#add(kind, [x, y]);
    };
    view.onkeydown = (event) => {
      const step = STEPS[event.key]?.map((n) => n * (event.shiftKey ? 32 : 8));
      if (step) move(at.map((n, axis) => Math.min(Math.max(n + step[axis], 0), SIDE)));
      else if (event.key === " ") this.#add(kind, at);
      else return;
      event.preventDefault();
    };
  }

  /** A corner on the first one closes the outline, and the next begins another. */
  #add(kind, corner) {
    const ring = this.drawn[kind].at(-1);
    if (ring.length > 2 && Math.hypot(ring[0][0] - corner[0], ring[0][1] - corner[1]) < 10)
      this.drawn[kind].push([]);
    else ring.push(corner);
    this.#redraw();
  }

  #redraw() {
    for (const [kind, layer] of Object.entries(this.layers)) {
      layer.setAttribute(
        "d",
        this.drawn[kind]
          .filter((ring) => ring.length)
          .map(path)
          .join(""),
      );
    }
    this.changed();
  }

  get corners() {
    return Object.values(this.drawn).flat(2).length;
  }

  clear() {
    this.drawn = { demolished: [[]], built: [[]] };
    this.#redraw();
  }

  /** In WGS 84, or null while any has under three corners. */
  get outlines() {
    if (
      !this.corners ||
      Object.values(this.drawn)
        .flat()
        .some((ring) => ring.length && ring.length < 3)
    )
      return null;
    const placed = ([x, y]) =>
      degrees([this.centre[0] + (x / SIDE - 0.5) * this.side, this.centre[1] - (y / SIDE - 0.5) * this.side]);
    return Object.fromEntries(
      Object.entries(this.drawn).map(([kind, rings]) => [
        kind,
        rings.filter((ring) => ring.length).map((ring) => ring.map(placed)),
      ]),
    );
  }
}
