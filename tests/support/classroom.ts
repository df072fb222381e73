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
    "assignments rounds progress games class-codes teaching enrolments playing pictures keys key-holders performances classes class-index cards";
  const listed = await Promise.all(
    kinds.split(" ").map((kind) => backend.list([kind], { limit: 1000 })),
  );
  return listed.flat().map(({ key, text }) => `${key.join("/")} ${text}`).join("\n");
}

/** Makes a class, and returns its path, its id, and each member's path and card by name. */
export async function makeClass(teacher, members, title = "7b") {
  const path = await teacher.create("/classes", { title, members });
  return { path, id: path.split("/")[2], members: await cardsOf(teacher, path) };
}

/** Returns the path and the card of each member of a class, by name. */
export async function cardsOf(teacher, path) {
  const cards = (await teacher.get(`${path}/cards`)).all("[data-member]").map((card) => [
    card.querySelector("h2").text,
    {
      path: `${path}/members/${card.attrs["data-member"]}`,
      code: card.querySelector("[data-code]").text,
    },
  ]);
  return Object.fromEntries(cards);
}

/** Signs a member in at a device by their card, and returns the device. */
export async function signIn(device, { code }) {
  await device.create("/join", { code });
  return device;
}

/** Plays a whole try, in whose first round so many pairs are missed, two by each miss. */
export async function doTry(device, assignment, missed = 0, start = "pupils") {
  const board = await device.deal({}, `${assignment}/${start}`);
  for (let pair = 0; pair < missed; pair += 2) await board.miss(pair);
  return playOn(board, assignment);
}
