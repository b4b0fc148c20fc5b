/** The crowd: those who watch or are out. Their messages skip the queue, and wait here for the reveal that they are of. */
import { isNew, toast, want } from "./asking.js";
import { message } from "./state.js";
import { isInCrowd, isVoteOpen, myVote, votesOnShow } from "./voting.js";

/**
 * @import { Ballot } from "./protocol.js"
 * @import { State } from "./state.js"
 * @import { Action, Handlers } from "./vocabulary.js"
 */

const CHEER_MS = 2800;

/** @param {State} state @param {Ballot | null} ballot */
function keepBallot(state, ballot) {
  state.ballot = ballot;
  want(state, { type: "remember", key: `vote.${state.code}`, value: ballot ?? undefined, store: "sessionStorage" });
}

/** @param {State} state @param {Record<string, number>} counts */
function cheer(state, counts) {
  if (!state.preferences.talk || !state.preferences.crowd || state.hidden) return;
  state.cheers = counts;
  want(state, { type: "after", ms: CHEER_MS, action: { type: "hush" } });
}

/** A follow-up. @param {State} state @param {Action} action */
export function followCrowd(state, action) {
  const { game, votes, ballot, online } = state;
  if (!game) return;
  if (game.open) state.lastOpen = game.prompt;
  // This may be another server, or one that has started again, and neither would have my vote.
  if (isNew(state, "voting", online) && online && game.open && ballot?.prompt === game.prompt)
    want(state, { type: "move", name: "vote", fields: ballot });
  // The table holds it back for now, so only its sender sees it.
  if (action.type === "react" && game.open && isInCrowd(state)) {
    cheer(state, { [action.reaction]: 1 });
    if (isNew(state, "toldOfHolding", true)) toast(state, message("crowd_held"));
  }
  if (!votes || votes === state.judged) return;
  const passed = votes.game < game.number || (votes.game === game.number && votes.n <= (state.events.at(-1)?.n ?? -1));
  // A score that moved any sooner would give the verdict away.
  if (passed || (votesOnShow(state) && state.beats[0].step === "judged")) state.judged = votes;
}

/** @satisfies {Partial<Handlers>} */
export const CROWD = {
  vote(state, { vote }) {
    if (!state.game || !isVoteOpen(state) || myVote(state) === vote) return;
    const ballot = { prompt: state.game.prompt, vote };
    want(state, { type: "move", name: "vote", fields: ballot, sequel: { type: "voted", before: state.ballot } });
    keepBallot(state, ballot);
  },
  voted(state, { answer, before }) {
    if (answer.type !== "refused") return;
    toast(state, answer.message ?? "");
    keepBallot(state, before);
  },
  ballot: (state, { prompt, vote }) => keepBallot(state, { prompt, vote }),
  votes: (state, votes) => void (state.votes = votes),
  reactions: (state, { counts }) => cheer(state, counts),
  hush: (state) => void (state.cheers = {}),
};
