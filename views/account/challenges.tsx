import type { Challenge } from "@/features/challenges/challenge.ts";
import type { Translator } from "@/locales/locales.ts";
import { to } from "@/views/addresses.ts";
import { gameName } from "@/views/games/names.ts";
import type { Html } from "@/views/html.ts";
import { Panel } from "@/views/parts/panel.tsx";

/** Lists the challenges that a player has made or taken, if there are any. */
export function Challenges({ t, entered }: { t: Translator; entered: Challenge[] }): Html | null {
  if (entered.length === 0) return null;
  const items = entered.map(({ id, options }) => (
    <li>
      <a href={to.challenge(id)}>{gameName({ options }, t)}</a>
      <small>{t("game.pairs", { count: options.pairs })}</small>
    </li>
  ));
  return (
    <Panel title={t("challenge.mine")} art="balloon">
      <ul class="pairs">{items}</ul>
    </Panel>
  );
}
