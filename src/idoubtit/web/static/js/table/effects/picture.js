/** A finished game as a picture to pass on. It has names and faces, and nothing that leads to the table. */
import { shortName } from "../../common/cards.js";
import { download, el } from "../../common/dom.js";
import { facePicture } from "../../common/faces.js";
import { cardsOf, heroOf, highlightText } from "../../common/highlights.js";
import { rankOf } from "../../common/ranks.js";
import { locale, say } from "../../common/words.js";
import { byPlace, ownHighlights } from "../painters/results.js";
import { presetTitle } from "../wording.js";
import { toast } from "./notices.js";

/** @import { Highlight, Round } from "../state/protocol.js" */

/** @typedef {CanvasRenderingContext2D} Pen */

const [WIDTH, HEIGHT, EDGE] = [1080, 1350, 70];
const [CREAM, GOLD, MUTED] = ["#fffdf6", "#f4c95d", "#cfe6da"];
const style = getComputedStyle(document.documentElement);
const [SANS, SERIF] = ["--sans", "--serif"].map((name) => style.getPropertyValue(name));

/** @param {Pen} pen @param {string} font @param {string} colour @param {CanvasTextAlign} [align] */
const ink = (pen, font, colour, align = "center") =>
  Object.assign(pen, { font, fillStyle: colour, textAlign: align, textBaseline: "middle" });

/** @param {Pen} pen @param {string} colour @param {[number, number, number, number, number]} shape with the corners' radius last */
function panel(pen, colour, ...shape) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...shape);
  pen.fill();
}

/** @param {Pen} pen @param {string} text @param {number} width */
function wrapped(pen, text, width) {
  const lines = [""];
  for (const word of text.split(" ")) {
    if (lines.at(-1) && pen.measureText(`${lines.at(-1)} ${word}`).width > width) lines.push(word);
    else lines.push(`${lines.pop()} ${word}`.trim());
  }
  return lines;
}

/** @param {Pen} pen @param {string} face @param {number} x @param {number} y */
function drawCard(pen, face, x, y) {
  const suit = face.slice(rankOf(face).length);
  panel(pen, "#0005", x - 3, y, 92, 126, 10);
  panel(pen, CREAM, x, y, 88, 123, 10);
  ink(pen, `750 40px ${SANS}`, suit && "HD".includes(suit) ? "#b81f2d" : "#1b2126").fillText(
    shortName(face),
    x + 25,
    y + 30,
    40,
  );
  pen.save();
  pen.transform(1.5, 0, 0, 1.5, x + 7, y + 60);
  for (const part of document.getElementById(`suit-${suit}`)?.children ?? []) {
    const path = new Path2D(part.getAttribute("d") ?? "");
    if (part instanceof SVGCircleElement)
      path.arc(part.cx.baseVal.value, part.cy.baseVal.value, part.r.baseVal.value, 0, 2 * Math.PI);
    pen.fill(path);
  }
  pen.restore();
}

/** @param {Pen} pen @param {Round} round */
async function drawPlayers(pen, round) {
  const results = round.results ?? [];
  const seats = byPlace(results);
  const rows = seats.length > 5 ? 2 : 1;
  const across = Math.ceil(seats.length / rows);
  const room = (WIDTH - 2 * EDGE) / across;
  const size = rows > 1 ? 112 : Math.min(room - 16, 250);
  for (const [at, seat] of seats.entries()) {
    const { place } = results[seat];
    const [x, y] = [
      EDGE + room * ((at % across) + 0.5),
      rows > 1 ? 265 + 190 * Math.floor(at / across) : 400 - size / 2,
    ];
    const mood = place === 1 ? "glad" : at === seats.length - 1 ? "glum" : "calm";
    pen.drawImage(await facePicture(round.seats[seat].avatar, mood), x - size / 2, y, size, size);
    const line = rows > 1 ? 28 : 42;
    ink(pen, `700 ${line - 2}px ${SANS}`, CREAM).fillText(round.seats[seat].name, x, y + size + line * 0.7, room - 12);
    ink(pen, `700 ${line - 4}px ${SERIF}`, place === 1 ? GOLD : MUTED).fillText(
      say("place", { place }),
      x,
      y + size + line * 1.75,
    );
  }
}

/** @param {Pen} pen @param {Round} round @param {Highlight} highlight @param {number} top */
async function drawHighlight(pen, round, highlight, top) {
  panel(pen, "#0004", EDGE, top, WIDTH - 2 * EDGE, 176, 26);
  pen.drawImage(
    await facePicture(round.seats[heroOf(highlight)].avatar, highlight.kind === "bluff" ? "sly" : "glad"),
    EDGE + 16,
    top + 26,
    124,
    124,
  );
  const cards = cardsOf(highlight, round);
  const [left, right] = [EDGE + 160, WIDTH - EDGE - 60 - 50 * cards.length];
  cards.forEach((face, at) => drawCard(pen, face, right + 50 * at, top + 26));
  ink(pen, `700 36px ${SERIF}`, GOLD, "left").fillText(
    say(`highlight_${highlight.kind}`),
    left,
    top + 36,
    right - left,
  );
  ink(pen, `500 29px ${SANS}`, CREAM, "left");
  const lines = wrapped(pen, highlightText(highlight, round), right - left - 16);
  lines.forEach((line, at) =>
    pen.fillText(line, left, top + 80 + at * Math.min(36, 104 / lines.length), right - left - 16),
  );
}

/** @param {Round} round @param {string} title @returns {Promise<Blob | null>} */
async function picture(round, title) {
  const canvas = el("canvas", { width: WIDTH, height: HEIGHT, lang: locale });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  panel(pen, "#5b3b22", 0, 0, WIDTH, HEIGHT, 0);
  panel(pen, "#14523d", 22, 22, WIDTH - 44, HEIGHT - 44, 70);
  ink(pen, `700 84px ${SERIF}`, GOLD).fillText(title, WIDTH / 2, 135, WIDTH - 2 * EDGE);
  ink(pen, `500 34px ${SANS}`, MUTED).fillText(`${say("game")} · ${presetTitle(round.preset)}`, WIDTH / 2, 212);
  await drawPlayers(pen, round);
  for (const [at, highlight] of ownHighlights(round).entries())
    await drawHighlight(pen, round, highlight, 655 + 192 * at);
  ink(pen, `700 44px ${SERIF}`, CREAM).fillText("idoubtit", WIDTH / 2, HEIGHT - 78);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** By the device's own sharing or, failing that, as a download. @param {Round} round @param {string} title */
export async function sharePicture(round, title) {
  const file = new File([(await picture(round, title)) ?? ""], "idoubtit.png", { type: "image/png" });
  if (navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share({ files: [file] }).catch((/** @type {Error} */ error) => error);
    if (!refusal || refusal.name === "AbortError") return;
  }
  download(file);
  toast(say("picture_saved"));
}
