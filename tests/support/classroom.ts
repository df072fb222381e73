/** Makes a list of so many pairs, as "word0 = Wort0". */
export function germanList(count) {
  return Array.from({ length: count }, (_, n) => `word${n} = Wort${n}`).join("\n");
}

/** Sets an assignment of a new deck, and returns its path. */
export async function setWords(teacher, text, fields = {}) {
  const deck = (await teacher.create("/decks", { title: "Week 3", text })).split("/")[2];
  return teacher.create("/assignments", { deck, ...fields });
}

/** Joins an assignment, and returns the pupil's board. */
export function joinAs(visitor, assignment, name) {
  return visitor.deal({ name }, `${assignment}/pupils`);
}

/** Finds every pair of a board and of the rounds after it, and returns those games. */
export async function playOn(board, assignment) {
  await board.clear();
  const next = await board.visitor.create(`${assignment}/rounds`);
  return [
    board,
    ...next === assignment ? [] : await playOn(await board.visitor.at(next), assignment),
  ];
}

/** Returns an assignment's results, as its maker downloads them. */
export async function resultsOf(teacher, assignment) {
  return JSON.parse((await teacher.get(`${assignment}/results.json`)).text);
}

/** Returns every text that a site has stored. */
export async function allStored({ backend }) {
  const kinds =
    "assignments rounds progress games class-codes teaching enrolments playing pictures keys key-holders performances";
  const listed = await Promise.all(
    kinds.split(" ").map((kind) => backend.list([kind], { limit: 1000 })),
  );
  return listed.flat().map(({ key, text }) => `${key.join("/")} ${text}`).join("\n");
}
