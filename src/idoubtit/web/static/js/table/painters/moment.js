/** The moments that stop the table: the reveal, a discard and going out. */
import { back, card, phrase } from "../../common/cards.js";
import { byId, el, redraw } from "../../common/dom.js";
import { SUITS, numberOf, rankOf } from "../../common/ranks.js";
import { listing, quotation, say, sentences } from "../../common/words.js";
import { REVEAL } from "../state/moments.js";
import { lastClaim, matches, who } from "../state/state.js";
import { inWords, mover, namesAt, remarkText, shout } from "../wording.js";
import { animalAt, hide, mark } from "./parts.js";

/** @import { Moment, Reveal } from "../state/moments.js" @import { Play } from "../state/state.js" */

/** Beyond so many, a play is shown as one card of each rank, with a count. */
const MOST_FLIPS = 6;

/** @param {Play} now @param {string[]} faces @param {string} rank as claimed */
function toTurnOver(now, faces, rank) {
  const ranks = [...new Set(faces.map(rankOf))];
  const groups =
    faces.length > MOST_FLIPS
      ? ranks.map((each) => faces.filter((face) => rankOf(face) === each))
      : faces.map((face) => [face]);
  const flips = groups.map(([face, ...alike], index) => {
    const front = card(face);
    if (alike.length) front.append(el("span", { class: "count" }, `×${alike.length + 1}`));
    const flip = el("span", { class: `flip ${matches(now, face, rank) ? "" : "wrong"}` }, back(), front);
    flip.style.setProperty("--delay", `${(index / groups.length) * now.table.reveal_ms * REVEAL.called}ms`);
    return flip;
  });
  const row = el("div", { class: `flips ${flips.length > MOST_FLIPS ? "many" : ""}` }, ...flips);
  row.style.setProperty("--flips", String(flips.length));
  return row;
}

/** @param {Play} now @param {Reveal} moment */
function reveal(now, { event: shown, call, taken, laid, rank, count, pile, praise, showdown }) {
  const faces = shown.cards ?? [];
  const flips = toTurnOver(now, faces, rank);
  const verdict = el("p", { class: `verdict ${shown.lie ? "lie" : "truth"}` }, say(shown.lie ? "was_lie" : "was_true"));
  // Under hidden extras only the taker learns how many cards there were.
  const known = taken?.cards?.length ?? (now.round.rules["hidden-extras"] ? 0 : pile);
  const cards = known ? say("cards", { count: known, case: "accusative" }) : say("the_pile");
  const outcome = taken && say("takes_count", { ...who(now, taken.seat), cards });
  const wild = faces.map(rankOf).find((each) => each !== rank && each === now.round.wild);
  const remark = sentences(
    wild && say("are_wild", { wild: numberOf(wild) }),
    !showdown && call?.tied && say("tied", { names: namesAt(now, call.tied) }),
    inWords(praise),
  );
  const claim = laid ?? lastClaim(now);
  const said = now.preferences.talk && claim?.remark;
  const duel = [call && animalAt(now, call.seat, "doubting"), flips, animalAt(now, shown.seat, "shocked")];
  const called = call ? say("calls", { ...mover(now, call), shout: shout(now) }) : say("face_up", who(now, shown.seat));
  return [
    el("p", { class: "caller" }, showdown ? say("showdown") : called),
    el(
      "p",
      { class: "doubted" },
      `${say("says", mover(now, claim ?? shown))} ${say("quoted", { text: phrase(count, rank) })}`,
      said && quotation(remarkText(said)),
    ),
    el("div", { class: "duel" }, ...(flips.matches(".many") ? [flips] : duel)),
    el("div", { class: "result" }, verdict, el("p", { class: "outcome" }, outcome, remark && el("small", {}, remark))),
  ];
}

/** @param {Play} now @param {Moment} moment */
function partsOf(now, moment) {
  if (moment.kind === "reveal") return reveal(now, moment);
  const [animal, player] = [animalAt(now, moment.event.seat, "glad"), who(now, moment.event.seat)];
  if (moment.kind === "out")
    return [
      animal,
      el("p", { class: "caller" }, say("out", player)),
      el("p", { class: "verdict truth" }, say("place", { place: moment.place })),
    ];
  const sets = moment.ranks.map((rank) => el("span", {}, ...SUITS.map((suit) => card(rank + suit))));
  return [
    el("p", { class: "caller" }, animal, say("discarding", player)),
    el("div", { class: `discarded ${sets.length > 2 ? "many" : ""}` }, ...sets),
    el("p", { class: "doubted" }, listing(moment.ranks.map((rank) => phrase(SUITS.length, rank)))),
  ];
}

/** @param {Play} now */
export function paintMoment(now) {
  const { moment, step } = now.beats[0] ?? {};
  hide("moment", !moment);
  if (!moment) return;
  redraw(byId("moment"), [now.game.number, moment.event.n], () => partsOf(now, moment));
  mark("moment", {
    "going-out": moment.kind === "out",
    "last-cards": moment.kind === "reveal" && moment.lastCards,
    turned: step,
    judged: step === "judged",
  });
  if (step !== "judged") return;
  const { lie } = moment.event;
  byId("moment")
    .querySelector(".duel > .animal:first-child")
    ?.setAttribute("data-mood", lie ? "glad" : "shocked");
  byId("moment")
    .querySelector(".duel > .animal:last-child")
    ?.setAttribute("data-mood", lie ? "glum" : "glad");
}
