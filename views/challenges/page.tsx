import type { Standing } from "@/features/challenges/standings.ts";
import { GAME_LIMITS, type Options } from "@/game/options.ts";
import { to } from "@/views/addresses.ts";
import { gameName } from "@/views/games/names.ts";
import type { Html } from "@/views/html.ts";
import { Banner } from "@/views/parts/banner.tsx";
import { deckArt } from "@/views/parts/deck_art.ts";
import { ArtFan } from "@/views/parts/fan.tsx";
import { Alert, Input } from "@/views/parts/fields.tsx";
import { Form } from "@/views/parts/form.tsx";
import { Page } from "@/views/parts/page.tsx";
import { Panel } from "@/views/parts/panel.tsx";
import { Share } from "@/views/parts/share.tsx";
import { isolated } from "@/views/parts/text.ts";
import { scanScripts } from "@/views/scripts.ts";
import type { Problem, Viewer } from "@/views/viewer.ts";
import { Standings } from "./standings.tsx";

interface ChallengeProps {
  viewer: Viewer;
  id: string;
  options: Options;
  standings: Standing[];
  /** The name to offer in the form. */
  name?: string;
  problem?: Problem;
}

/** Renders a challenge: the way in or the link to pass on, and everyone's results. */
export function ChallengePage(props: ChallengeProps): Html {
  const { viewer, id, options, standings, problem } = props;
  const { t } = viewer;
  const own = standings.find(({ mine }) => mine);
  const title = titleOf(props, own);
  const lead = `${gameName({ options }, t)} · ${t("game.pairs", { count: options.pairs })}`;
  const picture = <ArtFan names={[null, deckArt(options.deck), null]} />;
  const link = own?.showing && (
    <Panel title={t("challenge.send")} art="balloon" lead={t("challenge.lead")}>
      <Share viewer={viewer} path={to.challenge(id)} />
    </Panel>
  );
  const alone = standings.length === 1;
  return (
    <Page viewer={viewer} title={title} sheet="journey" scripts={["copy", ...scanScripts(viewer)]}>
      <Banner tint="rose" picture={picture} title={title} lead={lead}>
        {!own && <Enter {...props} />}
        {own && !own.showing && (
          <a class="button primary large" href={to.game(own.game!)}>{t("pause.resume")}</a>
        )}
      </Banner>
      {own?.showing && (!own.name || problem) && <Signature {...props} />}
      {alone && link}
      <Standings t={t} options={options} standings={standings} />
      {!alone && link}
    </Page>
  );
}

function titleOf({ viewer: { t }, standings }: ChallengeProps, own?: Standing): string {
  if (own) return t("challenge.title");
  const name = standings.find(({ challenger }) => challenger)?.name;
  return name ? t("challenge.from", { name: isolated(name) }) : t("challenge.fromFriend");
}

function Enter(props: ChallengeProps): Html {
  const { viewer: { t, idempotencyKey }, id } = props;
  return (
    <Form class="stacked-form" action={to.challenge(id)} idempotencyKey={idempotencyKey()}>
      <p>{t("challenge.lead")}</p>
      <Name {...props} />
      <button type="submit" class="button primary large wide">{t("challenge.play")}</button>
    </Form>
  );
}

function Signature(props: ChallengeProps): Html {
  return (
    <Form class="panel" action={to.challengeName(props.id)}>
      <Name {...props} />
      <button type="submit" class="button">{props.viewer.t("site.save")}</button>
    </Form>
  );
}

function Name({ viewer: { t }, name, problem }: ChallengeProps): Html {
  const field = { label: t("fields.name"), hint: t("challenge.nameHint"), most: GAME_LIMITS.name };
  return (
    <>
      <Alert problem={problem} />
      <Input name="name" value={name} problem={problem} {...field} />
    </>
  );
}
