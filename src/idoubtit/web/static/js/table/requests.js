/** Asking things of the table, and showing what became of them. */
import { say } from "../words.js";
import { Connection } from "./connection.js";
import { toast } from "./notices.js";
import { draw, scene } from "./scene.js";

export const connection = new Connection();

/** A refusal goes to `problem` or, without one, to a toast. @param {string} type @param {object} [fields] @param {Element} [problem] */
export async function command(type, fields, problem) {
  const answer = await connection.request(type, fields);
  if (answer.type !== "refused") return true;
  if (problem) problem.textContent = answer.message ?? "";
  else toast(answer.message ?? "");
  draw();
  return false;
}

/** Answers the prompt on screen. It shows as pending until it is saved or taken back. @param {string} type @param {object} [fields] */
export async function move(type, fields = {}) {
  const mine = { prompt: scene.game?.prompt ?? 0, type, saved: false };
  scene.answer = mine;
  draw();
  const answer = await connection.request(type, { prompt: mine.prompt, ...fields });
  mine.saved = answer.type !== "refused";
  if (!mine.saved) {
    if (scene.answer === mine) scene.answer = null;
    // Letting go too late comes to the same thing, so it needs no remark.
    if (type === "call" && answer.code === "late") toast(say("call_too_late"));
    else if (type !== "let-go" || answer.code !== "late") toast(say("taken_back", { message: answer.message ?? "" }));
  }
  draw();
  return mine.saved;
}
