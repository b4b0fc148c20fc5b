/** For scripts.py: as little of a page as its pure modules ask for while they load. */
import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";
import { URL } from "node:url";
import { runInThisContext } from "node:vm";

const { source, argument, catalogue, elements } = await json(stdin);
Object.assign(globalThis, {
  self: { catalogue },
  location: new URL("http://localhost/"),
  document: {
    documentElement: { dataset: {} },
    body: { hasAttribute: () => false },
    getElementById: (id) => ({ textContent: JSON.stringify(elements[id]) }),
  },
  MutationObserver: class {
    observe() {}
  },
  from: (path) => import(`../../src/idoubtit/web/static/js/${path}`),
});
stdout.write(JSON.stringify(await runInThisContext(`(${source})`)(argument)));
