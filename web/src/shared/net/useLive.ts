import { useEffect, useState } from "preact/hooks";
import { type Loaded, useLoaded } from "@/lib/useLoaded";
import { ApiError } from "./http";
import type { Topics } from "./nudges";
import { player } from "./player";

const OUTAGE_RETRY_MS = 5000;

/** As `useRetried`, and asks again whenever the server says that the answer may have changed. */
export function useLive<T>(load: () => Promise<T>, key: unknown, topics: Topics): Loaded<T> {
  const [revision, setRevision] = useState(0);
  useEffect(() => {
    // The page is drawn without waiting for the socket's code.
    const listening = import("./nudges").then(
      ({ onNudge }) => onNudge(topics, () => setRevision((count) => count + 1)),
      () => () => undefined,
    );
    return () => void listening.then((stop) => stop());
  }, [JSON.stringify(topics), player.value?.playerId]);
  return useRetried(load, key, revision);
}

/** As `useLoaded`, and asks again until an outage of the network or of a service is over. */
export function useRetried<T>(load: () => Promise<T>, key: unknown, revision = 0): Loaded<T> {
  const [retries, setRetries] = useState(0);
  const loaded = useLoaded(load, key, revision + retries);
  const { error } = loaded;
  useEffect(() => {
    if (!(error instanceof ApiError && (error.status >= 500 || !error.status))) return;
    const askAgain = () => setRetries((count) => count + 1);
    const timer = setTimeout(askAgain, OUTAGE_RETRY_MS);
    addEventListener("online", askAgain);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", askAgain);
    };
  }, [error]);
  return loaded;
}
