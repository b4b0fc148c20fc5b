/** The page that asks for a party's code. */
import { byId } from "../common/dom.js";
import { codeForm } from "../common/forms.js";

codeForm(byId("by-code", HTMLFormElement));
