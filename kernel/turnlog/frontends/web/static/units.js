// The roster, and a unit's record sheet.

import { byId, fill, make } from "turnlog/dom.js";
import { game, onShow, sheets, show, shown } from "turnlog/game.js";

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

function record(sheet) {
  return [
    make("button.back", { onclick: () => show({ unit: "" }) }, "‹ All units"),
    make("h2", {}, badge(sheet), " ", sheet.title),
    make("p.quiet", {}, [sheet.side, sheet.status].filter(Boolean).join(" · ")),
    sheet.sections.map(([title, rows]) => [make("h3", {}, title), rows.map(row)]),
  ];
}

function roster(all) {
  const entry = (sheet) =>
    make(sheet.out ? "button.unit.out" : "button.unit", { onclick: () => show({ unit: sheet.id }) },
      badge(sheet), make("span", {}, sheet.title), make("small", {}, sheet.status));
  const sides = [...new Set(all.map(({ side }) => side))];
  if (!all.length) return make("p.quiet", {}, "This game has no record sheets.");
  return sides.map((side) => [make("h3", {}, side), all.filter((s) => s.side === side).map(entry)]);
}

onShow((changes) => {
  if (shown.tab !== "units") return;
  const all = sheets();
  const sheet = all.find(({ id }) => id === shown.unit);
  fill(byId("units"), sheet ? record(sheet) : roster(all));
  if ("unit" in changes) byId("units").scrollTop = 0;
});
