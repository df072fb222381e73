// What HTML cannot do alone: keys, focus, sounds, the live stream, and coming back online.
const $ = (selector) => document.querySelector(selector);
const on = (name, handle) => addEventListener(name, handle);
const cards = () => [...document.querySelectorAll("[data-card]")];
const TUNES = { flip: [520], match: [660, 880], miss: [260, 200], win: [523, 659, 784, 1047] };
let stream, retry, audio, home, heard = $("#game")?.dataset.stamp;

function refresh() {
  clearTimeout(retry);
  if ($("#game[data-stamp]")) htmx.ajax("GET", location.href, { source: "#game" });
}

function refreshSoon() {
  clearTimeout(retry);
  retry = setTimeout(refresh, 2000);
}

function listen(address) {
  if (stream?.url.endsWith(address) && stream.readyState !== EventSource.CLOSED) return;
  stream?.close();
  if (!address) return;
  stream = new EventSource(address);
  stream.onmessage = ({ data }) => htmx.swap({ text: data, target: "#game", swap: "outerMorph" });
  stream.onerror = () => (stream.close(), refreshSoon());
}

function play(tune = []) {
  audio ??= new AudioContext();
  for (const [beat, frequency] of tune.entries()) {
    const [tone, gain] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const at = audio.currentTime + beat * 0.11;
    gain.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.25);
    tone.connect(gain).connect(audio.destination);
    tone.start(at), tone.stop(at + 0.25);
  }
}

function oneTabStop() {
  const stop = cards().find((card) => card === home) ?? cards()[0];
  for (const card of cards()) card.tabIndex = card === stop ? 0 : -1;
}

function afterSwap() {
  const { events, stamp, cue } = $("#game")?.dataset ?? {};
  listen(events);
  oneTabStop();
  if (stamp !== heard && $("[data-sound]")) play(TUNES[cue]);
  heard = stamp;
}

function neighbour(card, key) {
  const columns = Number(getComputedStyle(card).getPropertyValue("--columns"));
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  const to = cards().indexOf(card) + step;
  return step && (to < 0 ? card : cards()[Math.min(to, cards().length - 1)]);
}

function upload(form) {
  const [request, bar] = [new XMLHttpRequest(), form.querySelector("progress")];
  if (!bar.hidden) return;
  const failed = () => ($("#notice").textContent = $("#notice").dataset.offline, bar.hidden = true);
  request.upload.onprogress = ({ loaded, total }) => bar.value = loaded / total;
  request.onerror = failed;
  request.onload = () => {
    if (request.status === 200) return location.assign(request.responseURL);
    htmx.swap({
      text: request.response,
      target: "main",
      select: "main",
      swap: "outerHTML show:top",
    });
  };
  request.open("POST", form.action);
  request.send(new FormData(form));
  bar.hidden = false;
}

on("keydown", (event) => {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === "Escape") $(".menu[open] summary")?.click();
  const link = /^\w+$/.test(key) && $(`[aria-keyshortcuts=${CSS.escape(key)}]`);
  const next = !link && target.matches("[data-card]") && neighbour(target, key);
  if (link || next) event.preventDefault(), link ? link.click() : next.focus();
});

on("focusin", ({ target }) => target.matches("[data-card], #at") && (home = target, oneTabStop()));

on("click", ({ target }) => {
  target.closest("[data-state=hidden]")?.classList.add("pressed");
  if (!target.dataset.copied) return;
  getSelection().selectAllChildren($("#copy-text"));
  // The newer navigator.clipboard is missing over plain HTTP, as on a home network.
  if (document.execCommand("copy")) target.textContent = target.dataset.copied;
});

on(
  "submit",
  (event) => event.target.id === "upload" && (event.preventDefault(), upload(event.target)),
);
on("htmx:config:request", ({ target }) => target.id === "typing" && ($("#at").value = ""));

// A tick that a newer board has replaced would draw the plane that the player has just left.
on("htmx:before:request", (event) => {
  const { sourceElement } = event.detail.ctx;
  if (sourceElement.id.startsWith("tick") && !sourceElement.isConnected) event.preventDefault();
});

on("htmx:before:swap", (event) => {
  const { ctx, tasks } = event.detail;
  const [now, next] = [$("#game")?.dataset, tasks[0]?.fragment.querySelector("#game")?.dataset];
  if (!now || !next) return;
  const movedOn = ctx.request?.method === "POST" || next.stamp !== now.stamp;
  if (movedOn || !$("#notice p")) $("#notice").replaceChildren();
  // An answer can arrive after a newer event, and an event with no news would wipe a message.
  const oldest = +now.stamp + (ctx.request ? 0 : 1);
  if (next.events === now.events && +next.stamp < oldest) event.preventDefault();
  ctx.hadFocus = $("#game").contains(document.activeElement);
});

on("htmx:after:swap", ({ detail: { ctx } }) => {
  const typing = matchMedia("(pointer: fine)").matches && $("#at");
  const lost = ctx.hadFocus && document.activeElement === document.body;
  if (lost) (home?.isConnected ? home : typing || cards()[0]).focus({ preventScroll: true });
  afterSwap();
});

on("htmx:finally:request", ({ detail: { ctx: { response, status, request } } }) => {
  const offline = status.startsWith("error");
  if (offline) $("#notice").textContent = $("#notice").dataset.offline;
  if (offline || response?.status >= 429) refreshSoon();
  if (offline || response?.status >= 400) {
    for (const card of cards()) card.classList.remove("pressed");
    const typed = request.body?.get("at");
    if (typed && $("#at")?.value === "") $("#at").value = typed, $("#at").select();
  }
});

on("online", refresh);
on("pageshow", (event) => event.persisted && refresh());
// A browser has few connections, so a hidden tab keeps one only if its title may call a turn.
on("visibilitychange", () => document.hidden ? $("#game[data-seated]") || listen() : refresh());
document.documentElement.classList.add("scripted");
afterSwap();
