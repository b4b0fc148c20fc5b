import js from "@eslint/js";
import globals from "globals";

const markup = "Build nodes and set textContent, so that a player's name stays text.";

const TABLE = "src/idoubtit/web/static/js/table";
/** @param {string} message @param {string[]} allowed patterns for the paths that may be imported */
const importsOnly = (message, ...allowed) => [
  "error",
  { patterns: [{ regex: `^(?!(${allowed.join("|")})\\.js$)`, message }] },
];
/** @param {string[]} kept the browser's globals that may be used */
const noGlobalsBut = (...kept) => [
  "error",
  ...["Date", "globalThis", ...Object.keys({ ...globals.browser, ...globals.serviceworker })].filter(
    (name) => !kept.includes(name),
  ),
];
/** @param {...Record<string, string>} reasons by selector */
const noSyntax = (...reasons) => [
  "error",
  ...reasons.flatMap(Object.entries).map(([selector, message]) => ({ selector, message })),
];
const pure = {
  ":matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind=let]": "What lasts belongs in the state.",
  "MemberExpression[object.name=Math][property.name=random]": "Chance belongs in an effect.",
  "[async=true], ImportExpression": "Waiting belongs in an effect.",
};
const leavesTheState = {
  ":matches(AssignmentExpression, UpdateExpression) > MemberExpression:matches(.left, .argument)[object.name=/^(state|now)$/]":
    "Only update changes the state.",
};
const onlyWrites = {
  "MemberExpression[property.name=/^(on(?!line)[a-z]+|addEventListener|dispatchEvent|click)$/]": "Listen in inputs.js.",
  "MemberExpression[property.name=/^((offset|client|scroll)[A-Z].*|getBoundingClientRect|getClientRects)$/]":
    "A painter reads the state, not the layout.",
};
const onlyReads = {
  "AssignmentExpression > MemberExpression.left[property.name!=/^on/], MemberExpression[property.name=/^(classList|setAttribute|append|showModal|close)$/]":
    "An input only dispatches.",
};
const STATE = "\\.\\.?/state/(absence|state|stakes|voting|draft|ladder|moments|people|talk)";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    files: ["src/idoubtit/web/static/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: markup })),
      ],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: [`${TABLE}/state/*.js`],
    rules: {
      "no-restricted-imports": importsOnly(
        "update must run with no browser.",
        "\\./[\\w-]+",
        "\\.\\./\\.\\./common/(ranks|progress/notes)",
      ),
      "no-restricted-globals": noGlobalsBut(),
      "no-restricted-syntax": noSyntax(pure),
    },
  },
  {
    files: [`${TABLE}/painters/*.js`, `${TABLE}/wording.js`],
    rules: {
      "no-restricted-imports": importsOnly(
        "A painter only draws the state.",
        STATE,
        "\\./(?!store|inputs)[\\w-]+",
        "[./]+(ladder/)?wording",
        "[./]+notebook/leaves",
        "[./]+common/(addresses|cards|dom|faces|figures|forms|highlights|progress/(ladder|notes)|ranks|rivals|setup/rule-label|tap|untranslated|words)",
      ),
      "no-restricted-globals": noGlobalsBut(
        "document",
        "DOMParser",
        ...Object.keys(globals.browser).filter((name) => name.startsWith("HTML")),
      ),
      "no-restricted-syntax": noSyntax(pure, leavesTheState, onlyWrites),
    },
  },
  {
    files: [`${TABLE}/effects/*.js`],
    rules: {
      "no-restricted-imports": ["error", { patterns: ["**/update.js", "**/painters.js", "**/inputs.js"] }],
      "no-restricted-syntax": noSyntax(leavesTheState),
    },
  },
  {
    files: [`${TABLE}/inputs.js`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: ["**/effects/*", "**/painters/*", "**/update.js", "**/api.js"],
          paths: [{ name: "../common/local-storage.js", allowImportNames: ["recall", "onRemembered"] }],
        },
      ],
      "no-restricted-globals": [
        "error",
        "fetch",
        "WebSocket",
        "localStorage",
        "sessionStorage",
        "setTimeout",
        "setInterval",
      ],
      "no-restricted-syntax": noSyntax(pure, onlyReads),
    },
  },
];
