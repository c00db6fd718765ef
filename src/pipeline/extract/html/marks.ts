/** Bits of `Node.marks`: what extraction found out about an element, for the Markdown writer. */

/** Set on an element that is, or holds, such a thing. */
export const HAS_TEXT = 1;
export const HAS_HEADING = 1 << 1;
export const HAS_ENTRY = 1 << 2;
export const HAS_CODE_BLOCK = 1 << 3;
export const HAS_TABLE = 1 << 4;
export const HAS_LINK = 1 << 5;
export const HAS_IMAGE = 1 << 6;
/** The bits above, which pass from a child to its parent. */
export const INHERITED = (1 << 7) - 1;

/** A note, warning or other box. */
export const CALLOUT = 1 << 7;
/** The title of a callout, tab or code block. */
export const LABEL = 1 << 8;
/** Holds a formula. */
export const MATH = 1 << 9;
/** A term or heading that names an API entry. */
export const ENTRY = 1 << 10;
/** Its whole text is one piece of code. */
export const SIGNATURE = 1 << 11;
/** Laid out as preformatted text, whatever its tag. */
export const CODE_BLOCK = 1 << 12;
/** Held the title of the page, which is written apart from the content. */
export const PAGE_TITLE = 1 << 13;
/** A table or a figure, or the element that holds one with its caption. */
export const FIGURE = 1 << 14;
/** A definition list whose terms are only labels, such as "Parameters", or links in a table of contents. */
export const NO_ENTRIES = 1 << 15;
/** A line that is no heading or term, and yet heads an entry. */
export const ENTRY_LINE = 1 << 16;
/** Opens with an entry's line and holds its description, so the entry ends with it. */
export const ENTRY_BOX = 1 << 17;
