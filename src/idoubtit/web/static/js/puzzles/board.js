/** One puzzle on the table, and its answer. */
import { card } from "../common/cards.js";
import { byId, el, fill, stillMotion } from "../common/dom.js";
import { face } from "../common/faces.js";
import { position } from "../common/position-picture.js";
import { RANKS } from "../common/ranks.js";
import { put, say, sentences } from "../common/words.js";

/** @import { Puzzle } from "./supply.js" */

/** @param {Puzzle} puzzle */
const history = ({ history, avatars }) =>
  history.map(({ says, taker }, at) =>
    el(
      "li",
      {},
      el(
        "span",
        { class: "grow" },
        el("b", {}, taker === null ? say("puzzle_this_pile") : say("puzzle_pile_number", { number: at + 1 })),
        sentences(...says.map(put)),
      ),
      taker !== null && face(avatars[taker], "glum"),
    ),
  );

/** @param {Puzzle["choices"][number]} choice @param {string} look */
const choiceButton = ({ says, cards }, look) =>
  el(
    "button",
    { class: look },
    cards.length > 0 && el("span", { class: "run" }, ...cards.map((rank) => card(RANKS[rank - 1]))),
    put(says),
  );

/**
 * @param {Puzzle} puzzle @param {string} label
 * @param {(right: boolean) => Promise<{right: boolean, earlier: boolean} | null>} book gives the answer that counts, or null if the puzzle has gone
 */
export function pose(puzzle, label, book) {
  const { kind, seen, players, avatars, answer, given, why, asks, choices } = puzzle;
  const solution = choices.length
    ? say("puzzle_answer", { choice: put(choices[answer].says) })
    : kind === "claim" && say(answer ? "puzzle_answer_yes" : "puzzle_answer_no");
  /** @type {Map<number, HTMLButtonElement>} */
  const buttons = new Map();
  /** @param {HTMLButtonElement} button @param {number} value */
  const offer = (button, value) => {
    buttons.set(value, button);
    button.onclick = async () => {
      for (const other of buttons.values()) Object.assign(other, { onclick: null, ariaDisabled: "true" });
      const booked = await book(value === answer);
      if (!booked) return;
      const { right, earlier } = booked;
      for (const [each, other] of buttons)
        other.className = each === answer ? "right" : each === value && !earlier ? "wrong" : "";
      const verdict = earlier ? say("puzzle_answered_before", { right }) : say(right ? "puzzle_right" : "puzzle_wrong");
      fill(byId("verdict-title"), sentences(verdict, solution));
      fill(byId("why"), sentences(...why.map(put)));
      Object.assign(byId("verdict"), { hidden: false, className: `verdict ${right ? "right" : "wrong"}` });
      byId("choices").hidden = true;
      byId("verdict-title").focus({ preventScroll: true });
      byId("verdict").scrollIntoView({ block: "nearest", behavior: stillMotion() ? "auto" : "smooth" });
    };
    return button;
  };
  /** @param {HTMLElement} group @param {number} rank */
  const pickable = (group, rank) => offer(el("button", { "data-rank": rank }, group), rank);
  const company = players.map((name, seat) => ({ name, avatar: avatars[seat] }));
  fill(byId("label"), label);
  fill(byId("question"), put(asks));
  fill(byId("table"), position(seen, company, kind === "bluff" ? { wrap: pickable } : {}));
  fill(byId("given"), sentences(kind === "bluff" && say("puzzle_bluff_how"), ...given.map(put)));
  fill(byId("history"), ...history(puzzle));
  fill(
    byId("choices"),
    ...(kind === "claim"
      ? [
          offer(el("button", { id: "yes", class: "primary big" }, say("puzzle_yes")), 1),
          offer(el("button", { id: "no", class: "red big" }, say("puzzle_no")), 0),
        ]
      : choices.map((choice, at) =>
          offer(choiceButton(choice, choices.length > 2 ? "play" : at ? "red big" : "primary big"), at),
        )),
  );
  [byId("puzzle").hidden, byId("verdict").hidden, byId("choices").hidden] = [false, true, kind === "bluff"];
  byId("question").focus({ preventScroll: true });
  scrollTo(0, 0);
}
