import fc from "fast-check";
import { expect, test } from "vitest";
import { TextTable } from "../../src/pipeline/index/text-table.ts";

test("it numbers the pieces of a text as a list of the distinct ones would", () => {
  const piece = fc.string({ unit: fc.constantFrom("a", "b", "\0", "é", "蜂", "😀", "\ud800"), maxLength: 4 });
  const property = fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
    const [table, text, distinct] = [new TextTable(), pieces.join(""), [...new Set(pieces)]];
    let end = 0;
    for (const each of pieces) {
      end += each.length;
      expect(table.numberOf(text, end - each.length, end)).toBe(distinct.indexOf(each));
    }
    expect(Array.from({ length: table.size }, (_, number) => table.textOf(number))).toEqual(distinct);
  });
  fc.assert(property, { seed: 10 });
});

test("it keeps texts apart while it grows, also when there are so many that some share a hash", () => {
  const table = new TextTable();
  const texts = Array.from({ length: 300_000 }, (_, number) => (number * 7919).toString(36));
  const isMisnumbered = (text, number) => table.numberOf(text) !== number;
  expect(texts.filter(isMisnumbered)).toEqual([]);
  expect(texts.filter(isMisnumbered)).toEqual([]);
  expect(table.size).toBe(texts.length);
});
