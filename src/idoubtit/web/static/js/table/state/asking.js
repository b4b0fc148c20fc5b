/** How `update` asks for an effect. Nothing is done here: it goes on the state's list. */

/** @import { State } from "./state.js" @import { Effect, Said, Sequel } from "./vocabulary.js" */

/** @param {State} state @param {...Effect} effects */
export const want = (state, ...effects) => void state.effects.push(...effects);
/** @param {State} state @param {...Said} said */
export const toast = (state, ...said) => want(state, { type: "toast", said });
/** @param {State} state @param {string} name @param {object} fields @param {Sequel} [sequel] */
export const request = (state, name, fields, sequel) => want(state, { type: "request", name, fields, sequel });
/** A request whose refusal is shown. @param {State} state @param {string} name @param {object} [fields] @param {Sequel} [sequel] */
export const command = (state, name, fields, sequel) => want(state, { type: "command", name, fields, sequel });

/** True once for each new value under a name. @param {State} state @param {string} name @param {unknown} value */
export function isNew(state, name, value) {
  const key = JSON.stringify(value);
  if (state.noted[name] === key) return false;
  state.noted = { ...state.noted, [name]: key };
  return true;
}
