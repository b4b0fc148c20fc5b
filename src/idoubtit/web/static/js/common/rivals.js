/** The rivals, and which of them sit down when nobody has chosen. */
import { byId } from "./dom.js";

/** @type {{cast: Record<string, {name: string, avatar: string}>, order: string[], usual: string[], gentle: string[], ratings: Record<string, number>, bigPile: number}} */
const { cast, order, usual, gentle, ratings, bigPile } = JSON.parse(byId("cast").textContent ?? "");
export { cast, order as weakestFirst, ratings, bigPile };

/** The value of a choice of opponents that is no plain level. */
export const RIVALS = "rivals";

/**
 * In the order in which seats are filled. One whose animal a person has comes last.
 * @param {boolean} kids @param {(string | undefined)[]} animals
 */
export function company(kids, animals) {
  const all = [...new Set([...(kids ? gentle : usual), ...order])];
  return all.sort((a, b) => Number(animals.includes(cast[a].avatar)) - Number(animals.includes(cast[b].avatar)));
}
