/** The notebook's leaves, one for each rival. They show the counts, and leave the conclusion to the reader. */
import { el } from "../common/dom.js";
import { face } from "../common/faces.js";
import { percent } from "../common/figures.js";
import { evidenceOn } from "../common/progress/notes.js";
import { bigPile, cast } from "../common/rivals.js";
import { quotation, say } from "../common/words.js";

/** @import { Count, Note } from "../common/progress/notes.js" */

/** Up to so many claims each get a mark of their own, so that thin evidence looks thin. */
const MOST_MARKS = 10;
const SILENCE = 0;

/** By the value of the choice in notebook_parts.html. @type {Record<string, (note: Note) => boolean>} */
const PILES = { any: () => true, small: ({ pile }) => pile < bigPile, big: ({ pile }) => pile >= bigPile };

const shareOf = (/** @type {Count} */ { bluffs, truths }) => bluffs / (bluffs + truths);
/** As if each began with a bluff and a truth, so that one bluff in one does not outrank nine in ten. */
const leaningOf = (/** @type {Count} */ { bluffs, truths }) => (bluffs + 1) / (bluffs + truths + 2);

/** @param {Count} count */
function marks({ bluffs, truths }) {
  const few = bluffs + truths <= MOST_MARKS;
  const drawn = Object.entries({ bluff: bluffs, truth: truths }).flatMap(([kind, times]) =>
    Array.from({ length: few ? times : Math.sign(times) }, () => {
      const mark = el("i", { class: kind });
      if (!few) mark.style.flexGrow = String(times);
      return mark;
    }),
  );
  return el("span", { class: few ? "marks" : "marks many", "aria-hidden": "true" }, ...drawn);
}

/** @param {string} rival @param {number} line @param {Count} count @param {boolean} justSaid */
function row(rival, line, count, justSaid) {
  const remarks = say(`rival_${rival}.remarks`).split("\n");
  const words = line === SILENCE ? say("notebook_silence") : quotation(remarks[line - 1] ?? "…");
  return el(
    "tr",
    { class: line === SILENCE && "silence", "aria-current": justSaid && "true" },
    el("th", { scope: "row" }, el("span", {}, words, justSaid && el("mark", {}, say("notebook_now"))), marks(count)),
    ...[count.bluffs, count.truths].map((times) => el("td", { class: !times && "none" }, times)),
  );
}

/**
 * @param {string} rival @param {Note[]} notes everybody's @param {string} pile which of `PILES`
 * @param {{heading: "h2" | "h3", said?: number}} how `said` is the line that came with the claim on the table
 */
export function leaf(rival, notes, pile, { heading, said }) {
  const { all, lines } = evidenceOn(notes.filter(PILES[pile]), rival);
  const seen = all.bluffs + all.truths;
  for (const line of [SILENCE, said ?? SILENCE]) if (!lines.has(line)) lines.set(line, { bluffs: 0, truths: 0 });
  const place = (/** @type {number} */ line) => (line === SILENCE ? 0 : line === said ? 1 : 2);
  const rows = [...lines].sort(
    ([a, first], [b, second]) => place(a) - place(b) || leaningOf(second) - leaningOf(first) || a - b,
  );
  const column = (/** @type {string} */ kind) =>
    el("th", { scope: "col" }, el("i", { class: kind }), say(`notebook_${kind}`));
  const summary = seen
    ? say("notebook_seen", { count: seen, share: percent(shareOf(all)) })
    : say(notes.some((note) => note.rival === rival) ? "notebook_none_such" : "notebook_none_yet");
  return el(
    "section",
    { class: "leaf", "data-rival": rival },
    el(
      "header",
      {},
      face(cast[rival].avatar, "sly"),
      el("div", {}, el(heading, {}, el("bdi", {}, cast[rival].name)), el("p", {}, summary)),
    ),
    seen > 0 &&
      el(
        "table",
        { "aria-label": cast[rival].name },
        el(
          "thead",
          {},
          el("tr", {}, el("th", { scope: "col" }, say("notebook_said")), column("bluff"), column("truth")),
        ),
        el("tbody", {}, ...rows.map(([line, count]) => row(rival, line, count, line === said))),
      ),
  );
}
