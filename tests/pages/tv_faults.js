// Run in a TV's page by layout.py: what somebody on the sofa could not read.
/* global document, getComputedStyle, innerWidth, innerHeight, NodeFilter */
() => {
  const faults = [],
    page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");
  const revealing = document.getElementById("moment")?.checkVisibility();
  const least = Math.min(innerHeight / 45, innerWidth / 68) * 0.75;
  const lines = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, owner] = [texts.currentNode, texts.currentNode.parentElement];
    if (!text.data.trim() || !owner.checkVisibility({ visibilityProperty: true })) continue;
    if (owner.closest(".sr-only, .card, #claims, .notices, .verdict")) continue;
    const shortened = getComputedStyle(owner).textOverflow === "ellipsis";
    if (shortened && owner.closest("#tv-score")) continue;
    if (revealing && !owner.closest("#moment, #votes")) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const [box, size] = [range.getBoundingClientRect(), parseFloat(getComputedStyle(owner).fontSize)];
    const frame = owner.closest(".panel, #moment, #votes, body").getBoundingClientRect();
    // The history's older lines are wholly out of sight.
    if (owner.closest("#story") && box.left >= frame.right) continue;
    if (size < least) faults.push(`${text.data} is ${size} px`);
    if (shortened && owner.closest(".small-seat, .podium, .standings")) continue;
    const spill = Math.max(
      frame.left - box.left,
      box.right - frame.right,
      frame.top - box.top,
      box.bottom - frame.bottom,
    );
    if (spill > size / 4) faults.push(`${text.data} is cut`);
    for (const line of range.getClientRects()) lines.push({ line, text, size });
  }
  for (const [at, { line: a, text, size }] of lines.entries())
    for (const { line: b, text: other } of lines.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (text !== other && Math.min(across, down) > size / 2) faults.push(`${text.data} overlaps ${other.data}`);
    }
  return faults;
};
