// Why the event on show happened.

import { eventLink } from "turnlog/address.js";
import { spoken } from "turnlog/audit.js";
import { byId, make } from "turnlog/dom.js";
import { game, onShow, shown } from "turnlog/game.js";
import { undoneBy } from "turnlog/standing.js";
import { refill } from "turnlog/tabs.js";

const LONG_SUM = 8; // rows, past which its name may be out of sight at its foot

const signed = (figure, index) => (index ? figure : figure.replace(/^\+/, "")).replace(/^-/, "−");
const cells = (...texts) => make("tr", {}, texts.map((text) => make("td", {}, text)));

function sum([name, figures, ...modifiers]) {
  const rows = modifiers.map(([reason, rule], index) =>
    cells(signed(figures[index], index), [reason, " ", make("code", { title: game.rules[rule] ?? "" }, rule)]));
  const title = name.replaceAll("_", " ");
  const caption = rows.length > LONG_SUM && make("caption", {}, title);
  return make("table.sum", {}, caption, rows, make("tfoot", {}, cells(signed(figures.at(-1)), title)));
}

function ruling([name, sentence, reading, meaning]) {
  return make("p.ruling", {}, make("b", {}, `Ruling ${name} = ${reading}. `), `${sentence} Here: ${meaning}`);
}

function remarks(seq) {
  const at = (items) => items.filter((item) => item.seq === seq);
  return [
    at(game.audit.findings).map(({ message }) => make("p.finding", {}, `Finding: ${spoken(message)}`)),
    at(game.audit.unproved).map(({ message }) => make("p.unproved", {}, `Not proved: ${spoken(message)}`)),
    seq === shown.seq && undoneBy(seq) && make("p.unproved", {}, "This no longer counts. ", eventLink(undoneBy(seq))),
  ];
}

/** A rule and its rulings are spelt out once, at the link nearest the event. */
function link(seq, said) {
  const { rule, typed, sums, rulings, grounds } = game.moments[seq];
  const fresh = (key) => !said.has(key) && said.add(key);
  return make(
    "li.card",
    {},
    eventLink(seq),
    grounds.map((ground) => make("p", {}, ground)),
    remarks(seq),
    typed && make("p", {}, "Typed by ", make("kbd", {}, typed)),
    game.pool[sums].map(sum),
    make("p.rule", {}, make("code", {}, rule), " ", fresh(rule) && game.rules[rule]),
    game.pool[rulings].filter(([name]) => fresh(name)).map(ruling),
  );
}

function why() {
  const said = new Set();
  const links = [];
  for (let seq = shown.seq; seq; seq = game.moments[seq].cause) links.push(link(seq, said));
  if (!links.length) return make("p.quiet", {}, "Nothing has happened yet.");
  return [
    make("ol", {}, links[0]),
    links.length > 1 && [make("h3", {}, "Because of"), make("ol", {}, links.slice(1))],
  ];
}

onShow(() => {
  if (shown.tab === "why") refill(byId("why"), shown.seq, why());
});
