/** How to get in, at a table or a party. */
import { byId } from "../../common/dom.js";
import { say } from "../../common/words.js";

/** @import { Link } from "../state/protocol.js" @typedef {{code: string, origin: string, invitation: Link | null}} Inviting */

/** Says so if a link cannot work for everybody. @param {Link | null} link */
export const reachOf = (link) => (link && link.reach !== "anywhere" ? say(`reach_${link.way ?? link.reach}`) : "");

/** The site, as somebody would type it. A browser tries https first, and falls back by itself. @param {Inviting} state */
export const typedAddress = ({ invitation, origin }) =>
  (invitation?.link ?? origin).replace(/^\w+:\/\/|\/[pt]\/[^/]+$/g, "");

/** Its address changes with the link, or the browser would go on showing the old square. @param {string} id @param {Inviting} state */
export function showSquare(id, { code, invitation }, kind = "tables") {
  const square = invitation && `/page/${kind}/${code}/qr.svg?for=${encodeURIComponent(invitation.link)}`;
  if (square && byId(id).getAttribute("src") !== square) byId(id).setAttribute("src", square);
}
