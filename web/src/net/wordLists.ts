import { useEffect } from "preact/hooks";
import { useLoaded } from "@/lib/useLoaded";
import { request, requestJson } from "./http";

const RETRY_MS = 3000;
const cache = new Map<string, Promise<unknown>>();

/** A list never changes, so each part of it is fetched once. A failure is not remembered. */
function fetchOnce<T>(path: string, load: (path: string) => Promise<T>): Promise<T> {
  if (!cache.has(path)) {
    const loading = load(path);
    loading.catch(() => cache.delete(path));
    cache.set(path, loading);
  }
  return cache.get(path) as Promise<T>;
}

function useListPart<T>(
  list: string | undefined,
  part: string,
  load: (path: string) => Promise<T>,
) {
  const path = list && `/api/word-lists/${encodeURIComponent(list)}${part}`;
  const { value, error, retry } = useLoaded(
    async () => (path ? fetchOnce(path, load) : undefined),
    path,
  );
  useEffect(() => {
    const timer = error && setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  return value;
}

/** Each word is a digit, for the letters it shares with the word before, and then the rest. */
export function* frontDecoded(text: string): Generator<string> {
  let word = "";
  for (const [, shared, rest] of text.matchAll(/(\d)(\D+)/g)) {
    word = [...word].slice(0, Number(shared)).join("") + rest;
    yield word;
  }
}

/** The list's valid words, of one length or of all, once they have arrived. */
export function useValidWords(list?: string, length?: number): ReadonlySet<string> | undefined {
  return useListPart(list, length ? `/words?length=${length}` : "/words", async (path) => {
    const text = await (await request(path)).text();
    return new Set(length ? text.split("\n").filter(Boolean) : frontDecoded(text));
  });
}

/** The list's letters. A to Z stands in until they have arrived. */
export function useAlphabet(list?: string): string {
  const about = useListPart(list, "", (path) => requestJson<{ alphabet: string }>(path));
  return about?.alphabet ?? "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
}
