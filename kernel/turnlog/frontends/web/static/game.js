// The game as the page holds it, and which moment, unit and tab are on show.

import { byId, clamp } from "turnlog/dom.js";

export const HALOS = -2; // their place among the layers: under the units and the labels

async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/**
 * The game after one event. Numbers other than `turn`, `cause` and `undoes` index the pool.
 * @typedef {object} Moment
 * @property {number} turn
 * @property {string} text
 * @property {boolean} told whether the report has a line for it
 * @property {boolean} heading
 * @property {string} rule
 * @property {?number} cause
 * @property {?number} undoes
 * @property {string} typed
 * @property {string[]} grounds why the game ended as it did
 * @property {{unit: string, destroyed: boolean, by: string, blow: ?number}[]} losses
 * @property {number} units those that the event names
 * @property {number} sums
 * @property {number} rulings
 * @property {number} box
 * @property {number[]} layers from the bottom up, with the event's halos as one of them
 * @property {number} panels
 * @property {number} legend
 * @property {number} notices
 * @property {number} sheets
 * @property {?[number, number]} focus
 * @property {string} fault
 */

/**
 * @typedef {object} Game
 * @property {Moment[]} moments
 * @property {any[]} pool
 * @property {any} audit
 * @property {string} dice
 * @property {Record<string, string>} rules
 * @property {Record<string, string>} rulings
 * @property {Record<string, string>} events the name of each kind, in words
 * @property {[string, [string, string]][]} sides
 * @property {string[]} warnings
 * @property {?number} opening
 * @property {string} live the sitting of the table that served this page, if one did
 */

/** @type {Game} */
export const game = await unpacked(byId("game").textContent);

/**
 * A row of `moments.py`, with its scene from the pool.
 * @returns {Moment}
 */
export function momentFrom(row) {
  const [scene, halos, focus, turn, text, told, heading, rule, cause, undoes, typed, ...rest] = row;
  const [units, sums, rulings, grounds, losses] = rest;
  const [box, fault, ...layers] = game.pool[scene];
  const [panels, legend, notices, records] = layers.splice(-4);
  layers.splice(HALOS, 0, halos);
  return {
    turn, text, told, heading, rule, cause, undoes, typed, units, sums, rulings, grounds, losses,
    box, layers, panels, legend, notices, sheets: records, focus, fault,
  };
}

game.moments = game.moments.map(momentFrom);

export const shown = { seq: 0, unit: "", tab: "report" };

export const last = () => game.moments.length - 1;
export const moment = () => game.moments[shown.seq];
export const listed = (number) => game.pool[number].map((item) => game.pool[item]);

const listeners = [];

export function onShow(listener) {
  listeners.push(listener);
}

export function show(changes = {}) {
  Object.assign(shown, changes);
  shown.seq = clamp(shown.seq, 0, last());
  for (const listener of listeners) listener(changes);
}

/** A binder lists sheets and other binders by their numbers, and a sheet starts with its unit's id. */
const loose = (item) => (typeof item[0] === "string" ? [item] : item.flatMap((number) => loose(game.pool[number])));

/** One for each unit. A later sheet with the same id adds its sections and its status. */
export function sheets(seq = shown.seq) {
  const units = new Map();
  for (const [id, side, title, status, out, ...sections] of loose(game.pool[game.moments[seq].sheets])) {
    if (!units.has(id)) units.set(id, { id, side, title, status: "", out, sections: [] });
    const sheet = units.get(id);
    sheet.status = [sheet.status, status].filter(Boolean).join(", ");
    sheet.sections.push(...sections.map(([heading, rows]) => [heading, listed(rows)]));
  }
  return [...units.values()];
}
