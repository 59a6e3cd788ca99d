// The board, with its panels and its legend.

import { follow, frame } from "turnlog/camera.js";
import { byId, drawn, fill, make, setAttributes } from "turnlog/dom.js";
import { HALOS, game, listed, moment, onShow, shown } from "turnlog/game.js";

const world = byId("world");
[...world.children].at(HALOS).before(drawn("g", ""));
const layers = [...world.children].map((group) => ({ group: fill(group), number: -1, nodes: [] }));
// An order being planned lies under the units, which are the last layer but one.
layers.at(-2).group.before(byId("overlay"));
const chipRows = { panels: { height: 46 }, legend: { height: 24 } };

/** Only what has changed is parsed again, so scrubbing stays quick on a large map. */
function redraw(layer, number) {
  if (layer.number === number) return;
  const spare = new Map(layer.nodes);
  layer.number = number;
  layer.nodes = game.pool[number].map((stroke) => {
    const node = spare.get(stroke) ?? drawn("g", game.pool[stroke]);
    spare.delete(stroke);
    return [stroke, node];
  });
  const wanted = new Set(layer.nodes.map(([, node]) => node));
  for (const node of Array.from(layer.group.children)) if (!wanted.has(node)) node.remove();
  layer.nodes.forEach(([, node], index) => {
    const there = layer.group.children[index] ?? null;
    if (there !== node) layer.group.insertBefore(node, there);
  });
}

function chips(name, row) {
  if (row.number === moment()[name]) return;
  row.number = moment()[name];
  const svg = ([width, markup, words]) =>
    setAttributes(drawn("svg", markup), {
      width, viewBox: `0 0 ${width} ${row.height}`, role: "img", "aria-label": words,
    });
  fill(byId(name), listed(row.number).map(svg));
}

export const tokens = () =>
  /** @type {SVGGElement[]} */ ([...world.querySelectorAll(":scope > :not(#overlay) [data-unit]")]);

let noticed = -1;

function notices() {
  if (noticed === moment().notices) return;
  noticed = moment().notices;
  fill(byId("notices"), listed(noticed).map((words) => make("p", {}, words)));
}

function lookAt(unit) {
  const place = tokens().find((token) => token.dataset.unit === unit)?.transform.baseVal[0].matrix;
  if (place) follow([place.e, place.f]);
}

onShow((changes) => {
  frame(game.pool[moment().box]);
  layers.forEach((layer, index) => redraw(layer, moment().layers[index]));
  for (const [name, row] of Object.entries(chipRows)) chips(name, row);
  notices();
  for (const token of tokens()) token.classList.toggle("picked", token.dataset.unit === shown.unit);
  if (changes.unit) {
    lookAt(changes.unit);
  } else if ("seq" in changes) {
    const lately = game.moments.findLast((each, seq) => seq <= shown.seq && each.focus);
    const focus = (lately ?? game.moments.find((each) => each.focus))?.focus;
    if (focus) follow(focus);
  }
});
