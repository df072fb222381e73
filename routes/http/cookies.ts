import { parse, serialize } from "hono/utils/cookie";

// Browsers keep no cookie for longer.
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

/** Returns the value of one of a request's cookies. */
export function cookieOf(request: Request, name: string): string | undefined {
  const header = request.headers.get("cookie");
  return header?.includes(name) ? parse(header, name)[name] : undefined;
}

/** Makes a `Set-Cookie` line, which removes the cookie if the value is empty. */
export function cookieLine(name: string, value: string, origin: string): string {
  return serialize(name, value, {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    // A browser drops a Secure cookie that comes over plain HTTP, as on a home network.
    secure: origin.startsWith("https:"),
    maxAge: value ? LIFETIME_SECONDS : 0,
  });
}
