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

/**
 * Gives each seat the animal that it chose, or a free one if it chose none or an earlier seat has
 * it.
 */
export function animalsFor(chosen: readonly (Animal | undefined)[]): Animal[] {
  const spare = ANIMALS.filter((animal) => !chosen.includes(animal));
  return chosen.map((animal, at) =>
    animal && chosen.indexOf(animal) === at ? animal : spare.shift()!
  );
}
