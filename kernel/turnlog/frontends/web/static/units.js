// The roster, and a unit's record sheet.

import { byId, fill, make } from "turnlog/dom.js";
import { game, onShow, sheets, show, shown } from "turnlog/game.js";

const liveries = new Map(game.sides);

function badge({ id, side }) {
  const element = make("span.badge", {}, id);
  [element.style.background, element.style.color] = liveries.get(side) ?? ["", ""];
  return element;
}

function row([gauge, name, value, third]) {
  if (!gauge) return make(third ? "div.row.struck" : "div.row", {}, make("span", {}, name), make("span", {}, value));
  const bar = make("progress", { max: third || 1, value, ariaLabel: name });
  return make("div.gauge", {}, make("span", {}, name), bar, make("span", {}, `${value}/${third}`));
}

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
