// The two maps, one for each date, which move together and lie on top of each other.
import * as maplibregl from "./maplibre/maplibre-gl.mjs";
import { address, assetOf, byId, complain, remember, say, versionOf } from "./common.js";

export const CLOSE = 14;
const COLOURS = { demolished: "#ff7a1a", built: "#3db5ff", landfill: "#5b2d8e", plants: "#00705a" };
export const MARKS = { landfill: ["▲", COLOURS.landfill], plants: ["●", COLOURS.plants] };
const NOTHING = { type: "FeatureCollection", features: [] };
const CLICKED = ["demolished", "built", "piles", "tanks", "landfill-marks", "plants-marks", "zones"];

const absolute = (path) => new URL(".", location.href).href + path;
const collected = (features) => ({ type: "FeatureCollection", features });

function middleOf({ bbox: [west, south, east, north], properties }) {
  return {
    type: "Feature",
    properties,
    geometry: { type: "Point", coordinates: [(west + east) / 2, (south + north) / 2] },
  };
}

function hatching() {
  const data = new Uint8Array(16 * 16 * 4);
  for (let n = 0; n < 256; n++)
    data.set(((n % 16) + (n >> 4)) % 8 < 1.5 ? [138, 122, 69, 255] : [236, 226, 190, 255], 4 * n);
  return { width: 16, height: 16, data };
}

function styleOf(pair, date, { zones, landfill, plants }) {
  const period = pair.properties[date === "before" ? "period_from" : "period_to"];
  const [west, south, east, north] = pair.bbox;
  const tiles = (kind) => ({
    tiles: [absolute(`tiles/${pair.id}/${kind}/{z}/{x}/{y}?v=${versionOf(pair)}`)],
    minzoom: CLOSE,
  });
  const geojson = (data) => ({ type: "geojson", data });
  const unobserved = assetOf(pair, "unobserved");
  const outlined = (id, layer, filter, colour, dashes) => [
    { id, type: "fill", source: "outlines", "source-layer": layer, filter, paint: { "fill-opacity": 0 } },
    {
      id: `${id}-line`,
      type: "line",
      source: "outlines",
      "source-layer": layer,
      filter,
      paint: { "line-color": colour, "line-width": 2, ...dashes },
    },
  ];
  const text = (colour) => ({ "text-color": colour, "text-halo-color": "#fff", "text-halo-width": 1.8 });
  const font = { "text-font": ["Noto Sans Bold", "Segoe UI", "sans-serif"] };
  const inPeriod = ["==", ["get", "period"], period];
  return {
    version: 8,
    sources: {
      imagery: {
        type: "raster",
        ...tiles(date),
        maxzoom: 17,
        bounds: [west - 0.01, south - 0.01, east + 0.01, north + 0.01],
      },
      outlines: { type: "vector", ...tiles("outlines"), maxzoom: 16 },
      zones: geojson(collected(zones)),
      names: geojson(collected(zones.map(middleOf))),
      unobserved: geojson(unobserved ? absolute(unobserved) : NOTHING),
      landfill: geojson(collected(landfill.map(middleOf))),
      plants: geojson(collected(plants.map(middleOf))),
    },
    layers: [
      { id: "ground", type: "background", paint: { "background-color": "#e4e7ea" } },
      {
        id: "zones",
        type: "fill",
        source: "zones",
        paint: { "fill-color": "#fff", "fill-opacity": ["step", ["zoom"], 1, CLOSE, 0] },
      },
      {
        id: "imagery",
        type: "raster",
        source: "imagery",
        minzoom: CLOSE,
        paint: { "raster-fade-duration": 0 },
      },
      {
        id: "unobserved",
        type: "fill",
        source: "unobserved",
        paint: { "fill-pattern": "hatching", "fill-opacity": ["step", ["zoom"], 1, CLOSE, 0.55] },
      },
      {
        id: "borders",
        type: "line",
        source: "zones",
        paint: { "line-color": ["step", ["zoom"], "#39434e", CLOSE, "#fff"] },
      },
      {
        id: "chosen",
        type: "line",
        source: "zones",
        filter: false,
        paint: { "line-color": "#f2c200", "line-width": 4 },
      },
      ...outlined("piles", "piles", ["all", inPeriod, ["==", ["get", "class"], "waste"]], "#e3b8ff"),
      ...outlined("tanks", "tanks", inPeriod, "#7dffd9"),
      ...outlined("built", "changes", ["==", ["get", "kind"], "built"], COLOURS.built, {
        "line-dasharray": [2, 1],
      }),
      ...outlined("demolished", "changes", ["==", ["get", "kind"], "demolished"], COLOURS.demolished),
      {
        id: "names",
        type: "symbol",
        source: "names",
        maxzoom: CLOSE,
        layout: {
          ...font,
          "text-field": ["get", "zone"],
          "text-size": 13,
          "text-variable-anchor": ["center", "top", "bottom", "left", "right"],
        },
        paint: text("#1c2530"),
      },
      ...Object.entries(MARKS).map(([source, [mark, colour]]) => ({
        id: `${source}-marks`,
        type: "symbol",
        source,
        maxzoom: 15.5,
        layout: {
          ...font,
          "text-field": mark,
          "text-size": 20,
          "text-allow-overlap": true,
        },
        paint: text(colour),
      })),
    ],
  };
}

export class Maps {
  /** `pick` is given the layer and properties of what was clicked, or nothing. */
  constructor(pick, zoomed) {
    const locale = {
      "Map.Title": say("Map. Arrows move it, + and − zoom, and Enter picks what is in the middle."),
      "NavigationControl.ZoomIn": say("Zoom in"),
      "NavigationControl.ZoomOut": say("Zoom out"),
    };
    const flat = {
      attributionControl: false,
      dragRotate: false,
      maxPitch: 0,
      maxZoom: 20,
      renderWorldCopies: false,
      locale,
    };
    this.after = new maplibregl.Map({ container: "after", ...flat });
    this.before = new maplibregl.Map({ container: "before", interactive: false, ...flat });
    this.after.touchZoomRotate.disableRotation();
    this.after.keyboard.disableRotation();
    this.after.addControl(new maplibregl.NavigationControl({ showCompass: false }));
    this.after.addControl(new maplibregl.ScaleControl(), "bottom-right");
    for (const map of [this.before, this.after])
      map.setMissingStyleImageResolver((id) => map.addImage(id, hatching()));

    const pickAt = (point) => {
      const onLeft = this.isClose && point.x < (byId("handle").value / 100) * byId("maps").clientWidth;
      const found = (onLeft ? this.before : this.after).queryRenderedFeatures(point, { layers: CLICKED });
      const [top] = found.sort((a, b) => CLICKED.indexOf(a.layer.id) - CLICKED.indexOf(b.layer.id));
      pick(top?.layer.id, top?.properties, this.after.unproject(point));
    };
    this.after.on("click", ({ point }) => pickAt(point));
    this.after
      .getCanvas()
      .addEventListener(
        "keydown",
        ({ key }) => key === "Enter" && pickAt(this.after.project(this.after.getCenter())),
      );
    this.after.on("move", () => {
      if (byId("swipe").hidden === this.isClose) {
        byId("swipe").hidden = !this.isClose;
        this.swipe();
        zoomed();
      }
      if (this.isClose) this.before.jumpTo({ center: this.after.getCenter(), zoom: this.after.getZoom() });
    });
    this.after.on("moveend", () => {
      const { lng, lat } = this.after.getCenter();
      remember({ view: `${this.after.getZoom().toFixed(2)}_${lat.toFixed(5)}_${lng.toFixed(5)}` });
    });
    for (const map of [this.before, this.after])
      map.on("error", async ({ error }) =>
        complain(
          new Error(
            (await error.body
              ?.text()
              .then((text) => JSON.parse(text).description)
              .catch(() => null)) ?? error.message,
          ),
        ),
      );
    this.after.on("dataloading", () => (byId("maps").ariaBusy = "true"));
    this.after.on("idle", () => (byId("maps").ariaBusy = "false"));
    byId("handle").value = address.get("swipe") ?? 50;
    byId("handle").oninput = () => {
      remember({ swipe: byId("handle").value });
      this.swipe();
    };
    this.swipe();
  }

  get isClose() {
    return this.after.getZoom() >= CLOSE;
  }

  swipe() {
    const share = byId("handle").value;
    byId("before").style.clipPath = `inset(0 ${this.isClose ? 100 - share : 100}% 0 0)`;
    byId("divider").style.left = `${share}%`;
  }

  async show(pair, features, view) {
    byId("from").textContent = pair.properties.period_from;
    byId("to").textContent = pair.properties.period_to;
    const [zoom, lat, lon] = (view ?? "").split("_").map(Number);
    if (Math.abs(lat) < 90 && Number.isFinite(zoom + lon)) this.after.jumpTo({ zoom, center: [lon, lat] });
    else this.after.fitBounds(pair.bbox, { padding: 30, animate: false, maxZoom: CLOSE - 0.01 });
    await Promise.all(
      ["before", "after"].map((date) =>
        this[date].setStyle(styleOf(pair, date, features), { diff: false }).once("style.load"),
      ),
    );
  }

  colour(figure, classes) {
    const [[, first], ...rest] = classes;
    const steps = rest.length ? ["step", ["get", figure], first, ...rest.flat()] : first;
    const colour = ["case", ["==", ["typeof", ["get", figure]], "number"], steps, "#ece2be"];
    for (const map of [this.before, this.after]) map.setPaintProperty("zones", "fill-color", colour);
  }

  choose(zone) {
    for (const map of [this.before, this.after])
      map.setFilter("chosen", ["==", ["get", "zone"], zone ?? false]);
  }

  goTo(bbox, close) {
    const camera = this.after.cameraForBounds(bbox, { padding: 50, maxZoom: 17.5 });
    this.after.jumpTo({
      ...camera,
      zoom: close ? Math.max(camera.zoom, CLOSE) : Math.min(camera.zoom, this.after.getZoom()),
    });
  }
}
