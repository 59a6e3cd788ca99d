// The live table: picking a unit and an order, answering questions, and typing lines.

import { tokens } from "turnlog/board.js";
import { follow } from "turnlog/camera.js";
import { byId, drawn, fill, make, toggle } from "turnlog/dom.js";
import { game, last, onShow, sheets, show, shown } from "turnlog/game.js";
import { call, table } from "turnlog/live.js";
import { line as reportLine } from "turnlog/report.js";

const input = byId("line");
const POLL = 1500;
const MOST_NEWS = 40;
const MOST_TOTALS = 20;
const SHORT_ID = 2; // too short to tell a player which unit it is

let about = null; // the unit whose orders are on show
let plan = {};
let onward = false;
let unfolded = false;
let pending = 0;

const present = () => shown.seq === last();
const offersFor = (unit) => [...table.offers.entries()].filter(([, offer]) => offer.about === unit);
const subjects = () => [...new Set(table.offers.map((offer) => offer.about))].filter(Boolean);
const subjectOf = (token) =>
  [token?.dataset.unit, token?.dataset.group].find((name) => name && offersFor(name).length);

/** The pane is busy until every call that the player has caused is answered. */
async function ask(name, body, then) {
  byId("orders").ariaBusy = String(++pending > 0);
  await call(name, body, then);
  byId("orders").ariaBusy = String(--pending > 0);
}

function replan(change, unused = () => {}) {
  const wish = () => ({ wish: { offer: plan.offer ?? null, line: input.value, ...change } });
  ask("plan", wish, (answer) => {
    if (answer.unused) return unused();
    plan = answer.error ? { ...plan, story: [], overlay: "", refusal: answer.error } : answer;
    if (!answer.error && change) input.value = plan.line;
    draw();
    if (change?.line === "") showTheWayIn();
  });
}

/** A unit that is not yet on the board has no token to look at. */
function showTheWayIn() {
  const { x, y, width, height } = byId("overlay").getBBox();
  if (width && !tokens().some((token) => subjectOf(token) === about)) follow([x + width / 2, y + height / 2]);
}

function send(line, by) {
  const order = () => ({ line: line ?? input.value, by: line ? by : table.offers[plan.offer]?.by });
  const head = table.head; // a second click must not play the same line in the next position
  ask("do", () => ({ ...order(), head }), ({ error }) => {
    if (error) fill(byId("refusal"), error);
    else show({ seq: last() });
  });
}

function choose(unit) {
  const offers = offersFor(unit);
  const [offer] = offers.find(([, { aimed }]) => aimed) ?? offers[0];
  about = unit;
  show({ unit, tab: "orders" });
  replan({ offer, line: "" });
}

/** Whether the table has a use for a click on the board. If it turns out not to, `otherwise`. */
export function tapped({ x, y }, unit, event, otherwise) {
  if (!present() || !table.offers.length) return otherwise();
  const subject = subjectOf(tokens().find((token) => token.dataset.unit === unit));
  const pick = () => (subject ? subject !== about && choose(subject) : otherwise());
  if (plan.offer == null) return pick();
  show({ tab: "orders" });
  replan({ click: [Math.round(x), Math.round(y)], unit, onward: onward || event.shiftKey }, pick);
}

const group = (title, ...children) => make("fieldset", {}, make("legend", {}, title), children);
const replies = (...content) => Object.assign(group(...content), { className: "answers" });
const answer = (label, line) => make("button", { onclick: () => send(line) }, label);
const quoted = (words) => (words.includes('"') ? words : `"${words}"`);

function answers({ kind, options, dice, sides, reading }) {
  const unknown = answer("? Nobody remembers", "roll ?");
  if (kind === "choice") return replies("Choose", options.map((o) => answer(o, `choose ${quoted(o)}`)));
  if (kind === "draw") return replies("Drawn", options.map((o) => answer(o, `draw ${quoted(o)}`)), unknown);
  if (kind !== "roll") return null;
  const count = dice * (sides - 1) + 1;
  const totalWillDo = (dice === 1 || !["faces", "each"].includes(reading)) && count <= MOST_TOTALS;
  const numbers = (length, first) => Array.from({ length }, (_, index) => index + first);
  if (totalWillDo) return replies("Rolled", numbers(count, dice).map((n) => answer(n, `roll ${n}`)), unknown);
  const face = (n) => make("button", { onclick: () => (input.value = `${input.value || "roll"} ${n}`) }, n);
  return replies(`Each of the ${dice} dice`, numbers(Math.min(sides, MOST_TOTALS), 1).map(face), unknown);
}

function menu() {
  const { question, motion } = table.status;
  if (!present()) return make("button.primary", { onclick: () => show({ seq: last() }) }, "Back to the present");
  if (motion) return replies("Answer", answer("Agree", "agree"), answer("Object", "object"));
  if (question) return answers(question);
  const several = table.status.awaited.length > 1;
  const verb = ([offer, { verb, about, by }]) =>
    toggle(several && !about ? `${verb} (${by})` : verb, offer === plan.offer, () => replan({ offer, line: "" }));
  const verbs = [...(about ? offersFor(about) : []), ...offersFor("")];
  const titles = new Map(sheets().map(({ id, title }) => [id, title]));
  const subject = (unit) => {
    const title = titles.get(unit) ?? "";
    const hint = unit.length <= SHORT_ID && title && make("small", {}, title);
    return Object.assign(toggle(unit, unit === about, () => choose(unit), hint), { title, value: unit });
  };
  return [
    subjects().length > 0 && group("Unit", subjects().map(subject)),
    verbs.length > 0 && group("Order", verbs.map(verb)),
  ];
}

function control({ title, options, range, value }, number) {
  if (range) {
    const onchange = ({ target }) => replan({ pick: [number, target.valueAsNumber] });
    return group(title, make("input", { type: "range", min: range[0], max: range[1], value, onchange, ariaLabel: title }));
  }
  if (options.every(({ on, price }) => on && !price) && options.length < 2) return null;
  return group(title, options.map(({ label, on, price, why }, index) => {
    const button = toggle(label, on, () => replan({ pick: [number, index] }), price && make("small", {}, price));
    return Object.assign(button, { title: why, className: why ? "refused" : "" });
  }));
}

function form() {
  const controls = (minor) => (plan.controls ?? []).map((c, n) => c.minor === minor && control(c, n));
  const example = (line) => make("button", { onclick: () => replan({ line }) }, line);
  const tick = make("input", { type: "checkbox", checked: onward, onchange: () => (onward = !onward) });
  return [
    controls(false),
    plan.waypoints && make("label.quiet", {}, tick, " Each click adds a waypoint"),
    make("details", { open: unfolded, ontoggle: ({ target }) => (unfolded = target.open) },
      make("summary", {}, "More"),
      controls(true),
      plan.examples?.length > 1 && group("Ready-made", plan.examples.map(example)),
      group("Lines to type", make("ul", {}, table.usage.map((usage) => make("li", {}, make("code", {}, usage)))))),
  ];
}

function awaited({ result, motion, question, awaited }) {
  if (motion) return `${motion.by} asks for: ${motion.words}. It is for ${motion.awaited.join(" and ")} to agree.`;
  if (question) return question.text;
  if (result) return `Game over: ${result.winner ? `victory for ${result.winner}` : "a draw"}`;
  return `${awaited.join(" or ")} to act`;
}

function news() {
  const told = [...game.moments.keys()].slice(table.since + 1).filter((seq) => game.moments[seq].told);
  return told.slice(-MOST_NEWS).map(reportLine);
}

function draw() {
  if (!table.status) return;
  const focused = document.activeElement.closest("#desk button")?.textContent;
  fill(byId("awaited"), present() ? awaited(table.status) : "You are looking at the past.");
  fill(byId("menu"), menu());
  fill(byId("form"), present() && form());
  for (const button of byId("desk").querySelectorAll("button")) {
    if (button.textContent === focused) button.focus({ preventScroll: true });
    if (button.ariaPressed === "true") button.parentElement.scrollLeft = button.offsetLeft - 120;
  }
  fill(byId("foreseen"), (plan.story ?? []).map((words) => make("p", {}, words)));
  fill(byId("refusal"), plan.refusal);
  for (const name of ["overlay", "prices"]) fill(byId(name), present() && plan[name] && drawn("g", plan[name]));
  byId("order").hidden = !present();
  fill(byId("news"), news()).scrollTop = byId("news").scrollHeight;
  for (const token of tokens()) token.classList.toggle("ready", present() && Boolean(subjectOf(token)));
}

function startAfresh() {
  [about, plan, input.value] = [null, {}, ""];
  if (subjects().length === 1 && present()) queueMicrotask(() => choose(subjects()[0]));
}

async function poll() {
  let lost = false;
  await call("look", undefined, (answer) => {
    lost = answer.lost;
    if (answer.error) fill(byId("refusal"), answer.error);
  });
  if (!lost) setTimeout(poll, POLL);
}

export function sitDown() {
  document.querySelector("[aria-controls=orders]").hidden = false;
  onShow((changes) => {
    if (changes.news) startAfresh();
    if (changes.tab === "audit" && game.audit.head !== table.head) {
      call("audit", undefined, ({ audit }) => audit && (game.audit = audit) && show());
    }
    draw();
  });
  byId("order").onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  byId("hint").onclick = () => ask("hint", undefined, ({ line, error }) => {
    input.value = line ?? "";
    if (error || table.status.question) fill(byId("refusal"), error);
    else replan();
  });
  let typing;
  input.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(() => input.value.trim() && table.offers.length && replan(), 400);
  };
  table.since = Math.max(0, last() - MOST_NEWS);
  return poll();
}
