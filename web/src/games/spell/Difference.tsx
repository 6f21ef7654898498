import { t } from "@lingui/core/macro";
import { diffChars } from "diff";
import { fitted } from "./fitted";

/** A try above its word. What was extra is struck out, and what was missing is underlined. */
export function Difference({ typed, word }: { typed: string; word: string }) {
  const parts = diffChars(typed, word, { ignoreCase: true });
  return (
    <div translate={false} dir="auto" class="wrap-anywhere grid gap-1 tracking-wide">
      <p class="text-soft leading-tight" style={fitted(typed, "1.875rem")}>
        <span class="sr-only">{t`You typed`} </span>
        {parts.map(({ value, added, removed }, index) =>
          removed ? (
            <del key={index} class="rounded bg-coral text-ink">
              {value}
            </del>
          ) : (
            !added && value
          ),
        )}
      </p>
      <p data-word class="font-semibold leading-tight" style={fitted(word)}>
        {parts.map(({ value, added, removed }, index) =>
          added ? (
            <ins key={index} class="rounded bg-mint text-ink">
              {value}
            </ins>
          ) : (
            !removed && value
          ),
        )}
      </p>
    </div>
  );
}
