import { to } from "@/views/addresses.ts";

/** Returns the web manifest that lets the game be put on a home screen. */
export function manifest(icon: string, appIcon: string): string {
  return JSON.stringify({
    name: "Flipside",
    start_url: to.home,
    scope: to.home,
    display: "standalone",
    background_color: "#fff9ee",
    theme_color: "#5b3fd9",
    icons: [
      { src: icon, type: "image/svg+xml", sizes: "any" },
      { src: appIcon, type: "image/png", sizes: "512x512", purpose: "any maskable" },
    ],
  });
}
