// Run in a table's page by layout.py.
/* global document, felt, getComputedStyle, innerWidth, Node */
() => {
  const faults = [],
    name = (each) => each.id || `${each.className.baseVal ?? each.className} ${each.textContent}`;
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && each.getBoundingClientRect().width,
    );
  const boxes = (each) => (each.matches("#who") ? [...each.getClientRects()] : [each.getBoundingClientRect()]);
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const overlap = (one, other) => boxes(one).some((a) => boxes(other).some((b) => cross(a, b)));
  const inside = (each, frame) => {
    const [a, b] = [each, frame].map((one) => one.getBoundingClientRect());
    return a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  };
  const controls = all(".bar button, .room button, .room a").filter(
    (each) => !each.closest(".sticky, .result-actions"),
  );
  const revealing = all("#moment").length > 0;
  const onFelt = all(
    revealing
      ? "#moment > p, .flip, .duel > .animal, .result > p, .discarded > *"
      : ".seat > *, .heap, #claim > *, #at-stake, #timer, #who, #what, #aside, #claims",
  );
  const things = [
    ...controls,
    ...onFelt,
    ...all("#sentence, #discards, #guide-text, #my-seat, #my-next, .places li, .highlights li"),
  ];
  things.forEach((one, at) =>
    things.slice(at + 1).forEach((other) => {
      if (overlap(one, other)) faults.push(`${name(one)} overlaps ${name(other)}`);
    }),
  );
  for (const bubble of all(".bubble")) {
    for (const other of [
      ...controls,
      ...all("#claim > *, #who, #what, #aside, #timer, .seat .name, #felt .count, .open-hand, .bubble"),
    ]) {
      if (other !== bubble && overlap(bubble, other)) faults.push(`a bubble covers ${name(other)}`);
    }
  }
  for (const each of all("#bar .bubble"))
    if (each.scrollHeight > each.clientHeight + 2) faults.push(`${name(each)} is cut`);
  // Hands that lie closer than half a card read as one row.
  const hands = all(".open-hand").map((each) => [...each.children].map((card) => card.getBoundingClientRect()));
  const near = (a, b) =>
    cross({ left: a.left - a.width / 2, right: a.right + a.width / 2, top: a.top, bottom: a.bottom }, b);
  hands.forEach(
    (one, at) =>
      hands.slice(at + 1).some((other) => one.some((a) => other.some((b) => near(a, b)))) &&
      faults.push("two hands run together"),
  );
  for (const each of [...onFelt, ...all("#felt .bubble")])
    if (!inside(each, felt)) faults.push(`${name(each)} is off the felt`);
  for (const each of things) {
    if (!inside(each, document.body)) faults.push(`${name(each)} cannot be reached`);
    const spills = each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 4;
    if (spills && each.matches("button:not(#hand *), a, .name, #my-next, #guide-text"))
      faults.push(`${name(each)} is cut`);
  }
  for (const each of controls) {
    const { width, height } = each.getBoundingClientRect();
    const least = each.matches(".chip, #hand *") ? [24, 32] : [each.matches(".ranks *") ? 32 : 40, 44];
    if (width < least[0] - 0.5 || height < least[1] - 0.5) faults.push(`${name(each)} is ${width} by ${height}`);
  }
  for (const each of all("#bar *, .room section *")) {
    const worded = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const size = parseFloat(getComputedStyle(each).fontSize);
    if (worded && size < 11.9 && !each.closest(".card, .sr-only")) faults.push(`${name(each)} is ${size} px`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  if (/hidden|clip/.test(getComputedStyle(document.body).overflowY)) faults.push("it cannot scroll");
  return faults;
};
