import { t } from "@lingui/core/macro";
import type { RoomView } from "@proto/session/v1/room_pb";
import type { ProblemReportBody, Profile } from "@rest";
import { useState } from "preact/hooks";
import { currentPath } from "@/app/router";
import { api, player } from "@/net/player";
import { streams } from "@/net/streams";
import { ActionButton } from "@/ui/ActionButton";
import { Dialog } from "@/ui/Dialog";
import { namesShown } from "@/ui/Name";
import { toast } from "@/ui/toasts";
import { ReportButton } from "./ReportButton";
import { ReportNames } from "./ReportNames";
import { lastErrors, refusedWords } from "./trail";

const isRoom = (stream: string) => stream.startsWith("room-");

/** Those on the page, and those of its room whom this screen leaves out. */
function others() {
  const open = streams.recent.find(([stream, each]) => isRoom(stream) && each.followers > 0);
  const members = (open?.[1].state.value.view as RoomView | undefined)?.members ?? [];
  const byName = new Map([...namesShown(), ...members].map((each) => [each.name, each]));
  return [...byName.values()].filter(
    (each) => !each.bot && each.playerId !== player.value?.playerId,
  );
}

/** The game is the latest on this page, so it can still be reported from the lobby or from home. */
function describe(text: string): ProblemReportBody {
  const begun = streams.recent.filter(([, each]) => each.version > 0);
  const [game = "", followed] = begun.find(([stream]) => !isRoom(stream)) ?? begun[0] ?? [];
  return {
    text,
    game,
    version: followed?.version ?? 0,
    page: currentPath.value.slice(0, 300),
    errors: [...lastErrors] as ProblemReportBody["errors"],
    browser: navigator.userAgent.slice(0, 300),
    build: import.meta.url.split("/").slice(-2).join("/"),
  };
}

/** For a page that was loaded after the game. A report is worth sending without it. */
const lastFinished = () =>
  api<Profile>("/api/players/me/profile").then(
    ({ latestGame }) => latestGame,
    () => "",
  );

export function ReportDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const words = [...new Map(refusedWords.map((each) => [each.word, each])).values()].reverse();
  const send = async () => {
    const json = describe(text);
    json.game ||= await lastFinished();
    await api("/api/reports/problem", { json });
    onClose();
    toast(t`Thank you. Whoever runs this site will see it.`);
  };
  return (
    <Dialog title={t`Report a problem`} onClose={onClose}>
      <div class="grid grid-cols-1 gap-5">
        {words.length > 0 && (
          <section>
            <h3 class="mb-2 text-base">{t`Tap a word that should have counted`}</h3>
            <div class="flex flex-wrap gap-x-2 gap-y-3">
              {words.map((each) => (
                <ReportButton key={each.word} about="word" report={{ ...each, wish: "allow" }}>
                  <bdi translate={false}>{each.word}</bdi>
                </ReportButton>
              ))}
            </div>
          </section>
        )}
        <div class="grid gap-2">
          <label class="grid gap-2 font-semibold">
            {t`What went wrong?`}
            <textarea
              dir="auto"
              rows={3}
              maxLength={1000}
              class="textarea w-full border-soft font-normal text-base"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <p class="text-sm text-soft">
            {t`Whoever runs this site also gets your latest game, your browser's name and this page's last errors.`}
          </p>
          <ActionButton action={send} class="btn btn-primary">
            {t`Send report`}
          </ActionButton>
        </div>
        <ReportNames people={others()} />
      </div>
    </Dialog>
  );
}
