import { expect, it } from "vitest";
import { frontDecoded } from "./wordLists";

it("a front-coded list decodes in any alphabet", () => {
  expect([...frontDecoded("0CAT3S2ÑON0ДОМ3А")]).toEqual(["CAT", "CATS", "CAÑON", "ДОМ", "ДОМА"]);
});
