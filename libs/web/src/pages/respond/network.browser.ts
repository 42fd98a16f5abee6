import { one } from '../../shell/dom.browser.js';
import type { Receipt } from './receipt.js';

const RETRY_MS = { first: 500, longest: 5000 };
/** Longer than the server waits for a follow-up. A file is given as long as it takes. */
const PATIENCE_MS = 30_000;

export const pageAddress = () => one('[data-page]').dataset.page ?? '';

/** Asks until the server answers. Whatever the page sends is safe to send twice. */
async function insist(url: string, request: RequestInit = {}) {
  const notice = one('.offline');
  for (let wait = RETRY_MS.first; ; wait = Math.min(2 * wait, RETRY_MS.longest)) {
    try {
      const signal = request.body instanceof FormData ? null : AbortSignal.timeout(PATIENCE_MS);
      const response = await fetch(url, { ...request, signal });
      const text = await response.text();
      if (response.status < 500 && response.status !== 429) {
        notice.hidden = true;
        return { response, text };
      }
    } catch {
      // The connection is lost, which the notice says.
    }
    notice.hidden = false;
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener('online', resolve, { once: true });
    });
  }
}

/** If the server refuses outright, as when the form is withdrawn, the page is over and says why. */
export async function post(url: string, body?: URLSearchParams | FormData): Promise<Receipt> {
  const headers = { Accept: 'application/json' };
  const { response, text } = await insist(url, { method: 'POST', headers, body });
  if (response.ok) return JSON.parse(text) as Receipt;
  return { errors: {}, asked: [], answered: [], secondsLeft: null, isOver: true };
}

export async function currentPage(): Promise<Document> {
  return new DOMParser().parseFromString((await insist(pageAddress())).text, 'text/html');
}

/** With the server known to be there. */
export function showCurrentPage(): void {
  // Were only its fragment to differ, the browser would not load the page again.
  history.replaceState(null, '', pageAddress());
  location.replace(pageAddress());
}
