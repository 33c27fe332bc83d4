// The catalog's records behind a figure, each as [its words, its address].
import { asJson, request, say } from "./common.js";

const MOST_SCENES = 20;
const NAMES = { models: "Model", coefficients: "Coefficients" };

const addressOf = ({ collection, id }) => `collections/${collection}/items/${encodeURIComponent(id)}`;

/** An item's own record, and the models and coefficients that it names. */
export async function recordsOf(item) {
  const { links } = await request(addressOf(item));
  const named = links
    .filter(({ rel }) => rel === "derived_from")
    .map(({ href }) => href.split("/").slice(-3));
  return [
    [say("This record"), addressOf(item)],
    ...named
      .filter(([from]) => NAMES[from])
      .map(([collection, , id]) => [say(NAMES[collection]), addressOf({ collection, id })]),
  ];
}

/** The pair's scenes that reach into `bbox`. */
export async function scenesOf(pair, bbox) {
  const ids = (pair.properties["wastescope:scenes"] ?? []).flat().slice(0, 10000);
  if (!ids.length) return [];
  const fields = { include: ["properties.title", "properties.datetime"] };
  const { features } = await request(
    "search",
    asJson({ collections: ["scenes"], ids, bbox, fields, limit: MOST_SCENES }),
  );
  return features.map((scene) => [
    `${scene.properties.title} (${scene.properties.datetime.slice(0, 10)})`,
    addressOf(scene),
  ]);
}
