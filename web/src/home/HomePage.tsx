import type { CardAction, HomeCard } from "@/app/feature";
import { homeCards, homeLinks } from "@/app/registry";
import { TileRow } from "@/board/TileRow";
import { classes } from "@/lib/text";
import { CodeEntry } from "@/room/CodeEntry";
import { ActionButton } from "@/ui/ActionButton";
import { Icon } from "@/ui/Icon";
import { Page } from "@/ui/Page";

export default function HomePage() {
  return (
    <Page title="Wordhall" hero={<Hero />} class="grid content-start gap-6">
      <div class="flex flex-wrap justify-center gap-x-4 gap-y-5">
        {homeCards.map((card, index) => (
          <ModeCard key={card.title} card={card} featured={index === 0} />
        ))}
      </div>
      {homeLinks.length > 0 && (
        <nav aria-label="More" class="flex flex-wrap justify-center gap-3">
          {homeLinks.map(({ label, icon, href }) => (
            <a key={href} href={href} class="btn bg-base-100">
              <Icon svg={icon} /> {label}
            </a>
          ))}
        </nav>
      )}
    </Page>
  );
}

function Hero() {
  return (
    <div class="grid items-center justify-items-center gap-x-12 gap-y-3 sm:py-4 md:grid-cols-[auto_auto] md:justify-evenly">
      <div>
        <h1 aria-label="Word games" class="flex justify-center gap-[2.5vw] short:sr-only md:gap-4">
          <TileRow word="WORD" marks="GYGG" cell="min(9.6vw, 3.6rem)" flip class="-rotate-3" />
          <TileRow word="GAMES" marks="YG-GY" cell="min(9.6vw, 3.6rem)" flip class="rotate-2" />
        </h1>
        <p class="mt-2 font-medium sm:text-xl">Open a link, type a name, play.</p>
      </div>
      <CodeEntry />
    </div>
  );
}

function ModeCard({ card, featured }: { card: HomeCard; featured: boolean }) {
  const { title, players, blurb, colour, Art, actions } = card;
  return (
    <section
      aria-label={title}
      class={classes(
        "panel flex min-w-0 grow basis-72 animate-rise flex-col overflow-hidden",
        featured && "sm:basis-[38rem] sm:flex-row",
      )}
    >
      <div
        aria-hidden="true"
        class={classes(
          featured && "short:max-sm:hidden",
          "rays grid min-h-28 place-content-center border-line border-b-2 p-3 text-ink",
          featured && "sm:w-1/2 sm:border-r-2 sm:border-b-0 sm:*:scale-150",
          colour,
        )}
      >
        <Art />
      </div>
      <div class={classes("flex flex-1 flex-col gap-2 p-4 pb-5", featured && "sm:p-6")}>
        <div class="flex items-center justify-between gap-2">
          <h2 class={featured ? "text-3xl" : "text-2xl"}>{title}</h2>
          <span class="rounded-full bg-base-300 px-3 py-0.5 font-medium text-sm">{players}</span>
        </div>
        <p class={classes("flex-1 text-soft", featured && "sm:text-lg")}>{blurb}</p>
        <div class="mt-1 flex flex-wrap gap-3">
          {actions.map((action, index) => (
            <CardButton key={action.label} action={action} main={index === 0} />
          ))}
        </div>
      </div>
    </section>
  );
}

function CardButton({ action, main }: { action: CardAction; main: boolean }) {
  const style = classes("btn grow", main && "btn-primary text-lg");
  return "href" in action ? (
    <a href={action.href} class={style}>
      {action.label}
    </a>
  ) : (
    <ActionButton action={action.run} class={style}>
      {action.label}
    </ActionButton>
  );
}
