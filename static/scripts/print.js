// Prints the page at the press of its button.
import { within } from "./page.js";

addEventListener("click", (press) => within(press, "[data-print]") && print());
