import { t } from "@lingui/core/macro";
import type { SpellPrompt, SpellView } from "@proto/gameplay/v1/spell_pb";
import eye from "heroicons/24/solid/eye.svg?raw";
import play from "heroicons/24/solid/play.svg?raw";
import speaker from "heroicons/24/solid/speaker-wave.svg?raw";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PageProps } from "@/app/feature";
import { remembered } from "@/lib/storage";
import { useStream } from "@/net/streams";
import { useRefusalToasts } from "@/runs/guesses";
import { soundOn } from "@/settings/preferences";
import { playSound } from "@/sound/effects";
import { hush, sayWord, voiceFor } from "@/speech/voice";
import { Icon } from "@/ui/Icon";
import { LoadingPage, NoticePage } from "@/ui/Notice";
import { PlayScreen } from "@/ui/Page";
import { Asking } from "./Asking";
import { Done } from "./Done";

const prefersLooking = remembered("spell.look", false);

export default function SpellPage({ params: { key = "" } }: PageProps) {
  const stream = /^\w{1,80}$/.test(key) ? `spell-${key}` : undefined;
  const { loaded, view } = useStream(stream, (_held: SpellView, whole) => whole);
  if (stream && !loaded) return <LoadingPage />;
  if (!stream || !view?.club) {
    return (
      <NoticePage
        title={t`No homework here`}
        word={t`LOST`}
        text={t`This homework has been deleted, or it is not yours. Your own is on your club's page.`}
      />
    );
  }
  return view.prompt ? (
    <Playing {...{ stream, view }} prompt={view.prompt} />
  ) : (
    <Done view={view} />
  );
}

function Playing({
  stream,
  view,
  prompt,
}: {
  stream: string;
  view: SpellView;
  prompt: SpellPrompt;
}) {
  const [begun, setBegun] = useState(false);
  const [voiceFailed, setVoiceFailed] = useState(false);
  const voice = soundOn.value && !voiceFailed ? voiceFor(view.language) : undefined;
  const say = () => voice && sayWord(voice, prompt, () => setVoiceFailed(true));
  const hears = !!voice && !prefersLooking.value;
  const last = useRef(prompt);
  const [praised, setPraised] = useState("");
  useRefusalToasts(stream);
  useEffect(() => hush, []);
  useEffect(() => {
    if (!begun) return;
    playSound(prompt.slip ? "erase" : "solve");
    setPraised(prompt.slip || last.current.slip ? "" : last.current.word);
    if (hears && !prompt.slip) say();
  }, [view.wordNumber]);
  useEffect(() => {
    last.current = prompt;
  });

  const [done, count] = [view.words.length, view.wordCount];
  const status = (
    <progress
      class="progress h-4 w-60 min-w-0 bg-ink/55 text-mint"
      aria-label={t`${done} of ${count} done`}
      value={done}
      max={count}
    />
  );
  const switchWay = () => {
    prefersLooking.value = hears;
    hears ? hush() : say();
  };
  return (
    <PlayScreen
      title={t`Spelling`}
      status={status}
      class="max-w-xl! gap-3! overflow-y-auto px-3! pt-3!"
    >
      {begun ? (
        <Asking
          {...{ stream, prompt, praised }}
          number={view.wordNumber}
          say={hears ? say : undefined}
        />
      ) : (
        <button
          type="button"
          class="btn btn-primary m-auto size-48 flex-col rounded-full text-3xl"
          onClick={() => [setBegun(true), hears && say()]}
        >
          <Icon svg={play} class="size-20" /> {t`Start`}
        </button>
      )}
      {begun && voice && (
        <button type="button" class="btn btn-ghost mx-auto shrink-0" onClick={switchWay}>
          <Icon svg={hears ? eye : speaker} /> {hears ? t`Show me the words` : t`Say the words`}
        </button>
      )}
    </PlayScreen>
  );
}
