/** What the HTML standard says of each element, as bits that are quick to test. */
export interface Tag {
  readonly name: string;
  readonly flags: number;
  /** A small number that is unique within a document. */
  readonly index: number;
}

export const VOID = 1;
/** Stops an end tag of an inline element from closing what lies beyond it. */
export const SPECIAL = 1 << 1;
export const CLOSES_P = 1 << 2;
/** End tags do not reach past it. */
export const SCOPE = 1 << 3;
export const FORMATTING = 1 << 4;
export const HEADING = 1 << 5;
export const METADATA = 1 << 6;
export const TABLE_PART = 1 << 7;
/** May hold only table parts. */
export const TABLE_FRAME = 1 << 8;
/** Its text holds no character references. */
export const RAW_TEXT = 1 << 9;
/** Its start tag ends open SVG or MathML. */
export const LEAVES_FOREIGN = 1 << 10;
/** An SVG or MathML element. */
export const FOREIGN = 1 << 11;
/** Starts on a line of its own in a browser. */
export const BLOCK = 1 << 12;
/** A custom element. */
export const CUSTOM = 1 << 13;

const HEADINGS = "h1 h2 h3 h4 h5 h6";
const TABLE_PARTS = "caption col colgroup tbody td tfoot th thead tr";
const BLOCKS = `address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure
  footer form header hgroup hr li folder main menu nav ol p plaintext pre search section summary table ul xmp
  ${HEADINGS}`;
const VOIDS = `area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr`;

const NAMES_BY_FLAG: [number, string][] = [
  [VOID, VOIDS],
  [
    SPECIAL,
    `${BLOCKS} ${TABLE_PARTS} applet body button head html iframe marquee noembed noframes noscript object script
    select style template textarea title`,
  ],
  [CLOSES_P, BLOCKS],
  [SCOPE, "applet caption html marquee object table td template th"],
  [FORMATTING, "a b big code em font i nobr s small strike strong tt u"],
  [HEADING, HEADINGS],
  [METADATA, "base basefont bgsound link meta noframes noscript script style template title"],
  [TABLE_PART, TABLE_PARTS],
  [TABLE_FRAME, "colgroup table tbody tfoot thead tr"],
  [RAW_TEXT, "iframe noembed noframes plaintext script style xmp"],
  [
    LEAVES_FOREIGN,
    `b big blockquote body br center code dd div dl dt em embed head hr i img li folder menu meta nobr ol p pre
    ruby s small span strike strong sub sup table tt u ul var ${HEADINGS}`,
  ],
  [BLOCK, `${BLOCKS} ${TABLE_PARTS} body legend`],
  [0, "#text abbr cite del dfn kbd label math optgroup option q rp rt samp svg time"],
];

/** The SVG and MathML elements that hold HTML again. */
const INTEGRATION_POINTS = new Set("foreignobject desc title mi mo mn ms mtext".split(" "));

/** The engine's own copy of a name, as it keeps for property keys. Comparing that with a literal takes one step. */
function interned(name: string): string {
  return Object.keys({ [name]: true })[0] ?? name;
}

const KNOWN = new Map<string, Tag>();
for (const [flag, names] of NAMES_BY_FLAG) {
  for (const name of names.split(/\s+/)) {
    const { flags, index } = KNOWN.get(name) ?? { flags: 0, index: KNOWN.size };
    KNOWN.set(name, { name: interned(name), flags: flags | flag, index });
  }
}

/** One of the elements that this file lists. */
export function knownTag(name: string): Tag {
  const tag = KNOWN.get(name);
  if (!tag) throw new Error(`<${name}> is not in the table of elements.`);
  return tag;
}

export const SPAN = knownTag("span");

/** Packs up to five letters and digits into a small integer, whatever their case; -1 for any other name. */
function pack(source: string, start: number, end: number): number {
  if (end - start > 5) return -1;
  let key = 0;
  for (let at = start; at < end; at++) {
    const code = source.charCodeAt(at);
    const lower = code | 32;
    if (lower >= 97 && lower <= 122) key = key * 64 + lower - 96;
    else if (code >= 48 && code <= 57) key = key * 64 + code - 16;
    else return -1;
  }
  return key;
}

const PACKED = new Map([...KNOWN.values()].map((tag) => [pack(tag.name, 0, tag.name.length), tag]));
PACKED.delete(-1);

/** The tags of one document. Common names are found without making a string. */
export class TagTable {
  private readonly others = new Map<string, Tag>();

  read(source: string, start: number, end: number): Tag {
    const packed = PACKED.get(pack(source, start, end));
    if (packed) return packed;
    const name = source.slice(start, end).toLowerCase();
    return KNOWN.get(name) ?? this.other(name, name, name.includes("-") ? CUSTOM : 0);
  }

  /** The SVG or MathML element of the same name, which has none of the HTML element's traits. */
  foreign({ name }: Tag): Tag {
    return this.other(` ${name}`, name, INTEGRATION_POINTS.has(name) ? FOREIGN | SCOPE | SPECIAL : FOREIGN);
  }

  private other(key: string, name: string, flags: number): Tag {
    let tag = this.others.get(key);
    if (!tag) {
      tag = { name: interned(name), flags, index: KNOWN.size + this.others.size };
      this.others.set(key, tag);
    }
    return tag;
  }
}
