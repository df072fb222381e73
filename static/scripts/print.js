// Prints the page at the press of its button.
import { closestTo } from "./page.js";

addEventListener("click", (press) => closestTo(press, "[data-print]") && print());
