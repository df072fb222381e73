import { Answer } from "./visitor.ts";

/** Opens a room for the host and seats guests in it, and returns each person's side of it. */
export async function seated(site, fields, ...guests) {
  const host = await site.visitor().deal({ mode: "custom", online: "on", names: "Ann", ...fields });
  const sides = [host];
  for (const name of guests) {
    sides.push(await site.visitor().at(host.path));
    await sides.at(-1).act("seats", { name });
  }
  return sides;
}

/** Opens a game's event stream, to be read one event at a time. */
export async function follow(game, query = "") {
  const response = await game.visitor.open(`${game.path}/events${query}`);
  const reader = response.body.getReader();
  return {
    async next() {
      const { value, done } = await reader.read();
      if (done) return;
      const raw = new TextDecoder().decode(value);
      return Object.assign(new Answer(response, raw.replace(/^data: /gm, "")), { raw });
    },
    [Symbol.asyncDispose]: () => reader.cancel(),
  };
}
