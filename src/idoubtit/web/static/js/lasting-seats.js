import { restoreSeats } from "./copy/in-step.js";

export const noteSeat = (/** @type {unknown[]} */ ..._) => {};
export { restoreSeats };
