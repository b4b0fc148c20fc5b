/** The page that opens a party. */
import { link } from "../common/addresses.js";
import { byId } from "../common/dom.js";
import { field, part, setFields } from "../common/forms.js";
import { recall, remember } from "../common/local-storage.js";
import { listMyTables } from "../common/my-tables.js";
import { openBy } from "../common/opening.js";
import { useKidsWords } from "../common/words.js";
import { PlanForm } from "./plan-form.js";

const form = byId("setup", HTMLFormElement);
const setup = new PlanForm(form);

setup.onChange = () => {
  useKidsWords(field(form, "kids").checked);
  remember("party", { ...setup.wanted, plays: field(form, "plays").checked });
};
form.onsubmit = async (event) => {
  event.preventDefault();
  const address = (/** @type {string} */ code) => link(`/p/${code}${field(form, "plays").checked ? "#play" : ""}`);
  if (await setup.check()) openBy("/api/parties", setup.wanted, part(form, "error"), undefined, address);
};

const last = recall("party", { plays: false });
setFields(form, { plays: last.plays });
setup.show(/** @type {object} */ (last), 0);
if (setup.followLink()) setup.check();
useKidsWords(field(form, "kids").checked);
listMyTables(({ mode }) => mode === "party");
