// A button that is redrawn between press and release gets no click, so news waits until the finger is lifted.
import { createSession as createSimcordSession } from "./simcord-session.js";

const POLL_MS = 300;
const CLICK_MS = 400; // A touch screen's click comes after its release.

let lifted = null;
let lift = () => {};
let timer = null;

function liftIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => { lifted = null; lift(); }, milliseconds);
}

addEventListener("pointerdown", (event) => {
  // The browser's own menus swallow the release.
  if (event.button !== 0 || !event.target.closest("#preview-app")) return;
  clearTimeout(timer);
  lifted ??= new Promise((resolve) => { lift = resolve; });
}, true);
addEventListener("pointerup", () => liftIn(CLICK_MS), true);
for (const type of ["click", "pointercancel", "contextmenu"]) addEventListener(type, () => liftIn(0), true);

export function createSession(options) {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;

  async function read(signal) {
    const snapshot = await options.read(signal);
    await lifted;
    return snapshot;
  }

  const session = createSimcordSession({ ...options, read, interval: POLL_MS });
  return {
    ...session,
    // Every snapshot passes here before it is drawn.
    accept: (snapshot) => { snapshot.profile.timezone = timezone; return session.accept(snapshot); },
  };
}
