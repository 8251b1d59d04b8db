// Simcord words "in 3 minutes" once. Discord counts it down.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const RELATIVE = /^in | ago$|^(now|tomorrow|yesterday|next week|last week)$/;
const format = new Intl.RelativeTimeFormat("en-US");

export function countDown(list) {
  for (const time of list.querySelectorAll("time.discord-timestamp")) {
    if (!RELATIVE.test(time.textContent)) continue;
    const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
    const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
    const text = format.format(Math.round(seconds / length), unit);
    if (text !== time.textContent) time.textContent = text;
  }
}
