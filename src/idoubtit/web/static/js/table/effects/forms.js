/** The forms that other pages have too. Each keeps its own draft, and shows its own refusals, until the table accepts it. */
import { freeAnimal } from "../../common/animals.js";
import { byId } from "../../common/dom.js";
import { codeForm, part, setFields } from "../../common/forms.js";
import { identityForm, keepIdentity } from "../../common/identity.js";
import { showProblem } from "../../common/problem.js";
import { SetupForm } from "../../common/setup/form.js";
import { shareWith } from "../../common/sharing.js";
import { seated, spokenCode } from "../state/state.js";
import { current, dispatch } from "../store.js";
import { toast } from "./notices.js";
import { sendCommand } from "./requests.js";

/**
 * @import { Member } from "../state/protocol.js"
 * @import { State } from "../state/state.js"
 * @import { Action, Effects } from "../state/vocabulary.js"
 */

const [joinForm, renameForm] = ["join-form", "rename-form"].map((id) => byId(id, HTMLFormElement));
const setup = new SetupForm(byId("setup", HTMLFormElement), () => Math.max(2, current().table?.lineup.length ?? 2));

/** @param {HTMLFormElement} form @param {string} name @param {object} fields @param {Action} accepted */
async function submit(form, name, fields, accepted) {
  const done = await sendCommand({ name, fields }, part(form, "error"));
  if (done) dispatch(accepted);
  return done;
}

identityForm(joinForm, (identity) => submit(joinForm, "join", identity, { type: "joined", watching: false }));
/** Known to the table, a watcher stays when it is locked. */
export const askToWatch = () => submit(joinForm, "watch", {}, { type: "joined", watching: true });

identityForm(renameForm, async (identity) => {
  // A shared device has no name of its own to change, and seats one more person instead.
  const shared = current().table?.shared;
  return (await submit(renameForm, shared ? "join" : "rename", identity, { type: "dialog", id: null })) && !shared;
});

setup.form.onsubmit = async (event) => {
  event.preventDefault();
  if (await setup.check()) submit(setup.form, "configure", { settings: setup.read() }, { type: "dialog", id: null });
};

codeForm(byId("by-code", HTMLFormElement), spokenCode(current()));
shareWith(byId("share"), byId("link", HTMLInputElement), toast);
shareWith(byId("share-seat"), byId("seat-link", HTMLInputElement), (text) => showProblem(byId("move-problem"), text));

/** @param {State} state */
export function fillRename(state) {
  const avatar = seated(state)?.avatar ?? freeAnimal(state.table?.lineup.map((member) => member.avatar) ?? []);
  setFields(renameForm, { name: seated(state)?.name ?? "", avatar });
  showProblem(part(renameForm, "error"), "");
}

/** @param {State} state */
export function fillRules({ table }) {
  setup.write(table?.settings ?? {}, table?.shared);
  setup.check();
}

/** Ready for sitting down again, should the seat be lost. @param {Member} me */
export function keepMyName(me) {
  setFields(joinForm, { name: me.name, avatar: me.avatar });
  keepIdentity(me);
}

/** @param {Effects["clash"]} found */
export function showClash({ place, clash }) {
  if (clash) setup.showClash(byId(place), clash, (changes) => dispatch({ type: "remedy", changes }));
  else showProblem(byId(place), "");
}
