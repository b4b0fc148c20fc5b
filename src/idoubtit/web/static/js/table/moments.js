/** Cards that travel, and the moments that stop the table: the reveal, a discard and going out. */
import { SUITS, back, card, numberOf, phrase, rankOf } from "../common/cards.js";
import { byId, el, fill, stillMotion } from "../common/dom.js";
import { listing, quotation, say, sentences } from "../common/words.js";
import { remarkText } from "./banter.js";
import { bubble } from "./bubbles.js";
import { lastClaim, matches, memberAt, sayOf, sayOfMove, scene, shout } from "./scene.js";
import { animalAt, placeOf } from "./seats.js";
import { preferences, sound, speak } from "./sound.js";
import { namesAt } from "./story.js";

/** @typedef {import("./scene.js").GameEvent} GameEvent */

const OUT_MS = 1400;
const DISCARD_MS = 1700;
/** Beyond so many, a play is shown as one card of each rank, with a count. */
const MOST_FLIPS = 6;
const stage = byId("moment");
let skipping = false;
let wake = () => {};

export function skip() {
  skipping = true;
  wake();
}
stage.onclick = skip;
document.addEventListener("keydown", ({ key }) => key === "Escape" && !stage.hidden && skip());

/** @param {number} ms @returns {Promise<void>} */
const pause = (ms) => new Promise((resolve) => (skipping ? resolve() : ((wake = resolve), setTimeout(resolve, ms))));

/** @param {Element | null} from @param {Element | null} to @param {number} count */
export function fly(from, to, count, delay = 0) {
  if (!from || !to || stillMotion()) return;
  const [start, end] = [from, to].map((place) => {
    const box = place.getBoundingClientRect();
    return box.width && `${box.left + box.width / 2}px ${box.top + box.height / 2}px`;
  });
  if (!start || !end) return;
  for (let index = 0; index < Math.min(count, 12); index++) {
    const flyer = document.body.appendChild(back());
    flyer.classList.add("flyer");
    const path = {
      translate: [start, end],
      rotate: [`${index * 9 - 20}deg`, `${index * 23}deg`],
      opacity: [0, 1, 1, 1, 1, 0],
    };
    flyer.animate(path, { duration: 430, delay: delay + index * 45, easing: "ease-out" }).onfinish = () =>
      flyer.remove();
  }
}

/** What moves without holding up the game. @param {GameEvent} event */
export function flourish({ type, seat, count }) {
  if (type === "claims") {
    fly(placeOf(seat), byId("pile"), count);
    sound("claim", count);
  }
  if (type === "draws") {
    fly(byId("stock"), placeOf(seat), 1);
    sound("draw");
  }
  if (type === "draws" || type === "passes") bubble(seat, say(type === "draws" ? "draw" : "pass"));
  if (type === "reshuffles") fly(byId("pile"), byId("stock"), 6);
  if (type === "set-aside") fly(byId("pile"), byId("title"), 6);
}

/** @param {GameEvent} shown @param {GameEvent | undefined} call */
function praise(shown, call) {
  const name = memberAt(shown.seat).name;
  if (!call) return shown.lie ? say("praise_try", { name }) : "";
  return say(shown.lie ? "praise_catch" : "praise_truth", { name, caller: memberAt(call.seat).name });
}

/** @param {string[]} faces @param {string} rank as claimed @param {number} ms for them all to start turning */
function toTurnOver(faces, rank, ms) {
  const ranks = [...new Set(faces.map(rankOf))];
  const groups =
    faces.length > MOST_FLIPS
      ? ranks.map((each) => faces.filter((face) => rankOf(face) === each))
      : faces.map((face) => [face]);
  const flips = groups.map(([face, ...alike], index) => {
    const front = card(face);
    if (alike.length) front.append(el("span", { class: "count" }, `×${alike.length + 1}`));
    const flip = el("span", { class: `flip ${matches(face, rank) ? "" : "wrong"}` }, back(), front);
    flip.style.setProperty("--delay", `${(index / groups.length) * ms}ms`);
    return flip;
  });
  const row = el("div", { class: `flips ${flips.length > MOST_FLIPS ? "many" : ""}` }, ...flips);
  row.style.setProperty("--flips", String(flips.length));
  return row;
}

/** @param {GameEvent[]} events @param {GameEvent} shown @param {import("./scene.js").Game} before @param {number} ms */
async function reveal(events, shown, before, ms) {
  const [call, taken, laid] = ["calls", "takes", "claims"].map((type) => events.find((event) => event.type === type));
  const [, rank, count] = laid ? [0, laid.rank, laid.count] : (before.claims.at(-1) ?? [0, "A", 0]);
  const faces = shown.cards ?? [];
  const pile = before.pile + (laid ? laid.count : 0) + faces.length - count;
  const flips = toTurnOver(faces, rank, ms * 0.16);
  const verdict = el("p", { class: `verdict ${shown.lie ? "lie" : "truth"}` }, say(shown.lie ? "was_lie" : "was_true"));
  // Under hidden extras only the taker learns how many cards there were.
  const known = taken?.cards?.length ?? (scene.table?.round?.rules["hidden-extras"] ? 0 : pile);
  const outcome = taken
    ? sayOf("takes_count", taken.seat, {
        cards: known ? say("cards", { count: known, case: "accusative" }) : say("the_pile"),
      })
    : "";
  const kind = praise(shown, call);
  const wild = faces.map(rankOf).find((each) => each !== rank && each === scene.table?.round?.wild);
  const remark = sentences(
    wild && say("are_wild", { wild: numberOf(wild) }),
    call?.tied && say("tied", { names: namesAt(call.tied) }),
    kind,
  );
  const claim = laid ?? lastClaim();
  const said = preferences.talk && claim?.remark;
  const [caller, claimer] = [call && animalAt(call.seat, "doubting"), animalAt(shown.seat, "shocked")];
  fill(
    stage,
    el("p", { class: "caller" }, call ? sayOfMove("calls", call, { shout: shout() }) : sayOf("face_up", shown.seat)),
    el(
      "p",
      { class: "doubted" },
      `${sayOfMove("says", claim ?? shown)} ${say("quoted", { text: phrase(count, rank) })}`,
      said && quotation(remarkText(said)),
    ),
    el("div", { class: "duel" }, ...(flips.matches(".many") ? [flips] : [caller, flips, claimer])),
    el("div", { class: "result" }, verdict, el("p", { class: "outcome" }, outcome, remark && el("small", {}, remark))),
  );
  stage.className = "moment";
  sound("call");
  await pause(ms * 0.16);
  stage.classList.add("turned");
  sound("flip");
  await pause(ms * 0.2);
  stage.classList.add("judged");
  caller?.setAttribute("data-mood", shown.lie ? "glad" : "shocked");
  claimer.setAttribute("data-mood", shown.lie ? "glum" : "glad");
  sound(shown.lie ? "lie" : "truth");
  speak(kind);
  await pause(ms * 0.58);
  if (!taken) return;
  fly(byId("pile"), placeOf(taken.seat), pile);
  sound("take", pile);
}

/** @param {number} seat @param {number} place */
async function goOut(seat, place) {
  stage.className = "moment going-out";
  fill(
    stage,
    animalAt(seat, "glad"),
    el("p", { class: "caller" }, sayOf("out", seat)),
    el("p", { class: "verdict truth" }, say("place", { place: place + 1 })),
  );
  sound("out");
  await pause(OUT_MS);
}

/** All of one player's sets together. @param {number} seat @param {string[]} ranks */
async function discard(seat, ranks) {
  const sets = ranks.map((rank) => el("span", {}, ...SUITS.map((suit) => card(rank + suit))));
  stage.className = "moment";
  fill(
    stage,
    el("p", { class: "caller" }, animalAt(seat, "glad"), sayOf("discarding", seat)),
    el("div", { class: `discarded ${sets.length > 2 ? "many" : ""}` }, ...sets),
    el("p", { class: "doubted" }, listing(ranks.map((rank) => phrase(SUITS.length, rank)))),
  );
  sound("discard");
  await pause(DISCARD_MS);
}

/** @param {GameEvent} event */
export const isMoment = ({ type }) => type === "shows" || type === "discards" || type === "out";

/** Plays out the events that deserve it, over the position from before them. @param {GameEvent[]} events @param {import("./scene.js").Game} before */
export async function playMoments(events, before) {
  const out = [...before.out];
  skipping = false;
  stage.hidden = false;
  for (const event of events) {
    const sets = events.filter(({ type, seat }) => type === "discards" && seat === event.seat);
    if (event.type === "shows") await reveal(events, event, before, scene.table?.reveal_ms ?? 0);
    if (event === sets[0])
      await discard(
        event.seat,
        sets.map(({ rank }) => rank),
      );
    if (event.type === "out") await goOut(event.seat, out.push(event.seat) - 1);
  }
  stage.hidden = true;
}
