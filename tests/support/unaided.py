"""A player inside the page, for a table on the device, which runs in real time and which no test can read."""

SHORT_GAME = "?rules=classic&hand-size=3&play-limit=6"
PLAY_TO_THE_END = """
  const find = (selector) => [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
  const ready = (id) => find(`#${id}[aria-disabled="false"]`);
  const card = () => find("#me.acting ~ #hand:not(.pending)") && find("#hand button");
  const playing = setInterval(() => {
    if (find("#screen-results")) return clearInterval(playing);
    const next = find("#confirm-yes") ?? find("#moment") ?? find("#skip") ?? ready("play") ?? ready("let-go");
    (next ?? card() ?? ready("call"))?.click();
  }, 100);
"""
