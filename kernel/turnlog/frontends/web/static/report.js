// The battle report, kept in step with the board.

import { byId, make } from "turnlog/dom.js";
import { game, last, onShow, show, shown } from "turnlog/game.js";

const pane = byId("report");
const lines = new Map();
let written = 0;
let current = null;

export function line(seq) {
  const { text, heading, turn } = game.moments[seq];
  const kind = !heading ? "" : turn === game.moments[seq - 1].turn ? ".heading" : ".heading.turn";
  // The first click shows the moment, and a second asks why.
  const onclick = () => show(seq === shown.seq ? { tab: "why" } : { seq });
  return make(`li.line${kind}`, { onclick }, make("span.seq", {}, seq), make("span", {}, text));
}

function writeOn() {
  while (written < last()) {
    const seq = ++written;
    for (let old = game.moments[seq].undoes ?? seq; old < seq; old += 1) {
      lines.get(old)?.classList.add("struck");
    }
    if (!game.moments[seq].told) continue;
    // In blocks, so that the browser lays out only those in sight.
    if (lines.size % 100 === 0) pane.append(make("ol"));
    lines.set(seq, pane.lastChild.appendChild(line(seq)));
  }
}

onShow(() => {
  if (shown.tab !== "report") return;
  writeOn();
  let seq = shown.seq;
  while (seq > 0 && !lines.has(seq)) seq -= 1;
  current?.removeAttribute("aria-current");
  current = lines.get(seq);
  current?.setAttribute("aria-current", "step");
  const [mine, around] = [current ?? pane, pane].map((element) => element.getBoundingClientRect());
  if (!current) pane.scrollTop = 0;
  else if (mine.top < around.top || mine.bottom > around.bottom) {
    pane.scrollTop += mine.top - around.top - around.height * 0.4;
  }
});
