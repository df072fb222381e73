import { needsWords, takesWords } from "@/decks/art.ts";
import { WORD_LANGUAGES } from "@/decks/art/words.ts";
import type { Html } from "@/views/html.ts";
import { Fold } from "@/views/parts/fold.tsx";
import { languageChoices } from "@/views/parts/languages.ts";
import { ChangeButton, Group } from "./controls.tsx";
import type { SetupProps } from "./props.ts";

/** Renders the languages in which the deck's pictures can be paired with their names, if any. */
export function Words({ form }: { form: SetupProps }): Html | null {
  const { viewer: { t }, setup: { options: { deck, words } }, refused } = form;
  if (!takesWords(deck) && refused?.problem.field !== "words") return null;
  const languages = takesWords(deck) ? WORD_LANGUAGES : [];
  const others = languageChoices(languages, t).map(([tag]) => tag).filter((tag) =>
    tag !== t.language
  );
  return (
    <Group form={form} title={t("fields.words")} hint={t("setup.hints.words")} fields={["words"]}>
      <div class="picks">
        <div>
          {!needsWords(deck) && <Language form={form} tag="" />}
          {languages.includes(t.language) && <Language form={form} tag={t.language} />}
        </div>
      </div>
      {others.length > 0 && <MoreLanguages form={form} tags={others} />}
      {words && <FrontLanguages form={form} />}
    </Group>
  );
}

function MoreLanguages({ form, tags }: { form: SetupProps; tags: string[] }): Html {
  return (
    <Fold
      title={form.viewer.t("setup.moreLanguages")}
      id="languages"
      open={tags.includes(form.setup.options.words)}
    >
      <div class="picks">
        <div>{tags.map((tag) => <Language form={form} tag={tag} />)}</div>
      </div>
    </Fold>
  );
}

function FrontLanguages({ form }: { form: SetupProps }): Html {
  const { viewer: { t }, setup: { options: { "front-words": chosen } } } = form;
  const choices = [["", t("decks.picturesOnFronts")], ...languageChoices(WORD_LANGUAGES, t)];
  return (
    <Fold title={t("fields.front-words")} id="front-languages" open={chosen !== ""}>
      <div class="picks">
        <div>
          {choices.map(([tag, name]) => (
            <ChangeButton
              form={form}
              class="button pick"
              about="front-words"
              value={tag || "none"}
              pressed={tag === chosen}
            >
              {name}
            </ChangeButton>
          ))}
        </div>
      </div>
    </Fold>
  );
}

function Language({ form, tag }: { form: SetupProps; tag: string }): Html {
  const { viewer: { t }, setup: { options: { deck, words } }, refused } = form;
  const chosen = words || (needsWords(deck) ? t.language : "");
  return (
    <ChangeButton
      form={form}
      class="button pick"
      about="words"
      value={tag || "none"}
      pressed={tag === chosen && refused?.problem.field !== "words"}
    >
      {tag ? t.languageName(tag) : t("setup.none")}
    </ChangeButton>
  );
}
