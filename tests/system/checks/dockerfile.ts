// Carries out the Dockerfile's steps with no container engine, in a folder that stands for `/`.
import { cpSync } from "node:fs";
import { matchesGlob, relative } from "node:path";
import { unprivileged } from "@/tests/support/postgres.ts";
import { run } from "@/tests/support/run.ts";
import type { Scratch } from "@/tests/support/scratch.ts";
import { ROOT } from "@/tests/support/server.ts";

/** What a built image would run, and as whom and where. */
export interface Image {
  command: string[];
  healthCheck: string[];
  options: { cwd?: string; uid?: number; gid?: number; env: Record<string, string> };
}

/** Builds the image in a folder. Its user is `nobody` if root runs this, and otherwise the caller. */
export async function buildImage(root: Scratch): Promise<Image> {
  const { uid, gid } = await unprivileged(root);
  const steps = (await Deno.readTextFile(`${ROOT}Dockerfile`))
    .replace(/(?<=[ =])\/(?=\w)/g, `${root.path()}/`)
    .replace(/(chown -R|^USER) deno/gm, `$1 ${uid ?? Deno.uid()}`)
    .matchAll(/^([A-Z]+) (.*)$/gm);
  await Deno.mkdir(root.path("bin"));
  await Deno.copyFile(Deno.execPath(), root.path("bin", "deno"));
  const env = { PATH: `${root.path("bin")}:${Deno.env.get("PATH")}`, HOME: root.path() };
  const image: Image = { command: [], healthCheck: [], options: { env } };
  const { options } = image;
  for (const [, step, rest] of steps) {
    if (step === "ENV") {
      Object.assign(
        env,
        Object.fromEntries(rest.split(" ").map((set) => set.split("="))),
      );
    } else if (step === "WORKDIR") await Deno.mkdir(options.cwd = rest, { recursive: true });
    else if (step === "COPY" && rest === ". .") copyContext(options.cwd!);
    else if (step === "RUN") await run(["sh", "-c", rest], options);
    else if (step === "USER") Object.assign(options, { uid, gid });
    else if (step === "HEALTHCHECK") image.healthCheck = JSON.parse(rest.replace("CMD", ""));
    else if (step === "CMD") image.command = JSON.parse(rest);
    else if (!["FROM", "VOLUME", "EXPOSE"].includes(step)) {
      throw new Error(`${step} ${rest} is not understood.`);
    }
  }
  return image;
}

function copyContext(target: string): void {
  const ignored = Deno.readTextFileSync(`${ROOT}.dockerignore`).trim().split("\n");
  const filter = (path: string) => !ignored.some((glob) => matchesGlob(relative(ROOT, path), glob));
  cpSync(ROOT, target, { recursive: true, filter });
}
