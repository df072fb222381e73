import { declareShareOf } from "../support/lanes.ts";

await declareShareOf(import.meta);
