import type { Html } from "../html.ts";
import { seatNames } from "./names.ts";
import type { GameProps } from "./props.ts";

/** Tallies the games that each seat has won, from the first rematch on. */
export function Wins({ sight, viewer: { t } }: GameProps): Html | null {
  const { seats, options, result } = sight;
  const all = seats.reduce((sum, { wins }) => sum + wins, 0);
  if (!options.scoring || all <= (result?.ending === "won" ? 1 : 0)) return null;
  const tally = seatNames(sight, t).map((name, seat) => (
    <li data-wins={seats[seat].wins}>
      {name} <b>{seats[seat].wins}</b>
    </li>
  ));
  return (
    <div id="wins" class="wins">
      {t("result.winsSoFar")}
      <ul>{tally}</ul>
    </div>
  );
}
