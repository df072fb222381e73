import { DEVICES, LINKS } from "../store/kinds.ts";
import { LinkPage } from "../views/me/link.tsx";
import { html, seeOther } from "./http/answer.ts";
import { hashOf } from "./http/hash.ts";
import { enrol, newSecret, setPlayerCookie } from "./http/identity.ts";
import { countAgainst } from "./http/rate.ts";
import { Refusal } from "./http/refusal.ts";
import { idOf, type Routes, type Visit } from "./http/visit.ts";

/** The single-use links that carry a player to another device. */
export const deviceRoutes: Routes = {
  "POST /me/links": createLink,
  "GET /me/links/:id": showLink,
  "POST /me/links/:id": useLink,
};

async function createLink(visit: Visit): Promise<Response> {
  countAgainst(visit, "starts");
  const [player, token] = [await enrol(visit), newSecret(visit)];
  await visit.world.store.change((draft) => draft.put(LINKS, [hashOf(token)], player));
  return seeOther(visit, `/me/links/${token}`);
}

// Opening the link uses nothing up, because chat apps fetch links to draw their previews.
async function showLink(visit: Visit): Promise<Response> {
  const token = idOf(visit);
  const owner = unspent(await visit.world.store.read(LINKS, [hashOf(token)]));
  const whose = visit.player === owner ? "own" : visit.player ? "replaces" : "new";
  return html(visit, <LinkPage viewer={visit.viewer} token={token} whose={whose} />);
}

async function useLink(visit: Visit): Promise<Response> {
  const [link, secret] = [hashOf(idOf(visit)), newSecret(visit)];
  const player = await visit.world.store.change(async (draft) => {
    const owner = unspent(await draft.read(LINKS, [link]));
    draft.remove(LINKS, [link]);
    draft.put(DEVICES, [owner, hashOf(secret)], true);
    return owner;
  });
  setPlayerCookie(visit, `${secret}.${player}`);
  return seeOther(visit, "/me");
}

function unspent(owner: string | undefined): string {
  if (owner) return owner;
  throw new Refusal(404, (t) => t("problems.linkSpent"));
}
