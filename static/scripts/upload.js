// Shows how much of a form with a progress bar has been sent, which fetch cannot tell.
import { find, onHtmx } from "./page.js";

const LONGEST_SILENCE_MS = 60_000;

onHtmx("config:request", (ctx) => {
  /** @type {HTMLProgressElement | null | undefined} */
  const bar = ctx.sourceElement && find("progress", ctx.sourceElement);
  if (!bar || !ctx.request) return;
  ctx.request.timeout = 0;
  ctx.fetch = (address, request) => {
    bar.hidden = false;
    return send(address, request, (share) => bar.value = share).finally(() => bar.hidden = true);
  };
});

/**
 * @param {string} address
 * @param {RequestInit} request
 * @param {(share: number) => void} report
 * @returns {Promise<Response>}
 */
function send(address, { headers, body }, report) {
  const request = new XMLHttpRequest();
  let watchdog = 0;
  const heardFrom = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => request.abort(), LONGEST_SILENCE_MS);
  };
  request.upload.onprogress = ({ loaded, total }) => {
    heardFrom();
    report(loaded / total);
  };
  request.open("POST", address);
  new Headers(headers).forEach((value, name) => request.setRequestHeader(name, value));
  return new Promise((resolve, reject) => {
    request.onloadend = () => {
      clearTimeout(watchdog);
      if (request.status) resolve(responseOf(request));
      else reject(new Error("The upload got no answer"));
    };
    request.send(/** @type {FormData} */ (body));
    heardFrom();
  });
}

/** @param {XMLHttpRequest} request */
function responseOf(request) {
  const headers = new Headers();
  for (const [, name, value] of request.getAllResponseHeaders().matchAll(/^(.+?): (.*)$/gm)) {
    headers.append(name, value);
  }
  return new Response(request.responseText, { status: request.status, headers });
}
