/** A language, or several that share their letters, as a code page writes it. */
export interface Alphabet {
  /** How unlikely it is, in nats, before any text is seen. */
  rarity: number;
  /** What each of its letters beyond ASCII costs, in nats. */
  costs: Map<string, number>;
}

/** An encoding that a list may be in. */
export interface CodePage {
  label: string;
  rarity: number;
  alphabets: Alphabet[];
  /** What chardet calls it, besides its label. */
  alias?: string;
}

// Letters come commonest first, and are taken to follow Zipf's law.
function alphabet(letters: string, rarity = 0): Alphabet {
  const flat = letters.length > 20 ? 4 : 2;
  const total = [...letters].reduce((sum, _, rank) => sum + 1 / (rank + flat), 0);
  const cost = (rank: number): number => Math.log((rank + flat) * total);
  return { rarity, costs: new Map([...letters].map((letter, rank) => [letter, cost(rank)])) };
}

// Each East Asian standard puts its everyday characters in a block of their own.
function block(label: string, first: number, last: number, cost: number): [string, number][] {
  const decoder = new TextDecoder(label);
  const lowest = label === "big5" ? 0x40 : 0xa1;
  const codes = Array.from({ length: last - first + 1 }, (_, at) => first + at)
    .filter((code) => (code & 0xff) >= lowest && (code & 0xff) < 0xff);
  const text = decoder.decode(Uint8Array.from(codes.flatMap((code) => [code >> 8, code & 0xff])));
  return (text.match(/[^\0-\x7f\ufffd]/gu) ?? []).map((character) => [character, cost]);
}

function eastAsian(...blocks: [string, number][][]): Alphabet[] {
  return [{ rarity: 0, costs: new Map(blocks.flat()) }];
}

const GERMAN = alphabet("üäöß");
const FRENCH = alphabet("éèàêçôîâûùœëï");
const WESTERN = [
  GERMAN,
  FRENCH,
  alphabet("óíáéñúü"),
  alphabet("ãçáéíóêõúâôà", 1),
  alphabet("àèùòéì", 1),
  alphabet("äöåé", 1),
  alphabet("øåæé", 1),
  alphabet("ëéïçè", 2),
  alphabet("óàéíèçòúïü", 2),
  alphabet("äõüöšž", 3),
  alphabet("ðáíóþæöúéý", 4),
];
const CENTRAL = [
  alphabet("łęąóżśćńź"),
  alphabet("íáěéýčřžšůúťňďó", 1),
  alphabet("áíýčéžšúťľóňôďäĺŕ", 2),
  alphabet("áéóöőíüúű", 1),
  alphabet("čšžćđ", 2),
  alphabet("ăţşîâ", 2),
  { ...GERMAN, rarity: 1 },
];
const TURKISH = [alphabet("ıüşçğöİâî"), { ...GERMAN, rarity: 1 }, { ...FRENCH, rarity: 1 }];
const BALTIC = [alphabet("ėšųžįąūčę"), alphabet("āēīšūņļžķģč"), alphabet("äõüöšž")];
const CYRILLIC = [
  alphabet("оаеинтрслвкпмдуяыьзбгйчжхшюцщфэёъ"),
  alphabet("аоніиртвеклсдпумязьбгчйцхжшюєїфщґ", 1),
  alphabet("аеионтрсвклдпмузјгбчцшжхфњљћђџѓќ", 2),
  alphabet("аеиотнрсвклдпмзяъгубчцжйщфшхюь", 2),
  alphabet("анырекілстовдмпуязцбьгўчэйшхжюфё", 3),
];
const GREEK = [alphabet("αοτιενρσηκπμλςυίάόέγδήωχύθφώβξζψϊΐϋ")];
const HEBREW = [
  alphabet("יוהלתמראבנשעקדחפכסםטגצןזףךץ\u05b8\u05b7\u05bc\u05b4\u05b0\u05b6\u05b5\u05b9"),
];
const ARABIC = [
  alphabet("اليمورنتبةدعسفكقحهجأصطشخإزضىذثغئءظآؤ\u064e\u0650\u064f\u0651\u0652\u064b"),
  alphabet("ايردنهموتبسلشکكزفگخپقعجآحصچطغضظذثژئ\u200c", 1),
];
const THAI = [alphabet("านรอกเม่งัยล้วดทสีติะบปคหแพขจืไใชูุ์็โำผถศซึษธณฟภญฐฉฝฮฤฎฏ๊๋ๆ")];
const JAPANESE = eastAsian(
  block("euc-jp", 0xa4a1, 0xa5f6, 4.8),
  block("euc-jp", 0xb0a1, 0xcfd3, 7.6),
  [["ー", 3], ["々", 7]],
);

/** The usual code pages of Europe, the Middle East and Asia. */
export const CODE_PAGES: CodePage[] = [
  { label: "windows-1252", alias: "iso-8859-1", rarity: 0, alphabets: WESTERN },
  { label: "windows-1250", alias: "iso-8859-2", rarity: 1, alphabets: CENTRAL },
  { label: "iso-8859-2", alias: "windows-1250", rarity: 3, alphabets: CENTRAL },
  { label: "windows-1254", alias: "iso-8859-9", rarity: 2, alphabets: TURKISH },
  { label: "windows-1257", rarity: 4, alphabets: BALTIC },
  { label: "macintosh", rarity: 3, alphabets: WESTERN },
  { label: "iso-8859-15", rarity: 5, alphabets: WESTERN },
  { label: "ibm850", rarity: 5, alphabets: WESTERN },
  { label: "ibm852", rarity: 5, alphabets: CENTRAL },
  { label: "windows-1251", rarity: 1, alphabets: CYRILLIC },
  { label: "koi8-u", alias: "koi8-r", rarity: 4, alphabets: CYRILLIC },
  { label: "ibm866", rarity: 4, alphabets: CYRILLIC },
  { label: "x-mac-cyrillic", rarity: 6, alphabets: CYRILLIC },
  { label: "iso-8859-5", rarity: 6, alphabets: CYRILLIC },
  { label: "windows-1253", alias: "iso-8859-7", rarity: 2, alphabets: GREEK },
  { label: "iso-8859-7", rarity: 4, alphabets: GREEK },
  { label: "windows-1255", alias: "iso-8859-8", rarity: 2, alphabets: HEBREW },
  { label: "windows-1256", rarity: 2, alphabets: ARABIC },
  { label: "iso-8859-6", rarity: 6, alphabets: ARABIC },
  { label: "windows-874", rarity: 3, alphabets: THAI },
  { label: "shift_jis", rarity: 1, alphabets: JAPANESE },
  { label: "euc-jp", rarity: 4, alphabets: JAPANESE },
  { label: "gb18030", rarity: 1, alphabets: eastAsian(block("gbk", 0xb0a1, 0xd7f9, 7.3)) },
  { label: "big5", rarity: 2, alphabets: eastAsian(block("big5", 0xa440, 0xc67e, 7.6)) },
  { label: "euc-kr", rarity: 2, alphabets: eastAsian(block("euc-kr", 0xb0a1, 0xc8fe, 6.3)) },
];
