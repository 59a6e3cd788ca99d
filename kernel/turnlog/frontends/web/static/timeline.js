// Moving through the game: the scrubber, the buttons and the keys.

import { jump } from "turnlog/address.js";
import { spoken } from "turnlog/audit.js";
import { fit, zoom } from "turnlog/camera.js";
import { byId, fill, make } from "turnlog/dom.js";
import { game, last, moment, onShow, show, shown } from "turnlog/game.js";
import { reported } from "turnlog/report.js";
import { undoneBy, words } from "turnlog/standing.js";

const scrubber = byId("scrubber");
const PACE = 700; // milliseconds for each line, when playing
const LABEL_ROOM = 20; // pixels

const STOPS = {
  event: () => true,
  phase: (seq) => game.moments[seq].heading,
  turn: (seq) => game.moments[seq].turn !== game.moments[seq - 1].turn,
};

function step(kind, way) {
  let seq = shown.seq + way;
  const stops = kind === "line" ? reported() : STOPS[kind];
  while (seq > 0 && seq < last() && !stops(seq)) seq += way;
  show({ seq });
}

let player = null;

function play(on = !player) {
  clearInterval(player);
  if (on && shown.seq === last()) show({ seq: 0 });
  player = on ? setInterval(() => (shown.seq < last() ? step("line", 1) : play(false)), PACE) : null;
  byId("play").textContent = on ? "Pause" : "Play";
}

function placed(element, seq) {
  element.style.left = `${(100 * Math.min(seq, last())) / (last() || 1)}%`;
  return element;
}

function flag(kind, sign, { seq, message }) {
  const properties = { title: spoken(message), onclick: () => jump({ seq, tab: "why" }) };
  const element = make(`button.flag.${kind}`, properties, sign);
  element.ariaLabel = `Event ${seq}: ${element.title}`;
  return placed(element, seq);
}

/** They are too many to be stops of the Tab key. The list of units leads to each. */
function deaths() {
  const deadly = (seq) => game.moments[seq].losses.some(({ destroyed }) => destroyed) && !undoneBy(seq);
  const cross = (seq) => Object.assign(flag("death", "×", { seq, message: game.moments[seq].text }), { tabIndex: -1 });
  return [...game.moments.keys()].filter(deadly).map(cross);
}

let marked = [];

function markTrack() {
  marked = [last(), game.audit];
  const turns = [...game.moments.keys()].filter((seq) => seq && STOPS.turn(seq));
  const room = (LABEL_ROOM * last()) / scrubber.clientWidth;
  let labelled = -Infinity;
  const tick = (seq) => {
    if (seq - labelled < room) return make("span.tick.minor");
    labelled = seq;
    return make("span.tick", {}, `${game.moments[seq].turn}`);
  };
  fill(
    byId("marks"),
    turns.map((seq) => placed(tick(seq), seq)),
    deaths(),
    game.audit.unproved.map((item) => flag("unproved", "?", item)),
    game.audit.findings.filter((item) => item.seq).map((item) => flag("finding", "!", item)),
  );
  scrubber.max = String(last());
}

onShow(() => {
  if (marked[0] !== last() || marked[1] !== game.audit) markTrack();
  scrubber.valueAsNumber = shown.seq;
  const { turn, fault } = moment();
  byId("when").textContent = `${turn ? `Turn ${turn}` : "Setup"} · event ${shown.seq} of ${last()}`;
  fill(byId("caption"), fault || words(shown.seq));
});

const KEYS = {
  ArrowLeft: (event) => step(event.shiftKey ? "event" : "line", -1),
  ArrowRight: (event) => step(event.shiftKey ? "event" : "line", 1),
  ArrowUp: () => step("phase", -1),
  ArrowDown: () => step("phase", 1),
  PageUp: () => step("turn", -1),
  PageDown: () => step("turn", 1),
  Home: () => show({ seq: 0 }),
  End: () => show({ seq: last() }),
  " ": () => play(),
  "+": () => zoom(1.4),
  "-": () => zoom(1 / 1.4),
  0: fit,
};

const SCROLLING = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", " "];

/** Whether the element with the focus has its own use for a key. */
function claims(target, key) {
  if (target.matches("input:not(#scrubber), select")) return true;
  if (key === " " && target.matches("button, summary")) return true;
  return SCROLLING.includes(key) && target.matches("[role=tabpanel], [role=tabpanel] *, #notices");
}

addEventListener("keydown", (event) => {
  if (claims(event.target, event.key) || event.ctrlKey || event.metaKey || event.altKey || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key](event);
});
new ResizeObserver(markTrack).observe(scrubber);
scrubber.oninput = () => show({ seq: scrubber.valueAsNumber });
for (const button of byId("steps").querySelectorAll("button")) {
  if (button.dataset.step) button.onclick = () => step(button.dataset.step, Number(button.dataset.way));
}
byId("play").onclick = () => play();
