import { toast } from "@/ui/toasts";
import type { CardAction, Feature, LoadPage } from "./feature";
import { interruptedAction, orReload } from "./reloading";
import { matchPath, type Params } from "./router";

const features = Object.values(
  import.meta.glob<Feature>("../*/feature.tsx", { eager: true, import: "default" }),
);

const byOrder = (a: { order: number }, b: { order: number }) => a.order - b.order;
const parameterCount = (pattern: string) => pattern.split(":").length;

// `/grid/daily` must be tried before `/grid/:key`.
const pages = features
  .flatMap((feature) => Object.entries(feature.pages ?? {}))
  .sort(([a], [b]) => parameterCount(a) - parameterCount(b));

function withReload(action: CardAction): CardAction {
  return "run" in action ? { ...action, run: orReload(action.run, action.label) } : action;
}

export const homeCards = features
  .flatMap((feature) => feature.cards ?? [])
  .map((card) => ({ ...card, actions: card.actions.map(withReload) }))
  .sort(byOrder);
export const homeLinks = features.flatMap((feature) => feature.links ?? []).sort(byOrder);
export const roomModes = new Map(
  features
    .flatMap((feature) => Object.entries(feature.roomModes ?? {}))
    .map(([name, load]) => [name, orReload(load)]),
);

export function findPage(path: string): { load: LoadPage; params: Params } | undefined {
  for (const [pattern, load] of pages) {
    const params = matchPath(pattern, path);
    if (params) return { load: orReload(load), params };
  }
  return undefined;
}

/** A tap on a home card that had to reload the page need not be made again. */
export function repeatInterruptedAction(): void {
  const wanted = interruptedAction();
  const action = homeCards.flatMap((card) => card.actions).find(({ label }) => label === wanted);
  if (action && "run" in action) action.run().catch((error: Error) => toast(error.message));
}
