/** The avatars. */

/** @type {Record<string, string>} */
export const ANIMALS = {
  fox: "🦊", owl: "🦉", cat: "🐱", dog: "🐶", panda: "🐼", frog: "🐸", lion: "🦁", rabbit: "🐰",
  penguin: "🐧", octopus: "🐙", unicorn: "🦄", turtle: "🐢", monkey: "🐵", koala: "🐨", tiger: "🐯", whale: "🐳",
};

/** @param {string[]} taken */
export function freeAnimal(taken) {
  const free = Object.keys(ANIMALS).filter((animal) => !taken.includes(animal));
  return free[Math.floor(Math.random() * free.length)] ?? "fox";
}
