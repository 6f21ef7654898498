import { t } from "@lingui/core/macro";
import type { SpellPrompt } from "@proto/gameplay/v1/spell_pb";
import check from "heroicons/24/solid/check.svg?raw";
import cover from "heroicons/24/solid/eye-slash.svg?raw";
import speaker from "heroicons/24/solid/speaker-wave.svg?raw";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "@/lib/text";
import { sendGuess, waitingGuesses } from "@/runs/guesses";
import { Icon } from "@/ui/Icon";
import { Difference } from "./Difference";
import { fitted } from "./fitted";

const LONGEST_TRY = 40;
// As attributes: set as properties, Safari takes the text "off" for true.
const NO_HELP = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
  writingsuggestions: "false",
};

interface Props {
  stream: string;
  number: number;
  prompt: SpellPrompt;
  /** The word before, if it was right. */
  praised: string;
  /** Without it, the word is looked at, covered and written. */
  say?: () => void;
}

/** One box serves every word, so that a tablet's keyboard stays open. */
export function Asking({ stream, number, prompt, praised, say }: Props) {
  const { word, slip, sentence, clue, again } = prompt;
  const [draft, setDraft] = useState({ number, text: "", covered: false });
  const { text, covered } = draft.number === number ? draft : { text: "", covered: false };
  const [waiting] = waitingGuesses(stream, number);
  const box = useRef<HTMLInputElement>(null);
  const looking = !say && !slip && !covered && waiting === undefined;
  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(NO_HELP)) box.current?.setAttribute(name, value);
    box.current?.focus();
  }, [number]);

  const submit = (event: Event) => {
    event.preventDefault();
    box.current?.focus();
    if (looking) setDraft({ number, text: "", covered: true });
    else if (text.trim() && waiting === undefined) void sendGuess(stream, number, text);
  };
  const escaped = word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("'", "['’]");
  const hint = (sentence || clue).replace(new RegExp(`(^|\\P{L})${escaped}`, "giu"), "$1___");
  return (
    <form class="grid grid-cols-1 gap-3 text-center" onSubmit={submit}>
      <p role="status" class="min-h-8 font-semibold text-xl">
        {praised && (
          <span key={number} class="chip animate-rise bg-mint text-ink text-xl">
            <Icon svg={check} /> <span class="sr-only">{t`Correct!`}</span>
            <bdi translate={false}>{praised}</bdi>
          </span>
        )}{" "}
        {slip ? t`Nearly! Copy the word.` : again && t`Try this one again.`}
      </p>
      <div class="panel @container grid min-h-32 place-content-center justify-items-center gap-2 p-3">
        {slip && <Difference typed={slip} word={word} />}
        {looking && (
          <p
            translate={false}
            dir="auto"
            data-word
            class="wrap-anywhere font-semibold leading-none"
            style={fitted(word)}
          >
            {word}
          </p>
        )}
        {say && !slip && (
          <button
            type="button"
            class="btn btn-warning h-20 px-6 text-2xl"
            onClick={() => [say(), box.current?.focus()]}
          >
            <Icon svg={speaker} class="size-10" /> {t`Again`}
          </button>
        )}
        {!slip && hint && (
          <p dir="auto" class="wrap-anywhere text-lg text-soft">
            {hint}
          </p>
        )}
      </div>
      <input
        ref={box}
        class={classes("input h-16 w-full text-center text-3xl", looking && "bg-base-300")}
        aria-label={t`Spell the word`}
        dir="auto"
        enterkeyhint="done"
        maxLength={LONGEST_TRY}
        value={waiting ?? text}
        onPaste={(event) => event.preventDefault()}
        // The first letter covers the word too.
        onInput={({ currentTarget }) =>
          setDraft({ number, text: currentTarget.value, covered: true })
        }
      />
      <button type="submit" class="btn btn-primary h-16 text-2xl" aria-busy={waiting !== undefined}>
        <Icon svg={looking ? cover : check} class="size-8" /> {looking ? t`Cover it` : t`Check`}
      </button>
    </form>
  );
}
