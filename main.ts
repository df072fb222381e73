// The server reads htmx as a file, and `deno install` keeps only the packages that are imported.
import type {} from "htmx.org";
import { serve } from "./host/serve.ts";
import { HostError, readCommand } from "./host/settings.ts";

try {
  const command = readCommand(Deno.args, Deno.env.toObject(), Deno.build.os);
  if (typeof command === "string") console.log(command);
  else await serve(command);
} catch (error) {
  if (!(error instanceof HostError)) throw error;
  console.error(`flipside: ${error.message}`);
  Deno.exit(1);
}
