/** The ways to other people's phones, which only a server has. */
import { byId } from "../common/dom.js";
import { codeForm, field, part } from "../common/forms.js";
import { identityForm } from "../common/identity.js";
import { openTable } from "../common/opening.js";

const FEWEST_PLAYERS = 2;

/** @param {import("../common/setup/form.js").SetupForm} setup @param {() => object} settings */
export function offerFriends(setup, settings) {
  const who = byId("who-form", HTMLFormElement);
  identityForm(who, (identity) => openTable("friends", [identity], settings(), part(who, "error")));

  /** Nobody knows yet how many will come, so the rules need suit only two. @param {HTMLElement} problem */
  async function invite(problem) {
    if (!(await setup.check(problem, FEWEST_PLAYERS))) return;
    byId("who", HTMLDialogElement).showModal();
    field(who, "name").focus();
  }
  byId("play-friends").onclick = () => invite(byId("problem"));
  byId("invite-friends").onclick = () => invite(part(setup.form, "error"));
  const byCode = byId("by-code", HTMLFormElement);
  codeForm(byCode);
  byId("to-code").onclick = () => {
    byId("who", HTMLDialogElement).close();
    field(byCode, "code").focus();
  };
}
