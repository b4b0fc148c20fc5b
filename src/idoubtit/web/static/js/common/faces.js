/** The animals' faces, from faces.svg. */
import { parsedSvg, stillMotion, symbol } from "./dom.js";

/** @typedef {"calm" | "sly" | "doubting" | "shocked" | "glad" | "glum"} Mood */

const SIDE = 104;
const BLINK_MS = 130;
const BLINK_EVERY_MS = 1700;

/** @type {Promise<void> | undefined} */
let loading;

/** The drawings join the page: under our Content-Security-Policy, not every browser lets <use> name another file. */
function load() {
  return (loading ??= fetch(new URL("../../faces.svg", import.meta.url))
    .then(async (response) => {
      if (!response.ok) throw new Error(response.statusText);
      document.body.append(parsedSvg(await response.text()));
      setInterval(blink, BLINK_EVERY_MS);
    })
    .catch(() => (loading = undefined))); // The next face tries again.
}

/** By a timer, since an endless CSS animation would keep a phone drawing frames. */
function blink() {
  if (stillMotion()) return;
  const calm = document.querySelectorAll('.animal[data-mood="calm"]');
  const one = calm[Math.floor(Math.random() * Math.max(calm.length, 4))];
  one?.classList.add("blinking");
  setTimeout(() => one?.classList.remove("blinking"), BLINK_MS);
}

/** Set its `data-mood` to change the mood. @param {string} avatar @param {Mood} [mood] */
export function face(avatar, mood = "calm") {
  load();
  const drawn = symbol(`animal-${avatar}`, "animal");
  drawn.setAttribute("viewBox", `${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}`);
  drawn.dataset.mood = mood;
  return drawn;
}

/**
 * A face for `drawImage`, painted path by path because the policy forbids blob: and data: images.
 * It is blank if the drawings cannot be fetched.
 * @param {string} avatar @param {Mood} [mood] @param {number} [pixels]
 */
export async function facePicture(avatar, mood = "calm", pixels = 384) {
  await load();
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.lineCap = pen.lineJoin = "round";
  pen.setTransform(pixels / SIDE, 0, 0, pixels / SIDE, pixels / 2, pixels / 2);
  // As in faces.css.
  paint(pen, document.getElementById(`animal-${avatar}`), mood, { color: "#2a1c1f", "stroke-width": "4" });
  return canvas;
}

/** @param {CanvasRenderingContext2D} pen @param {Element | null} node @param {Mood} mood @param {Record<string, string>} inherited */
function paint(pen, node, mood, inherited) {
  if (!(node instanceof SVGGraphicsElement) || node.matches(`[class^="if-"]:not(.if-${mood})`)) return;
  const style = { ...inherited, ...Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])) };
  pen.save();
  for (const {
    matrix: { a, b, c, d, e, f },
  } of node.transform.baseVal)
    pen.transform(a, b, c, d, e, f);
  if (node instanceof SVGPathElement) {
    const path = new Path2D(style.d);
    pen.globalAlpha = Number(style.opacity ?? 1);
    pen.lineWidth = Number(style["stroke-width"]);
    pen.strokeStyle = style.stroke === "currentColor" ? style.color : style.stroke;
    pen.fillStyle = style.fill;
    if (style.stroke !== "none") pen.stroke(path);
    if (style.fill !== "none") pen.fill(path);
  }
  const parts = node instanceof SVGUseElement ? [document.querySelector(node.href.baseVal)] : node.children;
  for (const part of parts) paint(pen, part, mood, style);
  pen.restore();
}

if (document.querySelector("svg.animal")) load();
