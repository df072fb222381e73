/** The animals that a player can be. */
export const ANIMALS = [
  "rabbit",
  "frog",
  "bear",
  "fox",
  "panda",
  "lion",
  "penguin",
  "owl",
  "cat",
  "monkey",
  "pig",
  "tiger",
] as const;

/** A player's animal. */
export type Animal = typeof ANIMALS[number];

/** Gives everyone the animal that they chose if they were the first to, or else a spare one. */
export function animalsFor(chosen: readonly (Animal | undefined)[]): Animal[] {
  const spare = ANIMALS.filter((animal) => !chosen.includes(animal));
  return chosen.map((animal, at) =>
    animal && chosen.indexOf(animal) === at ? animal : spare.shift()!
  );
}
