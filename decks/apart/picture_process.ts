// Makes a card of the picture on its input, and prints it as JSON.
import { cardHere } from "../picture.ts";

const card = await cardHere(await new Response(Deno.stdin.readable).bytes());
console.log(JSON.stringify("refused" in card ? card : { base64: card.toBase64() }));
