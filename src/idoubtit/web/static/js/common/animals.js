import { say } from "./words.js";

/** The avatars. The rivals have the first twelve, so the rest come first for people. */
export const ANIMALS = [
  "fox",
  "owl",
  "cat",
  "dog",
  "panda",
  "frog",
  "lion",
  "rabbit",
  "penguin",
  "turtle",
  "monkey",
  "koala",
  "octopus",
  "unicorn",
  "tiger",
  "whale",
];
const RIVALS = 12;

/** @param {string[]} taken */
export function freeAnimal(taken) {
  const free =
    [ANIMALS.slice(RIVALS), ANIMALS]
      .map((some) => some.filter((animal) => !taken.includes(animal)))
      .find((some) => some.length) ?? ANIMALS;
  return free[Math.floor(Math.random() * free.length)];
}

/** The animal that a nameless player goes by, in English or in the reader's language. @param {string} name */
export const animalNamed = (name) =>
  ANIMALS.find((animal) => [animal, say(`animal_${animal}`).toLowerCase()].includes(name.toLowerCase()));
