// The kinds that a database of format 1 holds, for programs that import them from here. Each is
// declared in `features/`.
export { DAILY_DEALS } from "@/features/daily/records.ts";
export { DAILY_GAMES } from "@/features/daily/daily_games.ts";
export { DAILY_RESULTS } from "@/features/daily/records.ts";
export { DECKS } from "@/features/decks/records.ts";
export { DEVICES } from "@/features/account/sign_in.ts";
export { GAMES } from "@/features/games/records.ts";
export { LINKS } from "@/features/account/sign_in.ts";
export { GAME_RESULTS as PERFORMANCES } from "@/features/games/history.ts";
export { PICTURES } from "@/features/decks/media.ts";
export { PLAYING } from "@/features/games/unfinished.ts";
export { PROFILES } from "@/features/account/profiles.ts";
export { ROOM_CODES } from "@/features/rooms/records.ts";
export { DECK_INDEX as SHELVES } from "@/features/decks/deck_index.ts";
