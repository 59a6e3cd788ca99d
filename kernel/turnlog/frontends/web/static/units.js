// The roster, and a unit's record sheet.

import { eventLink, jump } from "turnlog/address.js";
import { button, byId, make } from "turnlog/dom.js";
import { game, onShow, sheets, shown } from "turnlog/game.js";
import { storyOf } from "turnlog/report.js";
import { refill } from "turnlog/tabs.js";

const liveries = new Map(game.sides);

function badge({ id, side }) {
  const element = make("span.badge", {}, id);
  [element.style.background, element.style.color] = liveries.get(side) ?? ["", ""];
  return element;
}

function cell(gauge) {
  if (!gauge) return make("td");
  const [name, value, full] = gauge;
  const state = value >= full ? "whole" : value ? "worn" : "gone";
  const element = make(`td.${state}`, {}, make("small", {}, name), make("b", {}, value), `/${full}`);
  element.style.setProperty("--left", `${(100 * value) / (full || 1)}%`);
  return element;
}

const ROWS = {
  row: (name, text, struck) =>
    make(struck ? "div.row.struck" : "div.row", {}, make("span", {}, name), make("span", {}, text)),
  gauge: (name, value, full) =>
    make("div.gauge", {}, make("span", {}, name),
      make("progress", { max: full || 1, value, ariaLabel: name }), make("span", {}, `${value}/${full}`)),
  chart: (...rows) => make("table.chart", {}, rows.map((cells) => make("tr", {}, cells.map(cell)))),
};
const row = ([kind, ...content]) => ROWS[kind](...content);

/** The latest loss of each unit, up to the moment on show. */
function losses() {
  const found = new Map();
  for (let seq = 1; seq <= shown.seq; seq += 1) {
    for (const loss of game.moments[seq].losses) found.set(loss.unit, { ...loss, seq });
  }
  return found;
}

function fate({ seq, destroyed, by }) {
  const { turn } = game.moments[seq];
  return `${destroyed ? "Destroyed" : "Out"} ${turn ? `in turn ${turn}` : "at the start"}${by && ` by ${by}`}`;
}

function obituary(loss) {
  const links = [loss.blow, loss.seq].filter(Boolean).map((seq) => make("p", {}, eventLink(seq, { tab: "why" })));
  return make("div.card.fate", {}, make("b", {}, fate(loss)), links);
}

function record(sheet) {
  const loss = sheet.out && losses().get(sheet.id);
  return [
    make("button.back", { onclick: () => jump({ unit: "" }) }, "‹ All units"),
    " ",
    button("Its lines in the report", () => storyOf(sheet.id)),
    make("h2", {}, badge(sheet), " ", sheet.title),
    make("p.quiet", {}, [sheet.side, sheet.status].filter(Boolean).join(" · ")),
    loss && obituary(loss),
    sheet.sections.map(([title, rows]) => [make("h3", {}, title), rows.map(row)]),
  ];
}

function roster(all) {
  const lost = losses();
  const status = (sheet) => (sheet.out && lost.has(sheet.id) ? fate(lost.get(sheet.id)) : sheet.status);
  const entry = (sheet) =>
    make(sheet.out ? "button.unit.out" : "button.unit", { onclick: () => jump({ unit: sheet.id }) },
      badge(sheet), make("span", {}, sheet.title), make("small", {}, status(sheet)));
  const sides = [...new Set(all.map(({ side }) => side))];
  if (!all.length) return make("p.quiet", {}, "This game has no record sheets.");
  return sides.map((side) => [make("h3", {}, side), all.filter((s) => s.side === side).map(entry)]);
}

onShow(() => {
  if (shown.tab !== "units") return;
  const all = sheets();
  const sheet = all.find(({ id }) => id === shown.unit);
  refill(byId("units"), shown.unit, sheet ? record(sheet) : roster(all));
});
