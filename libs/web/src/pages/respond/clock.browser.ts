import { one } from '../../shell/dom.browser.js';
import { currentPage, showCurrentPage } from './network.browser.js';

const HURRY_SECONDS = 60;
/** A closing time that is further off than this is no clock to watch. */
const SHOWN_SECONDS = 6 * 60 * 60;

let endsAt = Infinity;

export const secondsLeft = () => (endsAt - Date.now()) / 1000;

/** Counts from what the server says is left, so a device's wrong time does not matter. */
export function setClock(seconds: number | null): void {
  endsAt = seconds === null ? Infinity : Date.now() + seconds * 1000;
}

export function runClock(clock: HTMLElement): void {
  setClock(Number(clock.dataset.seconds));
  tick(clock);
}

function tick(clock: HTMLElement): void {
  const left = Math.max(0, Math.ceil(secondsLeft()));
  clock.hidden = left > SHOWN_SECONDS;
  if (!clock.hidden) {
    one('span', clock).textContent = new Date(left * 1000)
      .toISOString()
      .slice(left < 3600 ? 14 : 12, 19);
    clock.classList.toggle('bad', left <= HURRY_SECONDS);
  }
  if (left > 0) setTimeout(tick, 1000, clock);
  else void currentPage().then(showCurrentPage);
}
