import fc from "fast-check";
import { expect, test } from "vitest";
import { spellingLabels } from "../../src/core/format/word-lists.ts";
import { isOneSlipApart } from "../../src/core/search/spelling.ts";
import { keysOf, stemEnglish } from "../../src/core/words/stemming.ts";
import { termsOf } from "../../src/core/words/terms.ts";
import { wordsOf } from "../../src/core/words/words.ts";

const stems = (text) =>
  wordsOf(text)
    .flatMap(termsOf)
    .map((term) => keysOf(term, stemEnglish)[0]);

test.each([
  ["Call os.path.join(a, b).", ["Call", "os.path.join", "a", "b"]],
  ["Use --no-cache, -v or a - b", ["Use", "--no-cache", "-v", "or", "a", "-", "b"]],
  ["wait--what ---rule", ["wait", "--", "what", "---", "rule"]],
  ["C++, C# and page#top", ["C++", "C#", "and", "page", "#", "top"]],
  ["std::vector<int> x: y", ["std::vector", "<", "int", ">", "x", "y"]],
  [
    "Is a->>b, or a ?: b? Type \\gexec or %j.",
    ["Is", "a", "->>", "b", "or", "a", "?:", "b", "Type", "\\gexec", "or", "%j"],
  ],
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
  ]);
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
      const shards = spellingLabels(word);
      expect(spellingLabels(slip).some((shard) => shards.includes(shard))).toBe(true);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
  expect(isOneSlipApart("shelf", "shells")).toBe(false);
});
