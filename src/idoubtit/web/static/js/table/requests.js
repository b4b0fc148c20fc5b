/** Asking things of the table, and showing what became of them. */
import { field, setFields } from "../common/forms.js";
import { showProblem } from "../common/problem.js";
import { say } from "../common/words.js";
import { Connection } from "./connection.js";
import { dropToast, toast } from "./notices.js";
import { draw, scene } from "./scene.js";

export const connection = new Connection();

/** A refusal goes to `problem` or, without one, to a toast. @param {string} type @param {object} [fields] @param {Element} [problem] */
export async function command(type, fields, problem) {
  const { type: result, message = "" } = await connection.request(type, fields);
  if (result !== "refused") return true;
  if (problem) showProblem(problem, message);
  else toast(message);
  return false;
}

/**
 * For a field that shows one of the table's settings. It is marked as pending, and left alone by `showSetting`,
 * until the table has the change or has refused it.
 * @param {HTMLInputElement} control @param {string} type @param {object} fields
 */
export async function changeSetting(control, type, fields) {
  [control.ariaBusy, control.indeterminate] = ["true", true];
  if (await command(type, fields)) await scene.showing;
  [control.ariaBusy, control.indeterminate] = [null, false];
  draw();
}

/** @param {HTMLFormElement} form @param {string} name @param {unknown} value as the table has it */
export function showSetting(form, name, value) {
  const control = field(form, name);
  const shown = control.type === "checkbox" ? control.checked : control.value;
  if (!control.ariaBusy && String(shown) !== String(value)) setFields(form, { [name]: value });
}

/** Answers the prompt on screen. It shows as pending until it is saved or taken back. @param {string} type @param {object} [fields] */
export async function move(type, fields = {}) {
  const mine = { prompt: scene.game?.prompt ?? 0, type, saved: false };
  scene.answer = mine;
  // On a shared device the hand goes at the tap, not when the server has heard of it.
  if (scene.table?.shared) {
    scene.you = null;
    dropToast();
  }
  draw();
  const answer = await connection.move(type, { prompt: mine.prompt, ...fields });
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
