/** Opening a new table and going to it. */
import { NO_SERVER, isOnDevice, link, tableLink } from "./addresses.js";
import { Failure, ask, expectToAsk, serversRelease } from "./api.js";
import { randomId, remember } from "./local-storage.js";
import { showFailure } from "./problem.js";
import { againstBots } from "./setup/call-window.js";
import { say } from "./words.js";

const { lang, dataset } = document.documentElement;
/** The table's page for any code. A browser keeps it, which saves a round trip on the way to a game. */
export const ANY_TABLE = link(NO_SERVER ? "/table" : `/page/table/${dataset.release}/${lang}`);

/** @param {"solo" | "friends" | "family"} mode @param {object[]} players @param {object} settings @param {Element} problem */
export const openTable = (mode, players, settings, problem) =>
  openBy("/api/tables", { mode, players, settings: mode === "solo" ? againstBots(settings) : settings }, problem);

/**
 * Gives the code, if it worked. @param {string} path a route that opens a table @param {object} wanted @param {Element} problem
 * @param {number} [patience] @param {(code: string) => string} [pageFor] if it is not the table's
 */
export async function openBy(path, wanted, problem, patience, pageFor) {
  // A second tap must not open a second table.
  if (document.body.ariaBusy) return undefined;
  document.body.ariaBusy = "true";
  try {
    const token = randomId();
    const [opening, release] = [ask(path, { token, ...wanted }, patience), serversRelease()];
    const { code } = await opening;
    if (!remember(`token.${code}`, token)) throw new Failure({ message: say("no_storage") });
    const ofThisRelease = isOnDevice(code) || (await release) === dataset.release;
    location.assign(pageFor?.(code) ?? (!NO_SERVER && ofThisRelease ? `${ANY_TABLE}#${code}` : tableLink(code)));
    return /** @type {string} */ (code);
  } catch (error) {
    showFailure(problem, /** @type {Failure} */ (error));
    document.body.ariaBusy = null;
    return undefined;
  }
}

/** @param {string} path */
const fetchAhead = (path) =>
  fetch(new URL(path, import.meta.url), { keepalive: true })
    .then((response) => response.blob())
    .catch(() => {});

/**
 * A table's files can come while the reader looks at another page. The large ones come last, so that after a quick tap
 * the table's socket opens while they load, and not once they have.
 */
export const fetchTableAhead = () =>
  Promise.all([ANY_TABLE, ...(NO_SERVER ? [] : ["../table/early-socket.js"])].map(fetchAhead)).then(() =>
    ["../../pages/table.js", "../../pages/table.css"].forEach(fetchAhead),
  );

window.addEventListener("pageshow", ({ persisted }) => persisted && (document.body.ariaBusy = null));
expectToAsk();
