import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type MirrorState, OWN_FOLDER, type Role, type Visit, writeWhole } from "./state.ts";

/** An interrupted first run is resumed without asking for its pages again, if it is younger than this. */
const RESUME_MS = 24 * 60 * 60 * 1000;

const JOURNAL = join(OWN_FOLDER, "journal");

export function keyOf({ role, url }: { role: Role; url: string }): string {
  return `${role} ${url}`;
}

/**
 * Where a run puts what it fetches: contents under their hashes, and a journal of a first run's visits. The site's
 * files in the folder are not touched until the run has fetched everything, so a run that fails does no harm.
 */
export class FetchedBodies {
  /** What the mirror holds since its last finished run. */
  readonly saved: Map<string, Visit>;
  /** What a first run had fetched, in that order, if it was interrupted a short while ago. */
  readonly interrupted: Visit[];
  readonly #bodies: string;
  readonly #journal: string;

  constructor(dir: string, state: MirrorState) {
    this.#bodies = join(dir, OWN_FOLDER, "contents");
    this.#journal = join(dir, JOURNAL);
    mkdirSync(this.#bodies, { recursive: true });
    const isUsable = ({ body }: Visit): boolean => !body || existsSync(this.pathOf(body));
    const saved = visitsOf(state).filter(isUsable);
    this.saved = new Map(saved.map((visit) => [keyOf(visit), visit]));
    const age = Date.now() - (statSync(this.#journal, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age > RESUME_MS || this.saved.size > 0) rmSync(this.#journal, { force: true });
    this.interrupted = journalOf(dir).filter((visit) => visit.body && isUsable(visit));
  }

  /** A refresh needs no journal: it downloads only what has changed, so it is soon done again. */
  note(visit: Visit): void {
    // The line break comes first, so that a line that was cut short does not spoil the next one.
    if (this.saved.size === 0) appendFileSync(this.#journal, `\n${JSON.stringify(visit)}`);
  }

  /** Stores a content, and gives its hash. */
  put(content: Uint8Array): string {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 32);
    if (!existsSync(this.pathOf(hash))) writeWhole(this.pathOf(hash), content);
    return hash;
  }

  get(hash: string): Buffer {
    return readFileSync(this.pathOf(hash));
  }

  pathOf(hash: string): string {
    return join(this.#bodies, hash);
  }

  /** Ends a run whose state is saved: deletes the journal, and every content that the state does not name. */
  tidy({ visits, files }: MirrorState): void {
    rmSync(this.#journal, { force: true });
    const used = new Set([...visits, ...Object.values(files)].map(({ body }) => body));
    for (const name of readdirSync(this.#bodies)) if (!used.has(name)) rmSync(this.pathOf(name));
  }
}

/** Release 0.2 noted a Markdown file that is a page as one that a page loads. */
function visitsOf({ visits, files }: MirrorState): Visit[] {
  const pages = new Set(Object.values(files).map(({ page }) => page));
  return visits.map((visit) =>
    visit.role === "file" && !visit.format && pages.has(visit.url)
      ? { ...visit, role: "page", format: "markdown" }
      : visit,
  );
}

/** Whether a run that did not finish has left pages to resume from. */
export function hasFetchedPages(dir: string): boolean {
  return journalOf(dir).some(({ role, body }) => role === "page" && body);
}

function journalOf(dir: string): Visit[] {
  const path = join(dir, JOURNAL);
  const journal = existsSync(path) ? readFileSync(path, "utf8") : "";
  return journal.split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line)];
    } catch {
      return [];
    }
  });
}
