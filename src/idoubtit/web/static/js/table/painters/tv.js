/** What only a TV has: the way in, the free seats and the running score. */
import { byId, el, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { say } from "../../common/words.js";
import { spokenCode } from "../state/state.js";
import { showSquare, typedAddress } from "./invitation.js";
import { hide, mark, write } from "./parts.js";

/** @import { Member } from "../state/protocol.js" @import { State } from "../state/state.js" */

/** The leader first and, between equals, whoever is nearer to going out. @param {State} state */
function drawScore({ table, game, judged, preferences }) {
  if (!table?.round || !game) return;
  const tally = (/** @type {Member} */ member) => (table.match ? member.match_wins : member.points);
  const left = (/** @type {number} */ seat) =>
    game.out.includes(seat) ? game.out.indexOf(seat) - game.sizes.length : game.sizes[seat];
  const rows = table.round.seats
    .map((member, seat) => ({ member, seat, cards: game.sizes[seat] }))
    .sort((a, b) => tally(b.member) - tally(a.member) || left(a.seat) - left(b.seat));
  const best = tally(rows[0].member);
  redraw(byId("tv-score"), [rows, table.match], () =>
    rows.map(({ member, cards }) =>
      el(
        "li",
        { class: best && tally(member) === best ? "leading" : null },
        face(member.avatar),
        el("bdi", { class: member.name.length > 14 ? "long" : null }, member.name),
        el("span", { class: "in-hand", role: "img", "aria-label": say("cards", { count: cards }) }, cards),
        el(
          "b",
          { role: "img", "aria-label": say(table.match ? "score" : "points", { count: tally(member) }) },
          tally(member),
        ),
      ),
    ),
  );
  write("tv-score-title", table.match ? say("match_to", { count: table.match.wins }) : say("tv_score"));
  const crowd = preferences.crowd && judged?.crowd;
  write("tv-crowd", crowd && crowd.votes ? say("crowd_score", { right: crowd.right, count: crowd.votes }) : "");
}

/** @param {State} state */
export function paintTv(state) {
  const { table, invitation } = state;
  if (!state.onTv || !table) return;
  for (const id of ["lobby-address", "tv-address"]) write(id, typedAddress(state));
  write("tv-code", spokenCode(state));
  showSquare("tv-qr", state);
  const doorless = table.locked || invitation?.reach === "here";
  hide("tv-door", doorless);
  mark("screen-game", { doorless });
  document.body.classList.toggle("revealing", state.beats.length > 0);
  drawScore(state);
}
