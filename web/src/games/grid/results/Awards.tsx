import { t } from "@lingui/core/macro";
import type { GridAward, GridView } from "@proto/gameplay/v1/grid_pb";
import bolt from "heroicons/24/solid/bolt.svg?raw";
import sparkles from "heroicons/24/solid/sparkles.svg?raw";
import trophy from "heroicons/24/solid/trophy.svg?raw";
import { letters, listed, points, words } from "@/i18n/format";
import { classes, isolated } from "@/lib/text";
import { Icon } from "@/ui/Icon";

const AWARDS = [
  { key: "champion", title: t`Champion`, icon: trophy, colour: "bg-sun", unit: points },
  { key: "longest_word", title: t`Longest word`, icon: sparkles, colour: "bg-sky", unit: letters },
  { key: "most_words", title: t`Most words`, icon: bolt, colour: "bg-mint", unit: words },
];

/** It scales with the font. Players who tie share a card, whose height on a TV `brief` limits. */
export function Awards({
  game: { result, standings },
  brief,
}: {
  game: GridView;
  brief?: boolean;
}) {
  const nameOf = ({ playerId }: GridAward) => {
    const winner = standings.find((each) => each.playerId === playerId);
    const name = isolated(winner?.name ?? "");
    return winner?.bot ? t`${name} (bot)` : name;
  };
  if (!result?.awards.length) return null;
  return (
    <ul aria-label={t`Awards`} class="flex flex-wrap gap-[0.8em]">
      {AWARDS.map(({ key, title, icon, colour, unit }) => {
        const won = result.awards.filter((award) => award.title === key);
        const feats = new Set(won.map(({ word, amount }) => word || unit(amount)));
        if (won.length === 0) return null;
        return (
          <li
            key={key}
            class={`panel rays flex min-w-0 grow basis-[13em] animate-rise items-center gap-[0.7em] px-[0.9em] py-[0.6em] text-ink ${colour}`}
          >
            <Icon svg={icon} class="size-[2.2em]" />
            <p title={listed([...won.map(nameOf), ...feats])} class="wrap-anywhere leading-tight">
              <span class="block font-semibold text-[0.8em] uppercase tracking-widest">
                {title}
              </span>
              <span class={classes("block font-semibold text-[1.3em]", brief && "md:line-clamp-2")}>
                {listed(won.map(nameOf))}
              </span>
              <span class={classes(brief && "md:line-clamp-1")}>{listed([...feats])}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
