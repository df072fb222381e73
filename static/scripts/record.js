// Records a sound from the microphone, as the file of the field beside the button.
import { closestTo, DOUBLE_PRESS_MS, find } from "./page.js";
import { wavOf } from "./wav.js";

/** @type {{ since: number, stop(): void, done: Promise<void> } | undefined} */
let running;

/**
 * Records until `stop` is aborted or the time is up.
 * @param {HTMLElement} button
 * @param {AbortSignal} stop
 * @returns {Promise<Blob>}
 */
async function recorded(button, stop) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  const end = () => recorder.state === "inactive" || recorder.stop();
  recorder.start();
  button.setAttribute("aria-pressed", "true");
  stop.addEventListener("abort", end);
  setTimeout(end, stop.aborted ? 0 : Number(button.dataset.record) * 1000);
  /** @type {BlobEvent} */
  const { data } = await new Promise((resolve) => recorder.ondataavailable = resolve);
  for (const track of stream.getTracks()) track.stop();
  button.setAttribute("aria-pressed", "false");
  return data;
}

/**
 * @param {HTMLElement} button
 * @param {AbortSignal} stop
 */
async function record(button, stop) {
  const attachment = /** @type {HTMLElement} */ (button.closest(".attachment"));
  const input = /** @type {HTMLInputElement} */ (find("input", attachment));
  const failure = /** @type {HTMLElement} */ (find("[data-failure]", attachment));
  failure.textContent = "";
  try {
    const files = new DataTransfer();
    const wav = await wavOf(await recorded(button, stop), Number(button.dataset.record));
    files.items.add(new File([wav], "recording.wav", wav));
    input.files = files.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  } catch {
    failure.textContent = failure.dataset.failure ?? "";
  }
}

addEventListener("click", (press) => {
  const [button, submit] = [closestTo(press, "[data-record]"), closestTo(press, "[type=submit]")];
  if (running && (button || submit)) {
    press.preventDefault();
    if (button && press.timeStamp - running.since < DOUBLE_PRESS_MS) return;
    running.stop();
    // A form that is sent in the middle of a recording takes it along.
    running.done.then(() => submit?.click());
  } else if (button) {
    const stop = new AbortController();
    const done = record(button, stop.signal).finally(() => running = undefined);
    running = { since: press.timeStamp, stop: () => stop.abort(), done };
  }
});
