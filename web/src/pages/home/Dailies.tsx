import { plural, t } from "@lingui/core/macro";
import type { Home } from "@rest";
import check from "heroicons/24/solid/check-circle.svg?raw";
import fire from "heroicons/24/solid/fire.svg?raw";
import { dailies } from "@/app/registry";
import { markOf, stateOf } from "@/daily/today";
import { languageName } from "@/i18n/format";
import { language as pageLanguage } from "@/i18n/language";
import { classes } from "@/lib/text";
import { Icon } from "@/ui/Icon";

/** Each keeps its size, whatever its state turns out to be. */
export function Dailies({
  home,
  today,
  language,
}: {
  home?: Home;
  today: string;
  language: string;
}) {
  return (
    <div class="grid auto-cols-fr grid-flow-col gap-2 sm:gap-4">
      {dailies().map((daily) => {
        const state = stateOf(home, daily.kind);
        const days = state?.streak.current ?? 0;
        const isBegun = home?.unfinished?.games.some(
          (game) =>
            game.mode === daily.kind &&
            game.dailyDate === today &&
            game.moves > 0 &&
            (game.language || "en") === language,
        );
        return (
          <a
            key={daily.key}
            href={daily.path}
            data-daily={daily.key}
            class={classes(
              "panel grid h-32 min-w-0 grid-cols-1 grid-rows-[1fr_2rem_1.25rem] items-center gap-1 px-1 py-2 text-center transition-transform hover:-translate-y-0.5 sm:h-36",
              !state?.finished && `rays text-ink ${daily.colour}`,
            )}
          >
            <span class="font-semibold text-lg leading-none max-[24rem]:text-base sm:text-2xl">
              {daily.title}
            </span>
            <span class="flex justify-center">
              {state?.voided ? (
                <span class="chip bg-base-300 px-2 text-sm">{t`Voided`}</span>
              ) : state?.finished ? (
                <span class="flex items-center gap-1 font-semibold text-xl">
                  <Icon svg={check} class="size-6 text-success" /> {markOf(daily, state)}
                </span>
              ) : (
                home && (
                  <span class="chip bg-grape py-1 text-white max-[24rem]:px-2 max-[24rem]:text-sm">
                    {isBegun ? t`Carry on` : t`Play`}
                  </span>
                )
              )}
            </span>
            <span class="truncate text-sm">
              {days > 0 && (
                <>
                  <Icon svg={fire} class="size-4 align-text-top" />{" "}
                  {plural(days, { one: "# day", other: "# days" })}{" "}
                </>
              )}
              {home && language !== pageLanguage && languageName(language)}
            </span>
          </a>
        );
      })}
    </div>
  );
}
