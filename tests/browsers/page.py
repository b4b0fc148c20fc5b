"""A page in any engine, worked with a real pointer and keyboard. Its timers run in real time."""

import time

PATIENCE = 20
# Where a finger could press it now: shown, ready, and with nothing on top.
_AIM = """
  const control = [...document.querySelectorAll(arguments[0])].find((each) => each.checkVisibility());
  if (!control || control.closest('[data-resting], [aria-disabled="true"], :disabled')) return null;
  for (const block of [null, "center"]) {
    if (block) control.scrollIntoView({ block, behavior: "instant" });
    const box = control.getBoundingClientRect();
    const point = [box.left + box.width / 2, box.top + box.height / 2].map(Math.round);
    if (control.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
"""
_TEXTS = """
  const shown = [...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility());
  return shown.map((each) => each.value || each.textContent.trim());
"""
# A native list of options is outside the page, where no driver's pointer reaches.
_CHOOSE = """
  const list = document.querySelector(`select[name="${arguments[0]}"]`);
  list.value = arguments[1];
  for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
  return list.value;
"""


class Page:
    def __init__(self, engine, origin):
        self.engine, self.origin = engine, origin
        self.run = engine.run

    def open(self, path):
        self.engine.open(self.origin + path)
        # WebKit's driver returns before the page's modules have run.
        self.until(lambda: self.run("return document.readyState") == "complete", f"{path} to load")

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            if time.monotonic() > deadline:
                shown = self.run("return [document.body.innerText, sessionStorage.faults]")
                raise AssertionError(f"waited in vain for {what}, on this page: {shown}")
            time.sleep(0.04)
        return result

    def count(self, selector):
        """How many are in the DOM, shown or not."""
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def texts(self, selector):
        """Of those that are shown."""
        # Firefox answers null if the page is replaced while it looks.
        return self.run(_TEXTS, selector) or []

    def sees(self, selector, words=""):
        """Waits until it is shown with these words in it."""
        self.until(lambda: any(words in text for text in self.texts(selector)), f"{selector} {words}")

    def tap(self, *selectors):
        for selector in selectors:
            self.engine.click(*self._aim(selector))

    def _aim(self, selector):
        seen = [None]

        def still():
            seen.append(self.run(_AIM, selector))
            return seen[-1] == seen[-2] and seen[-1]

        return self.until(still, f"{selector} to be ready")

    def fill(self, selector, text):
        self.tap(selector)
        self.run("document.activeElement.select()")
        self.engine.type(text)
        self.sees(selector, text)

    def choose(self, **values):
        for name, value in values.items():
            assert self.run(_CHOOSE, name.replace("_", "-"), str(value)) == str(value)

    def clipboard(self):
        """What pasting gives, since a page on plain HTTP may not read the clipboard."""
        self.run("document.body.appendChild(document.createElement('textarea')).focus()")
        self.engine.paste()
        pasted = self.until(lambda: self.run("return document.activeElement.value"), "the paste")
        self.run("document.activeElement.remove()")
        return pasted
