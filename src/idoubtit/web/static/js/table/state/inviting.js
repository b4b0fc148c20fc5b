/** The link for friends. It changes when the host opens the server to the Wi-Fi, or starts it again. */
import { want } from "./asking.js";

/** @import { State } from "./state.js" @import { Handlers } from "./vocabulary.js" */

const ASK_AGAIN_MS = 700;

/** @param {string} link */
const siteOf = (link) => link.split("/")[2];

/** A follow-up. @param {State} state */
export function fetchInvitation(state) {
  const shown =
    ((state.screen === "lobby" || (state.onTv && state.table)) && !state.table?.shared) || state.dialog === "moving";
  if (!state.online) state.inviting = false;
  if (!shown || !state.online || state.hidden || state.inviting) return;
  state.inviting = true;
  want(state, { type: "invite" });
}

/** @satisfies {Partial<Handlers>} */
export const INVITING = {
  invited(state, { invitation }) {
    const [before, offered] = [state.invitation, state.dialog === "moving" && state.seatOffer];
    state.invitation = invitation ?? before;
    if (state.invitation?.may_change) want(state, { type: "after", ms: ASK_AGAIN_MS, action: { type: "inviteAgain" } });
    if (!invitation || !offered || invitation.link === before?.link) return;
    if (siteOf(invitation.link) !== siteOf(offered.link)) want(state, { type: "offerSeat" });
  },
  inviteAgain: (state) => (state.inviting = false),
};
