import { create } from "@bufbuild/protobuf";
import { BattleViewSchema } from "@proto/gameplay/v1/battle_pb";
import { expect, it } from "vitest";
import { without } from "./removal";
import { mergeBattle, ranking } from "./view";

const view = (fields) => create(BattleViewSchema, fields);
const standing = (playerId, score, averageAttempts, totalAttempts) => ({
  playerId,
  score,
  averageAttempts,
  totalAttempts,
  wordsSolved: score > 0 ? 1 : 0,
});

it("ranks by score, then average, then total attempts, and equals share a rank", () => {
  const standings = [
    standing("none", 0, 0, 0),
    standing("more attempts", 4, 4, 14),
    standing("tied", 4, 4, 8),
    standing("also tied", 4, 4, 8),
    standing("better average", 4, 2, 20),
    standing("top score", 6, 6, 30),
  ];
  expect(ranking(view({ standings })).map(({ rank, playerId }) => `${rank} ${playerId}`)).toEqual([
    "1 top score",
    "2 better average",
    "3 tied",
    "3 also tied",
    "5 more attempts",
    "6 none",
  ]);
});

it("an update changes only what it carries", () => {
  const held = view({
    setup: { endsAtMs: 5 },
    board: { wordNumber: 2 },
    standings: [standing("ada", 0, 0, 0), standing("bo", 2, 4, 4)],
    feed: [{ playerId: "bo" }],
  });
  const merged = mergeBattle(
    held,
    view({ standings: [standing("ada", 6, 1, 1)], feed: [{ playerId: "ada" }] }),
  );
  expect(merged).toMatchObject({
    setup: { endsAtMs: 5 },
    board: { wordNumber: 2 },
    standings: [{ score: 6 }, { score: 2 }],
    feed: [{ playerId: "bo" }, { playerId: "ada" }],
  });
});

it("a removed player's word does not hide the news before it", () => {
  const game = view({ feed: [{ playerId: "ada" }, { playerId: "bo" }] });
  expect(without(game, new Set(["bo"])).feed).toMatchObject([{ playerId: "ada" }]);
});
