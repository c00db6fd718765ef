import fc from "fast-check";
import { expect, test } from "vitest";
import { spellingShardsOf } from "../../src/core/format/postings.ts";
import { isOneSlipApart } from "../../src/core/search/spelling.ts";
import { stemOf, termsOf } from "../../src/core/words/terms.ts";
import { wordsOf } from "../../src/core/words/words.ts";
import { NumberList } from "../../src/pipeline/index/number-list.ts";
import { WordNumbers } from "../../src/pipeline/index/word-numbers.ts";

const stems = (text) =>
  wordsOf(text)
    .flatMap(termsOf)
    .map((term) => stemOf(term.text));

test.each([
  ["Call os.path.join(a, b).", ["Call", "os.path.join", "a", "b"]],
  ["Use --no-cache, -v or a - b", ["Use", "--no-cache", "-v", "or", "a", "b"]],
  ["wait--what ---rule", ["wait", "what", "rule"]],
  ["C++, C# and page#top", ["C++", "C#", "and", "page", "top"]],
  ["std::vector<int> x: y", ["std::vector", "int", "x", "y"]],
  ["ＡＰＩ３ soft\u00adware", ["API3", "software"]],
  ["Tile™ M1™", ["Tile", "M1"]],
  ["用git提交", ["用", "git", "提", "提交", "交"]],
  ["𠮷野・家 😀", ["𠮷", "𠮷野", "野", "家"]],
])("the words of %s", (text, words) => {
  expect(wordsOf(text)).toEqual(words);
});

test.each([
  ["max_retry_count", "maxRetryCount"],
  ["dry-run", "dry_run"],
  ["Café", "CAFE"],
  ["Straße", "strasse"],
  ["connections", "connected"],
  ["serialisation", "serialize"],
  ["behaviour", "behaviors"],
  ["user's", "user"],
  ["v1.2.3", "1.2.3"],
  ["nodejs", "NodeJS"],
  ["مَكْتَبَة", "مكتبة"],
  ["שָׁלוֹם", "שלום"],
])("%s and %s give the same terms", (one, other) => {
  expect(stems(one)).toEqual(stems(other));
});

test("a qualified name gives its names, their parts, and its neighbours together", () => {
  expect(termsOf("net.HTTPServer.stop").map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    "word net",
    "word httpserver",
    "part http",
    "part server",
    "exact net.httpserver",
    "word stop",
    "exact httpserver.stop",
    "exact net.httpserver.stop",
  ]);
});

test("the build's word numbers spell exactly the words that a query is cut into", () => {
  const numbers = new WordNumbers();
  const known = numbers.dictionary;
  const check = (text) => {
    const out = new NumberList();
    numbers.scan(text, out);
    expect(Array.from(out.view(), (number) => known[number])).toEqual(wordsOf(text));
  };
  fc.assert(fc.property(fc.string({ unit: "grapheme", maxLength: 60 }), check), { seed: 5, numRuns: 300 });
  check(Array.from({ length: 20_000 }, (_, index) => `w${index % 9000}`).join(" "));
  expect(new Set(known).size).toBe(known.length);
});

test("a word shares a spelling shard with each of its slips", () => {
  const slips = (word, at, letter) => [
    word.slice(0, at) + letter + word.slice(at),
    word.slice(0, at) + word.slice(at + 1),
    word.slice(0, at) + letter + word.slice(at + 1),
    word.slice(0, at) + word.slice(at + 1, at + 2) + word[at] + word.slice(at + 2),
  ];
  const property = fc.property(fc.stringMatching(/^[a-y]{4,12}$/), fc.nat(), (word, place) => {
    for (const slip of slips(word, place % word.length, "z").filter(
      (slip) => slip !== word && slip.length >= 4,
    )) {
      expect(isOneSlipApart(slip, word)).toBe(true);
      const shards = spellingShardsOf(word, 1_000_003);
      expect(spellingShardsOf(slip, 1_000_003).some((shard) => shards.includes(shard))).toBe(true);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
  expect(isOneSlipApart("shelf", "shells")).toBe(false);
});
