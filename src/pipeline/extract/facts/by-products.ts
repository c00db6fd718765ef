/** Pages that a generator makes from what other pages document. A name counts only together with what the page holds. */
import { FOLDER_PAGE } from "../../../core/paths.ts";
import type { PageFacts } from "../../model/page.ts";
import { CODE_BLOCK } from "../html/marks.ts";
import { isLink, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { findOutermost, rawText } from "../html/walk.ts";
import { knownGenerators } from "../themes/traits.ts";

const SOURCE_PATH = /(?:^|\/)(?:src-html|_modules)\/|[-_.]source\.html$/;
const SOURCE_TITLE = /^source(?: code| file| listing)?(?:$|:| for | of )|\bsource file$| [-–—|] source$/i;
/** "src/parser.c.html": in a folder of sources, or named and titled like a file of a program. */
const SOURCE_FOLDER = /(?:^|\/)(?:src|sources?)\//;
const PROGRAM_FILE =
  /\.(?:[ch](?:pp|xx)?|cc|cs|go|hs|java|[cm]?[jt]sx?|kt|lua|ml|php|py|rb|rs|scala|swift)\.html$/;
/** An example is written to be read, though it is only code. */
const EXAMPLE_FOLDER = /(?:^|\/)(?:examples?|samples?|demos?|tutorials?)\//i;
/** A listing has a title and perhaps a path or a line about the generator, but no explanation. */
const MAX_PROSE_IN_LISTING = 150;
const MIN_LINES_OF_A_FILE = 20;
const MIN_TERMS_OF_AN_INDEX = 50;
const MAX_PROSE_PER_TERM = 30;

/** The title and the file of an index of members, as several generators write them. */
const INDEX: [sign: RegExp, file: RegExp] = [
  /^(?:List of All Members|(?:Method|Function|Symbol) List$|Index of (?:\w+ )?(?:attributes|exceptions|extensions|methods|symbols|types|values)\b)/i,
  /(?:-members|_list|index[-_][\w-]+)\.html$/,
];

interface PageNames {
  file: string;
  title: string;
  documentTitle: string;
  generator: string;
}

export function byProductOf(root: Node, names: PageNames): PageFacts["byProduct"] {
  const { file, title, documentTitle, generator } = names;
  const isIndex = [INDEX, ...knownGenerators().flatMap(({ indexes = [] }) => indexes)].some(
    ([sign, path]) => path.test(file) && [generator, title, documentTitle].some((text) => sign.test(text)),
  );
  if (isIndex || isIndexOfTerms(root, names)) return "member-index";
  return isSourceListing(root, names) ? "source-listing" : undefined;
}

/** A page called "Index" or "Concept Index" that is many links to places inside other pages, and little else. */
function isIndexOfTerms(root: Node, { file, title }: PageNames): boolean {
  if (!/^(?:\w+ ){0,3}index$/i.test(title) || FOLDER_PAGE.test(file)) return false;
  const links = findOutermost(root, isLink);
  const terms = links.filter((link) => /.#./.test(link.attribute("href") ?? "")).length;
  // Texinfo puts a link to its chapter beside each term.
  return (
    terms >= Math.max(MIN_TERMS_OF_AN_INDEX, 0.45 * links.length) &&
    weigh(root).prose <= MAX_PROSE_PER_TERM * terms
  );
}

function isSourceListing(root: Node, { file, title, documentTitle }: PageNames): boolean {
  const isCalledSource =
    SOURCE_PATH.test(file) || SOURCE_TITLE.test(title) || SOURCE_TITLE.test(documentTitle);
  const isNamedLikeSource =
    (SOURCE_FOLDER.test(file) || PROGRAM_FILE.test(file)) && !EXAMPLE_FOLDER.test(file);
  if (!isCalledSource && !isNamedLikeSource) return false;
  const blocks = findOutermost(root, ({ marks }) => (marks & CODE_BLOCK) !== 0);
  // A block of digits holds the line numbers.
  const [block, another] = blocks.filter((node) => /[^\d\s]/.test(rawText(node)));
  if (!block || another) return false;
  const prose = blocks.reduce((left, code) => left - weigh(code).prose, weigh(root).prose);
  if (prose > MAX_PROSE_IN_LISTING) return false;
  return isCalledSource || (prose === 0 && rawText(block).split("\n").length >= MIN_LINES_OF_A_FILE);
}
