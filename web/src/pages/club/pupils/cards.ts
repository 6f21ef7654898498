import { signal } from "@preact/signals";
import type { Card, Cards, Club, ClubMember } from "@rest";
import { tabStore } from "@/lib/storage";
import { api } from "@/net/player";

/** By pupil. The server can't show a code again, so this tab keeps those that it has made. */
const madeCards = signal(tabStore.read<Record<string, Card>>("cards") ?? {});

function keep(cards: Card[]): void {
  const made = Object.fromEntries(cards.map((card) => [card.playerId, card]));
  madeCards.value = { ...madeCards.peek(), ...made };
  tabStore.write("cards", madeCards.peek());
}

/** Nothing if this tab made no card for them, or it has since been replaced elsewhere. */
export function codeOf({ playerId, cardNumber }: ClubMember): string {
  const card = madeCards.value[playerId];
  return card && card.number >= cardNumber ? card.code : "";
}

export function forgetCards(): void {
  madeCards.value = {};
  tabStore.write("cards", undefined);
}

export const pupilsPath = ({ club }: Club) => `/api/clubs/${club}/pupils`;

export async function addPupils(club: Club, names: string[]): Promise<void> {
  keep((await api<Cards>(pupilsPath(club), { json: { names } })).pupils);
}

export async function replaceCard(club: Club, playerId: string): Promise<void> {
  keep([await api<Card>(`${pupilsPath(club)}/${playerId}/card`, { method: "POST" })]);
}

/** A register as it is pasted: a line each, perhaps numbered or in columns, or one line with commas. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  return (lines.length > 1 ? lines : text.split(/[,;\t]/))
    .map((line) => line.replace(/^\s*(\d+[.)]?\s|[-•*]\s)/, "").replace(/^[\s,;"]+|[\s,;"]+$/g, ""))
    .map((name) => name.replace(/\s+/g, " "))
    .filter(Boolean);
}
