import type { BattleView } from "@proto/gameplay/v1/battle_pb";
import { ranked } from "@/lib/lists";

/** Those who came after a removed player move up. */
export function without(game: BattleView, removed: ReadonlySet<string>): BattleView {
  const { result } = game;
  const placings = result?.placings.filter(
    ({ standing }) => !removed.has(standing?.playerId ?? ""),
  );
  return {
    ...game,
    standings: game.standings.filter(({ playerId }) => !removed.has(playerId)),
    feed: game.feed.filter(({ playerId }) => !removed.has(playerId)),
    result: result && { ...result, placings: ranked(placings ?? [], (a, b) => a.rank - b.rank) },
  };
}
