/** The crowd: the buttons that it votes with, its votes at a reveal, and its reactions. */
import { byId, el, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { offer } from "../../common/tap.js";
import { say } from "../../common/words.js";
import { isVoteOpen, mayVote, myVote, votesOnShow, wasRight } from "../state/voting.js";
import { forKids, seated } from "../state/state.js";
import { REACTIONS } from "../state/talk.js";
import { hide, mark, write } from "./parts.js";

/** @import { Play, State } from "../state/state.js" */

const VERDICTS = /** @type {const} */ (["truth", "bluff"]);
const AT_HAND = ["laugh", "wow", "really", "clap"];
const MOST_CHEERS = 3;

/** No player's, or the crowd's words would seem to be theirs. @param {State} state */
function spareFaces({ table, animals }) {
  const players = table?.round?.seats ?? table?.lineup ?? [];
  return animals.filter((animal) => !players.some(({ avatar }) => avatar === animal));
}

/** @param {Play} now */
function status(now) {
  const [right, mine] = [wasRight(now), myVote(now)];
  if (right !== null) return right ? "vote_right" : "vote_wrong";
  if (isVoteOpen(now)) return mine ? "vote_cast" : "vote_ask";
  if (now.game.open) return "vote_ask";
  const settling = now.events.findLast(({ type }) => type === "stands" || type === "shows");
  return mine && settling?.type === "stands" ? "vote_stood" : "vote_wait";
}

/** @param {Play} now */
function drawBooth(now) {
  const [you, right, said] = [now.judged?.you, wasRight(now), status(now)];
  write("vote-status", say(said));
  mark("crowd", { right, wrong: right === false, asked: said === "vote_ask" });
  const score = you && [
    say("vote_score", { right: you.right, count: you.votes }),
    you.among > 1 && say("vote_place", { place: you.place, count: you.among }),
  ];
  write("vote-score", score ? score.filter(Boolean).join(" · ") : say("vote_secret"));
  write("vote-result", right === null ? "" : say(said));
  for (const vote of VERDICTS) {
    const button = byId(`vote-${vote}`);
    button.ariaPressed = String((now.game.open || right !== null) && myVote(now) === vote);
    offer(button, isVoteOpen(now) && now.game.prompt, { why: say("why_no_claim") });
  }
  const avatar = seated(now)?.avatar ?? spareFaces(now)[0];
  hide("cheer-keys", !now.preferences.talk);
  redraw(byId("cheer-keys"), [avatar, forKids(now)], () =>
    AT_HAND.map((key) => el("button", { "data-key": key }, face(avatar, REACTIONS[key]), say(`reaction_${key}`))),
  );
}

/** @param {Play} now */
function drawVotes(now) {
  const votes = now.preferences.crowd ? votesOnShow(now) : null;
  hide("votes", !votes);
  mark("felt", { voted: votes });
  if (!votes) return;
  const judged = now.beats[0].step === "judged";
  redraw(byId("votes"), [votes.game, votes.n, votes.truth, votes.bluff], () => {
    const sides = VERDICTS.map((vote) => {
      const side = el("span", { class: `side ${vote}` }, say(`vote_${vote}`), " ", el("b", {}, votes[vote]));
      side.style.setProperty("--votes", String(votes[vote]));
      return side;
    });
    return [el("p", {}, say("crowd_said")), el("p", { class: "sides" }, ...sides)];
  });
  byId("votes").dataset.was = judged ? votes.was : "";
}

/** @param {Play} now */
export function paintCrowd(now) {
  const voting = mayVote(now);
  hide("crowd", !voting);
  mark("screen-game", { voting });
  if (voting) drawBooth(now);
  drawVotes(now);
}

/** Only the commonest few, and over the title, so that no crowd can cover the game. @param {State} state */
export function paintCheers(state) {
  const loudest = Object.entries(state.cheers)
    .filter(([key]) => Object.hasOwn(REACTIONS, key))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_CHEERS);
  redraw(byId("cheers"), loudest, () =>
    loudest.map(([key, count], at) =>
      el(
        "span",
        {},
        face(spareFaces(state)[at], REACTIONS[key]),
        say(`reaction_${key}`),
        count > 1 && el("b", {}, `×${count}`),
      ),
    ),
  );
}
