/** The avatars. The rivals have the first twelve, so the rest come first for people. */
export const ANIMALS = [
  "fox", "owl", "cat", "dog", "panda", "frog", "lion", "rabbit", "penguin", "turtle", "monkey", "koala",
  "octopus", "unicorn", "tiger", "whale",
];
const RIVALS = 12;

/** @param {string[]} taken */
export function freeAnimal(taken) {
  const free = [ANIMALS.slice(RIVALS), ANIMALS].map((some) => some.filter((animal) => !taken.includes(animal))).find((some) => some.length) ?? ANIMALS;
  return free[Math.floor(Math.random() * free.length)];
}
