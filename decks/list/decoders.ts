/** Turns bytes into text, as a `TextDecoder` does. */
export interface Decoder {
  encoding: string;
  decode(bytes: Uint8Array): string;
}

// Excel's "CSV (MS-DOS)" is in one of these, and the platform knows neither.
const UPPER_HALVES = new Map([
  [
    "ibm850",
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
    "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0",
  ],
  [
    "ibm852",
    "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐" +
    "└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\xad˝˛ˇ˘§÷¸°¨˙űŘř■\xa0",
  ],
]);

/** The decoder for a WHATWG label, "ibm850" or "ibm852"; it throws for any other. */
export function decoderFor(label: string): Decoder {
  const upper = UPPER_HALVES.get(label);
  if (!upper) return new TextDecoder(label);
  const character = (byte: number): string =>
    byte < 128 ? String.fromCharCode(byte) : upper[byte - 128];
  return { encoding: label, decode: (bytes) => Array.from(bytes, character).join("") };
}

/** Whether a label names an encoding that can be decoded. */
export function isEncoding(label: string): boolean {
  try {
    return decoderFor(label).encoding !== "";
  } catch {
    return false;
  }
}
