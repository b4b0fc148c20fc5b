/** The tracker page with no browser, for model.py: a line of JSON in for each tap, and the screen out. */
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

const lines = createInterface({ input: stdin })[Symbol.asyncIterator]();
const { catalogue, decks } = JSON.parse((await lines.next()).value);
let stored = null;
Object.assign(globalThis, {
  self: { catalogue },
  document: { body: { hasAttribute: () => false }, getElementById: () => ({ textContent: JSON.stringify(decks) }) },
  MutationObserver: class {
    observe() {}
  },
  localStorage: { getItem: () => stored },
});
const from = (name) => import(`../../src/idoubtit/web/static/js/tracker/${name}.js`);
const [
  { write },
  resuming,
  { withCarried },
  { load, newGame },
  { screenOf },
  { enteredIn, recordToProve, sessionOf },
  steps,
] = await Promise.all("record resuming revising saved screen session steps".split(" ").map(from));

/** Each page: its game, what came of its last tap, the server's last answer, and the dialog that it would open. */
const pages = new Map();

function open(page) {
  const update = (changes, outcome = {}) => Object.assign(page, { game: { ...page.game, ...changes }, outcome });
  const run = (command, seat) => {
    if (command === "edit-hand") steps.editHand(session);
    else if (command === "hide") update({ hidden: !page.game.hidden });
    else if (command === "who-starts") steps.askFirst(session);
    else if (command === "add-discard") session.ask({ kind: "discarder" }, null);
    else page.opened = [command, seat ?? null];
  };
  const entered = enteredIn(page.game);
  const asked = recordToProve(entered, page.game.hidden);
  const session = sessionOf(
    page.game,
    entered,
    { update, run },
    { deep: page.answer?.record === asked ? page.answer.analysis : null, doubt: null },
  );
  page.now = { session, asked, screen: screenOf(session, page.outcome) };
  return page.now;
}

const inDialog =
  (act) =>
  ({ session }, ...given) => {
    const refusal = act(session, ...given);
    if (refusal) session.refuse(refusal);
  };
const ACTS = {
  tap({ session, screen: { controls } }, box, id) {
    const keys = box === "offers" ? controls.offers : [...controls.pad.keys, ...controls.actions];
    steps.tap(
      session,
      keys.find((key) => key.id === id),
    );
  },
  putBack: ({ session }, card) => steps.putBack(session, card),
  change: ({ session }, at) => steps.change(session, at),
  run: ({ session }, command) => session.run(command),
  count: inDialog(resuming.countHand),
  gap: inDialog(resuming.resumeAfterGap),
  jump: inDialog(resuming.jump),
  setUp: inDialog((session, setup) => session.setUpAgain(setup)),
};

for await (const line of lines) {
  const [id, act, ...given] = JSON.parse(line);
  if (act === "import") pages.set(id, { game: newGame(given[0], withCarried(...given)), outcome: {} });
  if (act === "load") {
    stored = given[0];
    pages.set(id, { game: load(), outcome: {} });
  }
  const page = pages.get(id);
  page.opened = null;
  if (act === "answer") page.answer = { record: page.now.asked, analysis: given[0] };
  ACTS[act]?.(page.now, ...given);
  const { session, asked, screen } = open(page);
  const told = {
    screen,
    asked,
    opened: page.opened,
    record: write(session.table.setup, session.all),
    saved: JSON.stringify(page.game),
  };
  const text = JSON.stringify(told, (_, value) => (typeof value === "function" ? true : value));
  stdout.write(`${text.replace(/[\u2068\u2069]/g, "")}\n`);
}
