import type { GridView } from "@proto/gameplay/v1/grid_pb";
import { classes, count } from "@/lib/text";
import { Avatar } from "@/ui/Avatar";
import { BotTag } from "@/ui/BotTag";
import { Medal } from "@/ui/Medal";
import { ranking } from "../game";

/** It scales with the font. */
export function Standings({ game, playerId }: { game: GridView; playerId: string }) {
  return (
    <ol aria-label="Standings" class="grid grid-cols-1 gap-[0.2em]">
      {ranking(game).map((each) => (
        <li
          key={each.playerId}
          class={classes(
            "flex items-center gap-[0.5em] rounded-[0.8em] px-[0.4em] py-[0.25em]",
            each.playerId === playerId && "bg-base-300",
          )}
        >
          <Medal rank={each.rank} plain={each.score === 0} />
          <Avatar of={each} class="text-[0.95em]" />
          <span class="min-w-0 flex-1 truncate font-semibold">
            <bdi>{each.name}</bdi>
            <BotTag of={each} />
          </span>
          <span class="text-[0.85em] text-soft">{count(each.words, "word")}</span>
          <b
            key={each.score}
            class="min-w-[1.6em] animate-pop text-right text-[1.25em]"
            data-score={each.playerId === playerId ? each.score : undefined}
          >
            {each.score}
            <span class="sr-only"> points</span>
          </b>
        </li>
      ))}
    </ol>
  );
}
