/** What a column's name says that it holds. */
export type Role = "front" | "back" | "content" | "aside";

/** A known column name; translations of one another have the same meaning. */
export interface Name {
  role: Role;
  meaning: string;
}

// Commas part the meanings. Each is in English, Spanish, German and French, the commonest in more.
const WORDS: Record<Role, string> = {
  front: `front anverso frente vorderseite vorne recto devant, term termino begriff terme,
    word palabra wort mot parola palavra woord słowo kelime слово 单词 單字 単語 단어,
    question pregunta frage q domanda pergunta vraag pytanie вопрос, prompt,
    source origen quelle, original,
    vocabulary vocab vocabulario vokabel vokabeln wortschatz vocabulaire, fremdsprache`,
  back: `back reverso dorso ruckseite hinten verso dos, definition definicion erklarung,
    answer respuesta antwort reponse risposta resposta antwoord odpowiedz ответ,
    translation traduccion ubersetzung traduction traduzione traducao vertaling tłumaczenie ceviri
    перевод переклад 翻译 翻譯,
    meaning significado bedeutung sens signification significato betekenis znaczenie anlam
    значение 释义 意思 意味 뜻 의미, target destino ziel cible,
    solution solucion losung, result resultado ergebnis resultat, muttersprache`,
  content: `country pais land pays, capital hauptstadt capitale, state estado bundesland etat,
    name nombre nom, phrase frase expression expresion ausdruck, symbol simbolo symbole,
    element elemento, description descripcion beschreibung, singular singulier, kanji, hanzi,
    character char caracter zeichen caractere,
    infinitive infinitivo infinitiv infinitif, side lado seite face, column columna spalte colonne,
    synonym sinonimo synonyme, opposite antonym contrario gegenteil contraire, text texto texte`,
  aside: `id guid uuid, no nr n num number numero nummer index indice rank, tag etiqueta etiquette,
    lesson leccion lektion lecon, unit unidad einheit unite, chapter capitulo kapitel chapitre,
    course curso kurs cours, level nivel niveau stufe, category categoria kategorie categorie,
    kind type tipo typ art, pos wortart, topic tema thema theme, deck, date fecha datum,
    note nota notiz remark bemerkung remarque comment comentario kommentar commentaire,
    example ejemplo beispiel beispielsatz exemple, gender genero genus geschlecht genre,
    article articulo artikel, plural pluriel, audio, image imagen bild, page pagina,
    pronunciation pronunciacion aussprache prononciation ipa pinyin romaji reading
    transcription transcripcion lautschrift phonetic romanization furigana zhuyin транскрипция`,
};

const LANGUAGES = `ar bg ca cs cy da de el en eo es et eu fa fi fr ga gl grc he hi hr hu id is it ja
  ko ku la lt lv nl no pl pt ro ru sk sl sq sr sv sw ta th tl tr uk ur vi zh`.split(/\s+/);
const OURS = ["en", "es", "de", "fr"];

const NAMES = new Map<string, Name>([...languageNames(), ...wordNames()]);

/** The name in a cell such as "Term", "English (UK)" or "word_2", if it is a known one. */
export function nameIn(cell: string): Name | undefined {
  if (cell.length > 60) return;
  if (/^\s*(#|№|part of speech)\s*$/i.test(cell)) return NAMES.get("id");
  const words = folded(cell.replace(/\(.*\)/, "")).match(/[\p{L}\p{M}]+/gu) ?? [];
  const kept = words.filter((word, index) => index === 0 || !/^(a|b|in|auf)$/.test(word));
  const names = kept.map((word) => NAMES.get(word) ?? NAMES.get(word.replace(/e?s$|e$/, "")));
  if (names.length === 0 || !names.every((name) => name !== undefined)) return;
  const { role } = names.find((name) => name.role === "aside") ?? names[0];
  return { role, meaning: names.map((name) => name.meaning).join() + cell.match(/\d|\b[AB]\s*$/) };
}

function folded(text: string): string {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

function wordNames(): [string, Name][] {
  return (Object.keys(WORDS) as Role[]).flatMap((role) =>
    WORDS[role].split(",").flatMap((meaning) =>
      meaning.trim().split(/\s+/).map((word): [string, Name] => [folded(word), { role, meaning }])
    )
  );
}

function languageNames(): [string, Name][] {
  const namer = (locale: string) => new Intl.DisplayNames(locale, { type: "language" });
  const namers = OURS.map(namer);
  return LANGUAGES.flatMap((code) => {
    const names = [...namers, namer(code)].map((names) => names.of(code) ?? code);
    // Most other codes are common words too.
    if (OURS.includes(code)) names.push(code);
    return names.map((name): [string, Name] => [folded(name), { role: "content", meaning: code }]);
  });
}
