import { Hono } from "hono";
import { seeOther } from "@/routes/answers.ts";
import type { Env } from "@/routes/env.ts";
import { HelpPage } from "@/views/site/help.tsx";
import { LibraryPage } from "@/views/site/library.tsx";
import { PrivacyPage } from "@/views/site/privacy.tsx";

/** What is the same for every player: the library, the help, what is kept, the icon and the health check. */
export const site: Hono<Env> = new Hono<Env>();

site.get("/library", (c) => c.html(<LibraryPage viewer={c.get("viewer")} />));

site.get("/help", (c) => c.html(<HelpPage viewer={c.get("viewer")} />));

site.get("/privacy", (c) => {
  return c.html(<PrivacyPage viewer={c.get("viewer")} contact={c.get("deps").site.contact} />);
});

site.get("/favicon.ico", (c) => seeOther(c, c.get("viewer").assets.appIcon));

site.get("/healthz", async (c) => {
  const { store, site: { forgetful } } = c.get("deps");
  const trouble = forgetful
    ? "The store does not outlast this instance"
    : await store.probe().catch((error: Error) => `The store is failing: ${error.message}`);
  return trouble ? c.text(`${trouble}\n`, 503) : c.text("ok\n");
});
