// @ts-types="@types/pg"
import type { ClientConfig } from "pg";

const TIMEOUTS = { connectionTimeoutMillis: 4000, query_timeout: 5000 };
const TLS_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

/** Returns the driver's settings for an address: those to try first, and any to fall back on. */
export function configsFor(address: string): ClientConfig[] {
  const [, base, query] = address.match(/^([^?]*)\??(.*)$/s)!;
  const fields = new URLSearchParams(query);
  const asked = tlsModeIn(fields);
  // The driver would look for a file of that name. With none, it trusts the runtime's authorities.
  fields.delete("sslrootcert", "system");
  fields.set("uselibpqcompat", "true");
  const modes = asked === "prefer" || asked === "allow" ? ["prefer", "disable"] : [asked];
  return modes.map((sslmode) => {
    fields.set("sslmode", sslmode);
    const connectionString = `${base}?${fields}`;
    return { connectionString, fallback_application_name: "flipside", ...TIMEOUTS };
  });
}

function tlsModeIn(fields: URLSearchParams): string {
  const trustsSystem = fields.get("sslrootcert") === "system";
  const usual = trustsSystem || fields.get("ssl") === "true" ? "verify-full" : "prefer";
  const mode = fields.get("sslmode") ?? usual;
  if (!TLS_MODES.includes(mode)) throw new Error(`sslmode must be one of ${TLS_MODES.join(", ")}`);
  if (trustsSystem && mode !== "verify-full") {
    throw new Error("sslrootcert=system needs sslmode=verify-full");
  }
  return mode;
}
