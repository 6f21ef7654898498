import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { pause } from "@/lib/pause";
import { reachable } from "@/net/reachable";

const MOST_RELOADS = 3;
const COUNTED_FOR_MS = 60_000;
const RETRY_MS = 1000;
const LEAVING_MS = 10_000;

/** It is kept in the history entry, which outlives a reload even where storage is blocked. */
interface Reloads {
  count: number;
  lastAtMs: number;
  action?: string;
}

/** Some code is needed, and the server can't be reached. */
export const awaitingServer = signal(false);

const failedImports = new Set<unknown>();
addEventListener("vite:preloadError", ({ payload }) => failedImports.add(payload));

// Firefox fails the imports of a page that is being left, and a reload would keep the player here.
// The wait has an end, because a download begins in the same way.
let leavingUntilMs = 0;
addEventListener("beforeunload", () => {
  leavingUntilMs = Date.now() + LEAVING_MS;
});

/**
 * Makes `work` reload the page if its code can't be fetched: an upgrade has renamed the files, or
 * the network was down, and browsers never try a failed import again. A few reloads in a row end
 * in an error. The reloaded page is told `action`.
 */
export function orReload<T>(work: () => Promise<T>, action?: string): () => Promise<T> {
  return async () => {
    const path = location.pathname;
    try {
      return await work();
    } catch (error) {
      if (!failedImports.has(error)) throw error;
    }
    const count = recentReloads();
    if (count >= MOST_RELOADS) throw new Error(t`That could not be loaded. Try again in a minute.`);
    await pause(Math.max(count * RETRY_MS, leavingUntilMs - Date.now()));
    // A player who has moved on, perhaps back to a game, is left in peace.
    const stillWanted = () => location.pathname === path;
    await serverAnswers(stillWanted);
    if (stillWanted()) {
      remember({ count: count + 1, lastAtMs: Date.now(), action });
      location.reload();
    }
    return new Promise<T>(() => undefined);
  };
}

/** The action that caused this reload, if any. It is told once. */
export function interruptedAction(): string | undefined {
  const reloads = remembered();
  if (reloads?.action) remember({ ...reloads, action: undefined });
  return reloads?.action;
}

function remembered(): Reloads | undefined {
  return history.state?.reloads;
}

function remember(reloads: Reloads): void {
  history.replaceState({ reloads }, "");
}

function recentReloads(): number {
  const reloads = remembered();
  return reloads && Date.now() - reloads.lastAtMs < COUNTED_FOR_MS ? reloads.count : 0;
}

/** A reload any sooner would leave the browser's own error page, which never recovers. */
async function serverAnswers(stillWanted: () => boolean): Promise<void> {
  while (stillWanted() && !(await reachable())) {
    awaitingServer.value = true;
    await pause(RETRY_MS);
  }
  awaitingServer.value = false;
}
