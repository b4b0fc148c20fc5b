/** The ladder's rungs, and how far up I am. Their rules and goals are in tables/ladder/. */
import { cast, weakestFirst as rivals } from "../rivals.js";
import { say } from "../words.js";

/** @typedef {{id: string, number: number, avatar: string}} Step */

export const RUNGS = rivals.length;
/** A rung for each rival, and then an encore. @type {Step[]} */
export const STEPS = [...rivals, "experts"].map((id, at) => ({
  id,
  number: at + 1,
  avatar: cast[rivals[Math.min(at, RUNGS - 1)]].avatar,
}));

/** @param {string | null | undefined} id */
export const stepOf = (id) => STEPS.find((step) => step.id === id);
/** @param {Step} step */
export const numberOf = ({ number }) => (number > RUNGS ? say("ladder_encore") : say("ladder_rung", { number }));
/** @param {Step} step */
export const titleOf = (step) => say("labelled", { label: numberOf(step), text: say(`rung_${step.id}`) });

/** @param {{id: string}[]} rows those of the store `ladder` */
export const taughtRivals = (rows) => rivals.filter((rival) => rows.some(({ id }) => id === rival));
/** @param {{id: string}[]} rows */
export const nextStep = (rows) => STEPS.find((step) => !rows.some(({ id }) => id === step.id));

/** For the home page. @param {{id: string}[]} rows @returns {{avatar: string, mood: "sly" | "glum", text: string}} */
export function ladderEntry(rows) {
  const step = nextStep(rows);
  const { avatar } = step ?? STEPS[RUNGS];
  return { avatar, mood: step ? "sly" : "glum", text: step ? titleOf(step) : say("ladder_top") };
}
