import type { Feature, LoadPage } from "./feature";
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

export const homeCards = features.flatMap((feature) => feature.cards ?? []).sort(byOrder);
export const homeLinks = features.flatMap((feature) => feature.links ?? []).sort(byOrder);
export const roomModes = new Map(
  features.flatMap((feature) => Object.entries(feature.roomModes ?? {})),
);

export function findPage(path: string): { load: LoadPage; params: Params } | undefined {
  for (const [pattern, load] of pages) {
    const params = matchPath(pattern, path);
    if (params) return { load, params };
  }
  return undefined;
}
