/** My figures, beside those of a good player under the same rules. */
import { byId, el, fill } from "../common/dom.js";
import { percent } from "../common/figures.js";
import { put, say, sentences } from "../common/words.js";

/** @import { Critique, Game } from "./game.js" @import { Recent } from "./recent.js" */

/** @param {[number, number]} share */
const cell = ([count, of]) =>
  el("td", {}, el("b", {}, of ? percent(count / of) : "–"), of > 0 && el("small", {}, say("good_of", { count, of })));

/** A bar for me, and a mark for the good player. @param {[number, number]} share @param {number} [good] */
function gauge([count, of], good) {
  const bar = el("span", { class: `gauge ${good === undefined ? "" : "marked"}`, "aria-hidden": "true" });
  bar.style.setProperty("--mine", String(of ? count / of : 0));
  bar.style.setProperty("--theirs", String(good ?? 0));
  return bar;
}

/** @param {Game} game @param {Critique | null} critique @param {Recent | null} recent */
export function showFigures(game, critique, recent) {
  byId("beside").hidden = !critique?.decisions;
  if (!critique) return;
  const { sheet, good } = critique;
  const more = recent && recent.alike > 1 ? recent : null;
  const heads = [
    el("span", { class: "sr-only" }, say("good_figure")),
    game.me === game.mine ? say("good_here") : el("bdi", {}, game.players[game.me]),
    ...(more ? [say("good_alike", { count: more.alike })] : []),
    say("good_player"),
  ];
  const rows = Object.entries(sheet.shares).map(([name, share]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, say(`good_${name}`), gauge(share, good.shares[name])),
      cell(share),
      more && cell(more.shares[name]),
      el("td", {}, el("b", {}, name in good.shares ? percent(good.shares[name]) : "–")),
    ),
  );
  fill(
    byId("figures"),
    el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
    el("tbody", {}, ...rows),
  );
  fill(byId("basis"), sentences(...good.basis.map(put), say("good_roughly")));
}
