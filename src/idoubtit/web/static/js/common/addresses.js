/** Where things are: on a server, or in a folder of files that may lie under any path. See web/addresses.py. */

const { dataset } = document.documentElement;
/** @param {string} address */
const whole = (address) => new URL(address, location.href).href;

/** True on an exported site. */
export const NO_SERVER = "noServer" in dataset;
/** The server that an exported site sends people to, for a game with others. */
export const FRIENDS = dataset.friends ?? null;
/** The top of the site, with its last slash. */
export const ROOT = whole(dataset.root ?? "/");
/** This release's folder of files, without a last slash. */
export const STATIC = `${ROOT}static/${dataset.release}`;
/** The runtime's folder, with its last slash. */
export const RUNTIME = dataset.runtime ? whole(dataset.runtime) : null;
const HOME = new URL(whole(dataset.home ?? "/")).pathname;

/** An exported page is a folder. @param {string} path */
const beneath = (path) => (NO_SERVER ? path.replace(/^\/[^?#]+/, "$&/") : path).slice(1);

/** For a page's address on a server, such as `/rules?kids=1`. @param {string} path */
export const link = (path) => HOME + beneath(path);

/** The same for somebody else, who may read another language. @param {string} path */
export const linkToShare = (path) => ROOT + beneath(path);

/** @param {string} code */
export const tableLink = (code) => link(`${NO_SERVER ? "/table?code=" : "/t/"}${encodeURIComponent(code)}`);

/** The code in this page's address, if it is the page that is kept for any table. */
export const codeInAddress = () =>
  /(?:\/t\/|[?&]code=|#)([\w-]+)(?:$|[/?&#])/.exec(location.href.slice(ROOT.length - 1))?.[1];

/** Such a table lives in this browser, and nobody else can come to it. @param {string} code */
export const isOnDevice = (code) => NO_SERVER || code.startsWith("device-");

/** This exported page in another language. @param {string} tag */
export const inLanguage = (tag) =>
  ROOT + (tag === "en" ? "" : `${tag}/`) + location.href.slice(location.origin.length + HOME.length);
