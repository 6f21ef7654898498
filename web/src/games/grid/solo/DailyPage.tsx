import { t } from "@lingui/core/macro";
import play from "heroicons/24/solid/play.svg?raw";
import { useEffect, useRef } from "preact/hooks";
import { currentQuery, navigate } from "@/app/router";
import { askedLanguage, pastDateIn } from "@/daily/archive";
import { dailyStream, localDate, spokenDate, useNow } from "@/daily/dates";
import { languageName } from "@/i18n/format";
import { LanguagePicker } from "@/lists/LanguagePicker";
import { builtInList } from "@/lists/lists";
import { ensurePlayer } from "@/net/player";
import { useStream } from "@/net/streams";
import { unfinishedGames } from "@/net/unfinished";
import { useRetried } from "@/net/useLive";
import { useWholeList } from "@/net/wordLists";
import { ActionButton } from "@/ui/ActionButton";
import { Icon } from "@/ui/Icon";
import { FailurePage, LoadingPage } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { wantsDev } from "../dev";
import { act, mergeGrid } from "../game";
import { HowToPlay } from "../HowToPlay";
import { ShownBoard } from "../Tray";
import { pathOf } from "./games";

/** A try that began before midnight is played out first. */
async function streamToPlay(date: string, language: string): Promise<string> {
  const { playerId } = await ensurePlayer();
  const games = await unfinishedGames("grid");
  const earlier = games.find(({ dailyDate }) => dailyDate && dailyDate !== date);
  return earlier?.game ?? dailyStream("grid", date, playerId, language);
}

/** The clock starts with the game, so the player says when. A try that has begun opens at once. */
export default function DailyPage() {
  const today = localDate(useNow());
  const pastDate = pastDateIn(currentQuery.value);
  const [date, past] = [pastDate ?? today, !!pastDate];
  const language = askedLanguage(currentQuery.value);
  const found = useRetried(() => streamToPlay(date, language), `${language} ${date}`);
  const stream = found.value;
  const { loaded, view } = useStream(stream, mergeGrid);
  // Once shown, the page stays while another language loads, so that the picker keeps its focus.
  const offered = useRef(false);
  offered.current ||= loaded;
  useWholeList(builtInList(language));
  useEffect(() => {
    if (stream && view) navigate(pathOf(stream), { replace: true });
  }, [view]);

  if (found.error) return <FailurePage error={found.error} retry={found.retry} />;
  if (view || !offered.current) return <LoadingPage label={t`Fetching today's grid…`} />;
  const start = (
    <ActionButton
      class="btn btn-primary"
      disabled={!loaded}
      action={() =>
        act(stream ?? "", { case: "startDaily", value: { date, language, past, dev: wantsDev } })
      }
    >
      <Icon svg={play} /> {t`Start`}
    </ActionButton>
  );
  return (
    <Page title={t`Daily grid`} help={<HowToPlay />} actions={start}>
      <div class="panel mx-auto grid max-w-md justify-items-center gap-3 p-5 text-center">
        <h2 class="text-2xl">{spokenDate(date)}</h2>
        {currentQuery.value.has("language") ? languageName(language) : <LanguagePicker />}
        <div class="grid size-44 short:hidden">
          <ShownBoard board={"?".repeat(16)} />
        </div>
        <p>
          {past
            ? t`That day's board, and three minutes. It is not ranked, and leaves your Daily streak as it is.`
            : t`One board for everyone today, and three minutes. Your first try is ranked.`}
        </p>
      </div>
    </Page>
  );
}
