/** Properties of the data decoders: run briefly by the tests, and at length by fuzzing. */
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { Failure } from "../../src/core/failure.ts";
import { ByteWriter } from "../../src/core/format/bytes.ts";
import { stampOf, unpack } from "../../src/core/format/data-file.ts";
import { parseManifest, serializeManifest } from "../../src/core/format/manifest.ts";
import { readTermRecord, readTermShard } from "../../src/core/format/postings.ts";

/** Gives a function that changes a few bytes, or cuts the end off, or both. */
const damage = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 255 })), { maxLength: 3 }),
    fc.option(fc.nat()),
  )
  .map(([flips, cut]) => (original) => {
    const bytes = Buffer.from(original);
    for (const [place, mask] of flips) bytes[place % bytes.length] ^= mask;
    return cut === null ? bytes : bytes.subarray(0, cut % bytes.length);
  });

const PATH = "sitehand/0123456789ab/text-0.bin";

export const FORMAT_PROPERTIES = {
  "a damaged manifest is refused, or reads as it was": fc.property(
    fc.string({ unit: "binary" }),
    damage,
    (title, spoil) => {
      const manifest = {
        format: 1,
        build: "0123456789ab",
        profile: { title, tools: [] },
        groups: [],
        pageShards: 1,
      };
      assert.deepEqual(parseManifest(serializeManifest(manifest)), manifest);
      try {
        assert.deepEqual(parseManifest(String(spoil(serializeManifest(manifest)))), manifest);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
      }
    },
  ),
  "no other JSON passes for a manifest": fc.property(fc.json(), (text) =>
    assert.throws(() => parseManifest(text), Failure),
  ),
  "a damaged data file is refused, or reads as it was": fc.asyncProperty(
    fc.string({ size: "medium" }),
    damage,
    async (text, spoil) => {
      const file = Buffer.concat([stampOf(PATH), deflateSync(text)]);
      assert.equal(Buffer.from(await unpack(PATH, file)).toString(), text);
      const payload = await unpack(PATH, spoil(file));
      if (payload) assert.equal(Buffer.from(payload).toString(), text);
    },
  ),
  "any bytes decode as postings, or end in a range error": fc.property(
    fc.array(fc.oneof(fc.nat(4), fc.nat(300), fc.nat()), { minLength: 1, size: "medium" }),
    damage,
    (numbers, spoil) => {
      const out = new ByteWriter();
      for (const number of numbers) out.varint(number);
      const bytes = spoil(out.view());
      for (const decode of [() => readTermRecord(bytes), () => readTermShard(bytes)]) {
        try {
          decode();
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
        }
      }
    },
  ),
};
