import type { Contestant, Replay, Review } from "@proto/replay/v1/replay_pb";
import { api, player } from "@/net/player";

export function fetchReplay(game: string): Promise<Replay> {
  return api(`/api/games/${game}/replay`);
}

/** Everyone's figures, and the words of `playerId`. */
export function fetchReview(game: string, playerId = ""): Promise<Review> {
  return api(`/api/games/${game}/review?${new URLSearchParams({ player: playerId })}`);
}

export function isViewer(who?: Contestant): boolean {
  return who?.playerId === player.value?.playerId;
}

/** For where there is no room for a `BotTag`. */
export function labelOf(who?: Contestant): string {
  return who?.bot ? `${who.name} (bot)` : nameOf(who);
}

/** A solo game keeps no name. */
export function nameOf(who?: Contestant): string {
  return who?.name || (isViewer(who) ? "You" : "The player");
}
