/** See css/results.css. */
import { el, fill, stillMotion } from "./dom.js";

/** @param {Element} place */
export function throwConfetti(place) {
  const pieces = Array.from({ length: stillMotion() ? 0 : 44 }, () => {
    const piece = el("i");
    for (const name of ["x", "wait", "hue"]) piece.style.setProperty(`--${name}`, String(Math.random()));
    return piece;
  });
  fill(place, ...pieces);
}
