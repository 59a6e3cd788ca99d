// Talking to `turnlog serve`. Calls go one at a time, so that each sees what the last one did.

import { byId, fill } from "turnlog/dom.js";
import { game, last, momentFrom, show, shown } from "turnlog/game.js";

const AGAIN = 1500; // milliseconds before another try
const TITLE = document.title;
const NO_ANSWER = "The table does not answer. The game is saved, and this page will carry on when it is back.";

/**
 * @typedef {object} Offer
 * @property {number} number
 * @property {string} label
 * @property {string} about
 * @property {string} by
 * @property {string} help
 * @property {boolean} aimed
 * @property {boolean} minor
 * @property {string} why_not
 */

/** The news is what follows event `since`. `recap` is the last event of a turn that has just ended. */
export const table = {
  head: "",
  mark: "",
  own: false, // whether this is one seat's table, or a spectator's
  awaited: false,
  status: null,
  seats: /** @type {string[]} */ ([]),
  offers: /** @type {Offer[]} */ ([]),
  answers: /** @type {{title: string, buttons: [string, string][], builds: boolean}[]} */ ([]),
  usage: /** @type {string[]} */ ([]),
  since: 0,
  recap: 0,
};

export const present = () => shown.seq === last();

export async function post(name, body) {
  const damage = table.status?.damage?.message ?? "";
  const have = { head: table.head, damage, moments: game.moments.length, pool: game.pool.length };
  try {
    const options = { method: "POST", body: JSON.stringify({ ...have, ...body }) };
    const response = await fetch(`${name}${location.search}`, options);
    if (response.ok) return await response.json();
    const lost = [403, 429].includes(response.status) ? await response.text() : NO_ANSWER;
    return { lost, shutOut: response.status === 403 };
  } catch {
    return { lost: NO_ANSWER };
  }
}

/** The end of the first turn to finish after event `from`, if there is anything to tell of it. */
function turnEnd(from) {
  const { turn } = game.moments[from];
  const next = game.moments.findIndex((each, seq) => seq > from && each.turn > turn);
  const eventful = game.moments.slice(table.since + 1, Math.max(next, 0)).some((each) => each.told);
  return turn > 0 && eventful ? next - 1 : 0;
}

let offersDue = false;

function takeIn({ moments, pool, warnings, audit, ...news }) {
  const [following, before, seated] = [present(), last(), Boolean(table.status)];
  // The dice that an order calls for belong to its story, so an answer does not start a new one.
  if (moments.length && following && seated && !table.status.question) table.since = before;
  game.pool = game.pool.concat(pool);
  game.moments = game.moments.concat(moments.map(momentFrom));
  game.warnings = warnings;
  game.audit = audit ?? game.audit;
  Object.assign(table, news, { offers: [] });
  offersDue = table.awaited && !table.status.question && !table.status.motion;
  if (following) table.recap = turnEnd(before);
  show(following ? { seq: table.recap || last(), news } : { news });
}

let queue = Promise.resolve();

/**
 * `body` is a function, because it is to be read only when the call's turn comes.
 * @param {string} name
 * @param {() => object} body
 * @param {(answer: any) => void} then
 */
function call(name, body = () => ({}), then = () => {}) {
  const run = async () => {
    const sent = body();
    let answer = await post(name, sent);
    if (answer.lost) answer = await post(name, sent); // the table records an order only once
    if (answer.sitting && answer.sitting !== game.live) return location.reload();
    fill(byId("connection"), answer.lost ?? (name === "look" && answer.error));
    if (answer.moments) takeIn(answer);
    document.title = table.awaited && !answer.shutOut ? `Your turn · ${TITLE}` : TITLE;
    byId("seat").hidden = Boolean(answer.shutOut);
    if (offersDue && !answer.lost) askForOffers();
    then(answer);
  };
  queue = queue.then(run).catch(reportError);
  return queue;
}

let pending = 0;

/**
 * The pane is busy until every call that the player has caused is answered.
 * @type {typeof call}
 */
export async function ask(name, body, then) {
  byId("orders").ariaBusy = String(++pending > 0);
  await call(name, body, then);
  byId("orders").ariaBusy = String(--pending > 0);
}

/** Offers are slow to work out, so they come after the move that they follow. */
function askForOffers() {
  offersDue = false;
  ask("offers", undefined, ({ offers, lost, error }) => {
    if (lost) {
      offersDue = true;
      tryAgain();
    }
    if (error) fill(byId("connection"), error);
    if (!offers) return;
    table.offers = offers;
    show({ offers });
  });
}

let stream = /** @type {?EventSource} */ (null);
let retry;

function tryAgain() {
  clearTimeout(retry);
  retry = setTimeout(follow, AGAIN);
}

const look = () => call("look", undefined, ({ lost, error }) => (lost || error) && tryAgain());

/**
 * The server says when the game has moved on, and the page then asks for what it lacks.
 * A browser has only six connections to a server, so a hidden tab does not hold on to one.
 */
export function follow() {
  const brief = document.hidden;
  stream?.close();
  stream = new EventSource(`events${location.search}${brief ? "&brief" : ""}`);
  stream.onmessage = ({ data }) => data === `${game.live} ${table.mark}` || look();
  stream.onerror = () => (brief && stream.readyState !== EventSource.CLOSED) || tryAgain();
  document.onvisibilitychange = follow;
  return look();
}
