import { t } from "@lingui/core/macro";
import { useEffect, useMemo } from "preact/hooks";
import { currentQuery } from "@/app/router";
import { deviceStore } from "@/lib/storage";
import { ApiError } from "@/net/http";
import { ensurePlayer } from "@/net/player";
import { useStream } from "@/net/streams";
import type { View } from "@/net/subscription";
import { unfinishedGames } from "@/net/unfinished";
import { useRetried } from "@/net/useLive";
import { actAlone } from "@/solo/acting";
import { askedLanguage, pastDateIn } from "./archive";
import { dailyStream, localDate } from "./dates";

/** A game in hand outlasts midnight, in any tab, unless the player asks for today's. */
async function dateInHand(kind: string, asked: string | null, language: string): Promise<string> {
  const today = localDate();
  const inHand = (asked === today ? [] : await unfinishedGames(kind)).find(
    (game) =>
      game.variant === "daily" &&
      (game.language || "en") === language &&
      (game.dailyDate === today || game.moves > 0),
  );
  return inHand?.dailyDate ?? today;
}

async function open(stream: string, date: string, language: string, past: boolean): Promise<void> {
  const action = { case: past ? "startPastDaily" : "startDaily", value: date };
  const refusal = await actAlone(stream, action, language);
  if (!refusal) return;
  const { code, message: reason } = refusal;
  if (code === "offline") throw new ApiError(0, code, reason);
  const aboutDate = !past && code.startsWith("date_");
  throw new Error(aboutDate ? t`${reason}. Check this device's date: it says ${date}.` : reason);
}

/** What a board needs to take a first guess before the server has opened its game. */
export interface Opening {
  /** Names the row being typed, before and after. */
  key: string;
  /** The game's stream, or nothing if it turns out to have guesses that the player has not seen. */
  stream: Promise<string | undefined>;
}

/** Finds or begins the Daily of hidden words that the address asks for. */
export function useDaily<V extends View>(kind: string, guessesIn: (view: V) => number) {
  const query = currentQuery.value;
  const [language, pastDate] = [askedLanguage(query), pastDateIn(query)];
  const find = async () => {
    const date = pastDate ?? (await dateInHand(kind, query.get("today"), language));
    return { date, stream: dailyStream(kind, date, (await ensurePlayer()).playerId, language) };
  };
  const found = useRetried(find, `${query} ${language}`);
  const { date = pastDate ?? localDate(), stream } = found.value ?? {};
  const { loaded, view } = useStream(stream, (_held: V, whole) => whole);
  // Only once the socket has answered, so that the clock starts while the player is looking.
  const unopened = loaded && !view && stream;
  const opened = useRetried(
    async () => unopened && open(unopened, date, language, !!pastDate),
    unopened,
  );

  const [key, played] = [`${kind} ${date} ${language}`, !!view && guessesIn(view) > 0];
  const first = useMemo(() => {
    let settle = (_stream?: string) => {};
    return { stream: new Promise<string | undefined>((resolve) => (settle = resolve)), settle };
  }, [`${query} ${language}`]);
  useEffect(() => {
    if (view) first.settle(played ? undefined : stream);
    if (played) deviceStore.write(`played.${kind}`, key);
  }, [view]);
  const error = found.error ?? opened.error;
  const retry = found.error ? found.retry : opened.retry;
  // An empty board would mislead where this device knows that the game has guesses.
  const isBlank = !pastDate && deviceStore.read(`played.${kind}`) !== key;
  const opening: Opening = { key, stream: first.stream };
  return { date, language, stream, view, error, retry, opening, isBlank };
}

/** Plays a guess, which may have been typed before there was a game. */
export async function guessWhenOpen(stream: string, opening: Opening | undefined, value: string) {
  const target = stream || (await opening?.stream);
  const message = t`This game was already begun`;
  return target ? actAlone(target, { case: "guess", value }) : { code: "", message, params: {} };
}
