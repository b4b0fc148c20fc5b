/** The notebook's page. */
import { byId, el, fill } from "../common/dom.js";
import { face } from "../common/faces.js";
import { field } from "../common/forms.js";
import { all, keepDrawn } from "../common/indexed-db.js";
import { showProblem } from "../common/problem.js";
import { collectOwed } from "../common/progress/keeping.js";
import { notesIn } from "../common/progress/notes.js";
import { cast, weakestFirst } from "../common/rivals.js";
import { say } from "../common/words.js";
import { leaf } from "./leaves.js";

const piles = byId("notebook-piles", HTMLFormElement);
/** @type {import("../common/progress/notes.js").Note[]} */
let notes = [];
/** @type {string[]} */
let met = [];

/** @param {Error} fault */
const showFault = (fault) => showProblem(byId("problem"), fault.message);

/** @param {string} rival */
function tab(rival) {
  const { name, avatar } = cast[rival];
  return met.includes(rival)
    ? el("a", { href: `#${rival}` }, face(avatar), el("bdi", {}, name))
    : el("span", {}, face(avatar), el("bdi", {}, name), el("span", { class: "sr-only" }, say("notebook_not_met")));
}

function drawLeaves() {
  const pile = field(piles, "pile").value;
  const leaves = met.map((rival) => Object.assign(leaf(rival, notes, pile, { heading: "h2" }), { id: rival }));
  fill(byId("leaves"), ...leaves);
}

async function draw() {
  const [rows, games] = (await Promise.all([all("notebook"), all("games")]).catch(showFault)) ?? [[], []];
  notes = notesIn(rows);
  const known = new Set([
    ...notes.map(({ rival }) => rival),
    ...games.flatMap((game) => game.players.map(({ bot }) => bot)),
  ]);
  met = weakestFirst.filter((rival) => known.has(rival));
  fill(byId("tabs"), ...weakestFirst.map((rival) => el("li", {}, tab(rival))));
  piles.hidden = !notes.length;
  byId("blank").hidden = notes.length > 0;
  drawLeaves();
}

piles.onchange = drawLeaves;
await keepDrawn(draw);
// The leaves were not yet there when the browser looked for this one.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
collectOwed().catch(showFault);
