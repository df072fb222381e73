import { deepEqual, ok } from "node:assert/strict";
import { browserTest } from "@/tests/support/browser.ts";

browserTest(
  "from the home page to a Classic board, at most 80 KB come, 24 KB of it script",
  async (open, site) => {
    const tab = await open();
    const network = await tab.page.context().newCDPSession(tab.page);
    const [addresses, bytes] = [new Map(), { all: 0, script: 0 }];
    network.on("Network.requestWillBeSent", ({ requestId, request, redirectResponse }) => {
      addresses.set(requestId, request.url);
      bytes.all += redirectResponse?.encodedDataLength ?? 0;
    });
    network.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      bytes.all += encodedDataLength;
      if (addresses.get(requestId).endsWith(".js")) bytes.script += encodedDataLength;
    });
    await network.send("Network.enable");
    await tab.page.goto("/", { waitUntil: "networkidle" });
    await tab.press("Play Classic");
    await tab.phase("first");
    await tab.page.waitForLoadState("networkidle");
    console.log(`Sent with headers: ${bytes.all} bytes, of which script ${bytes.script}.`);
    ok(bytes.script > 10_000 && bytes.script <= 24_000 && bytes.all <= 80_000);
    deepEqual(
      [...addresses.values()].filter((url) =>
        !url.startsWith(site.origin) && !url.startsWith("data:")
      ),
      [],
    );
  },
  { seed: 1 },
);
