/** The form for a party's plan and rules (party_parts.html). */
import { field, setFields } from "../common/forms.js";
import { SetupForm } from "../common/setup/form.js";

/** @import { Settings } from "../table/state/protocol.js" @import { Plan } from "./protocol.js" */

/** The rules must suit the largest table that a party deals. */
const LARGEST_TABLE = 6;

export class PlanForm extends SetupForm {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    super(form, () => LARGEST_TABLE);
  }

  get wanted() {
    const [rounds, minutes, size] = ["rounds", "minutes", "size"].map((name) => Number(field(this.form, name).value));
    return { settings: this.read(), plan: { rounds, minutes, size } };
  }

  /** @param {{settings?: Partial<Settings>, plan?: Plan}} party @param {number} played rounds, after which a final must fit */
  show({ settings = {}, plan }, played) {
    this.write(settings);
    setFields(this.form, { ...plan });
    for (const option of field(this.form, "rounds").querySelectorAll("option"))
      option.hidden = Number(option.value) <= played && !option.selected;
    this.check();
  }
}
