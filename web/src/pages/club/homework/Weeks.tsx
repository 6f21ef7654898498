import { t } from "@lingui/core/macro";
import type { Assignment, ClassProgress, Club, MemberProgress } from "@rest";
import type { ComponentChildren } from "preact";
import { shortDate } from "@/daily/dates";
import { classes } from "@/lib/text";
import { Panel } from "@/ui/Panel";
import { resultsPage, titleOf } from "./assignments";
import { MemberTable } from "./MemberTable";
import { byDifficulty, hardestFirst, isBehind, tally } from "./marks";

const HARDEST_SHOWN = 10;

interface Props {
  club: Club;
  progress: ClassProgress;
  onOpen: (member: MemberProgress) => void;
}

/** The members against the pieces of homework, and the words that were hardest in them all. */
export function Weeks({ club, progress, onOpen }: Props) {
  const { pieces, members, chosen, earlier, later } = progress;
  const sharesDate = ({ lastDate }: Assignment) =>
    pieces.filter(({ assignment }) => assignment.lastDate === lastDate).length > 1;
  const heads = pieces.map(({ assignment }, at) => (
    <a
      key={assignment.assignment}
      href={resultsPage(club, assignment.assignment)}
      title={titleOf(assignment)}
      aria-current={at === chosen}
      class={classes(
        "grid min-h-11 min-w-11 place-content-center rounded-lg px-1 underline",
        at === chosen && "bg-sun text-ink",
      )}
    >
      {sharesDate(assignment) && (
        <bdi class="wrap-anywhere max-w-20 text-xs">
          {assignment.title || (assignment.activity === "spell" ? t`Spell` : t`Puzzle`)}
        </bdi>
      )}
      {shortDate(assignment.lastDate)}
    </a>
  ));
  const cells = ({ marks }: MemberProgress) =>
    pieces.map(({ words: { length: count } }, at): [ComponentChildren, string] => {
      const { right, done } = tally(marks[at]);
      if (!marks[at]) return [t`Not begun`, ""];
      if (done < count) return [t`${done} of ${count} done`, "bg-sky"];
      const share = right / count;
      return [
        <b key={at}>{`${right}/${count}`}</b>,
        share >= 0.8 ? "bg-mint" : share >= 0.6 ? "bg-sun" : "bg-coral",
      ];
    });
  const flag = (member: MemberProgress) =>
    isBehind(progress, member) && <span class="chip bg-coral text-ink text-xs">{t`Behind`}</span>;
  const hardest = pieces
    .flatMap((_, at) => hardestFirst(progress, at))
    .filter(({ missed }) => missed)
    .sort(byDifficulty)
    .filter((each, at, all) => all.findIndex(({ word }) => word === each.word) === at)
    .slice(0, HARDEST_SHOWN);

  return (
    <Panel title={t`Week by week`} class="grid grid-cols-1 gap-3 *:mb-0 print:mb-4">
      {hardest.length > 0 && (
        <ul aria-label={t`Hardest words`} class="flex flex-wrap items-center gap-1.5">
          <li class="eyebrow">{t`Hardest words`}</li>
          {hardest.map(({ word, missed, played }) => (
            <li key={word} class="rounded-full bg-base-200 px-3 py-1">
              <bdi translate={false} class="font-semibold lowercase">
                {word}
              </bdi>{" "}
              {t`${missed} of ${played} missed`}
            </li>
          ))}
        </ul>
      )}
      <MemberTable label={t`Week by week`} {...{ heads, members, cells, flag, onOpen }} />
      {(earlier || later) && (
        <div class="flex justify-between gap-3 print:hidden">
          {earlier && <a href={resultsPage(club, earlier)} class="btn">{t`Earlier`}</a>}
          {later && <a href={resultsPage(club, later)} class="btn ms-auto">{t`Later`}</a>}
        </div>
      )}
    </Panel>
  );
}
