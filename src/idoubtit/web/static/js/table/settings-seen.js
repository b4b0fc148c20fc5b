/** The settings that I last took note of, at each of my latest tables. */
import { recall, remember } from "../common/local-storage.js";

/** @import { Settings } from "./state/protocol.js" */

const MOST_TABLES = 30;
const kept = () => recall("settings-seen", /** @type {{code: string, settings: Settings}[]} */ ([]));

/** @param {string} code */
export const settingsSeenAt = (code) => kept().find((each) => each.code === code)?.settings ?? null;

/** @param {string} code @param {Settings} settings */
export const noteSettingsAt = (code, settings) =>
  remember("settings-seen", [{ code, settings }, ...kept().filter((each) => each.code !== code)].slice(0, MOST_TABLES));
