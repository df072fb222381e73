// The kinds that a database of format 1 holds. Those added since are only in `records/`.
export { DAILY_DEALS } from "./records/daily_deals.ts";
export { DAILY_GAMES } from "./records/daily_games.ts";
export { DAILY_RESULTS } from "./records/daily_results.ts";
export { DECKS } from "./records/decks.ts";
export { DEVICES } from "./records/devices.ts";
export { GAMES } from "./records/games.ts";
export { LINKS } from "./records/links.ts";
export { PERFORMANCES } from "./records/performances.ts";
export { PICTURES } from "./records/media.ts";
export { PLAYING } from "./records/playing.ts";
export { PROFILES } from "./records/profiles.ts";
export { ROOM_CODES } from "./records/room_codes.ts";
export { SHELVES } from "./records/shelves.ts";
