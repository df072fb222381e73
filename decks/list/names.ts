import type { Reading } from "./reading.ts";

/** What a column's name says that it holds. */
export type ColumnRole = "front" | "back" | "content" | "aside";

/** A known column name; translations of one another have the same meaning. */
export interface Name {
  role: ColumnRole;
  meaning: string;
  /** The tag of the language that it names. */
  language?: string;
  /** Whether it is a bare language code, which may as well be a word. */
  code?: boolean;
}

// Commas separate the meanings. Each is given in English, Spanish, German and French, and the
// commonest in more languages.
const WORDS: Record<ColumnRole, string> = {
  front: `front anverso frente vorderseite vorne recto devant, term termino begriff terme,
    word palabra wort mot parola palavra woord słowo kelime слово 单词 單字 単語 단어 語句 用語 词语 詞語 词汇 詞彙 單詞 słówko slovo slovíčko ord sana szó λέξη كلمة الكلمة מילה kata คำศัพท์ headword lemma,
    question pregunta frage q domanda pergunta vraag pytanie вопрос, prompt,
    source origen quelle, original,
    vocabulary vocab vocabulario vokabel vokabeln wortschatz vocabulaire, fremdsprache`,
  back: `back reverso dorso ruckseite hinten verso dos, definition definicion erklarung,
    answer respuesta antwort reponse risposta resposta antwoord odpowiedz ответ,
    translation traduccion ubersetzung traduction traduzione traducao vertaling tłumaczenie ceviri
    перевод переклад 翻译 翻譯 訳 和訳 번역 překlad översättning käännös μετάφραση ترجمة الترجمة תרגום terjemahan คำแปล,
    meaning significado bedeutung sens signification significato betekenis znaczenie anlam
    значение 释义 意思 意味 뜻 의미 含义 解释 解釋 المعنى معنى arti ความหมาย gloss, target destino ziel cible,
    solution solucion losung correct, result resultado ergebnis resultat, muttersprache`,
  content: `country pais land pays, capital hauptstadt capitale, state estado bundesland etat,
    name nombre nom, phrase frase expression expresion ausdruck, symbol simbolo symbole,
    element elemento, description descripcion beschreibung, singular singulier, kanji, hanzi,
    character char caracter zeichen caractere,
    infinitive infinitivo infinitiv infinitif, side lado seite face, column columna spalte colonne,
    synonym sinonimo synonyme, opposite antonym contrario gegenteil contraire, text texto texte`,
  aside: `id guid uuid, no nr n num number numero nummer index indice rank, tag etiqueta etiquette,
    lesson leccion lektion lecon, unit unidad einheit unite, chapter capitulo kapitel chapitre,
    course curso kurs cours, level nivel niveau stufe, category categoria kategorie categorie,
    kind type tipo typ art cesidi, pos wortart 词性 詞性 品詞 품사, topic tema thema theme, deck, date fecha datum,
    note nota notiz remark bemerkung remarque comment comentario kommentar commentaire,
    example ejemplo beispiel beispielsatz exemple esempio exemplo przykład пример 例句 例文 예문, hint, difficulty, gender genero genus geschlecht genre,
    article articulo artikel, plural pluriel, audio sound, image imagen bild picture, page pagina,
    pronunciation pronunciacion aussprache prononciation ipa pinyin romaji reading
    transcription transcripcion lautschrift phonetic romanization furigana zhuyin транскрипция 音标 音標 拼音 読み 발음`,
};

const LANGUAGES = `ar bg ca cs cy da de el en eo es et eu fa fi fr ga gl grc he hi hr hu id is it ja
  ko ku la lt lv nl no pl pt ro ru sk sl sq sr sv sw ta th tl tr uk ur vi zh`.split(/\s+/);
// Country codes that people write for a language.
const MISTAKEN = { jp: "ja", cn: "zh", kr: "ko", cz: "cs", gr: "el", ua: "uk", eng: "en" };

const NAMES = new Map<string, Name>([...languageNames(), ...wordNames()]);

/** The name in a cell such as "Term", "English (UK)" or "word_2", if it is a known one. */
export function nameIn(cell: string): Name | undefined {
  if (cell.length > 60) return;
  if (/(?:^|\s)[#№]\s*$|^\s*part of speech\s*$/i.test(cell)) return NAMES.get("id");
  const spaced = cell.replace(/\(.*\)/, "").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const words = folded(spaced).match(/[\p{L}\p{M}]+/gu) ?? [];
  const kept = words.filter((word, index) => index === 0 || !/^(a|b|in|auf)$/.test(word));
  const names = NAMES.has(words.join(" ")) ? [NAMES.get(words.join(" "))] : kept.map(wordName);
  if (names.length === 0 || !names.every((name) => name !== undefined)) return;
  const { role } = names.find((name) => name.role === "aside") ?? names[0];
  // "Side 1" and "Side 2" name two columns, and are not a word and its translation.
  const ordinal = cell.match(/\d|\b[AB]\s*$/)?.[0] ?? "";
  return {
    role,
    meaning: names.map((name) => name.meaning).join() + ordinal,
    language: names.find((name) => name.language)?.language,
    code: names.every((name) => name.code),
  };
}

/** The languages that the names of a pair's two columns tell, if either tells one. */
export function languagesIn(front = "", back = ""): { languages?: Reading["languages"] } {
  const tags = Object.entries({ front: nameIn(front)?.language, back: nameIn(back)?.language })
    .filter(([, tag]) => tag);
  return tags.length > 0 ? { languages: Object.fromEntries(tags) } : {};
}

// A name may be plural or feminine, or have Turkish's ending for "its".
function wordName(word: string): Name | undefined {
  return NAMES.get(word) ?? NAMES.get(word.replace(/(?<=.{3})(?:e?s|e|si)$/, "")) ??
    NAMES.get(word.replace(/(?<=.{3})s$/, ""));
}

function folded(text: string): string {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

function wordNames(): [string, Name][] {
  return (Object.keys(WORDS) as ColumnRole[]).flatMap((role) =>
    WORDS[role].split(",").flatMap((meaning) =>
      meaning.trim().split(/\s+/).map((word): [string, Name] => [folded(word), { role, meaning }])
    )
  );
}

function languageNames(): [string, Name][] {
  const named = (language: string): Name => ({ role: "content", meaning: language, language });
  const codes = [...LANGUAGES.map((code) => [code, code]), ...Object.entries(MISTAKEN)]
    .map(([code, tag]): [string, Name] => [code, { ...named(tag), code: true }]);
  const names = LANGUAGES.flatMap((locale) => {
    const namer = new Intl.DisplayNames(locale, { type: "language" });
    return LANGUAGES.map((tag): [string, Name] => [folded(namer.of(tag) ?? tag), named(tag)]);
  });
  const short = Object.entries({ 英文: "en", 汉语: "zh", 漢語: "zh", 日文: "ja", 英語: "en" })
    .map(([name, tag]): [string, Name] => [name, named(tag)]);
  return [...names, ...short, ...codes];
}
