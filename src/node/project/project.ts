import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { SitehandError } from "../../core/failure.ts";
import type { ProjectPackages } from "../sites/member.ts";
import { dependenciesOf } from "./dependencies.ts";
import { InstalledPackage } from "./installed-package.ts";
import { ReadingQueue } from "./reading-queue.ts";

/** The packages that a project has installed. They may change while a server runs. */
export class Project implements ProjectPackages {
  members: InstalledPackage[] = [];
  missing: string[] = [];
  readonly #dir: string;
  readonly #queue: ReadingQueue;
  readonly #log: (line: string) => void;
  #hasLooked = false;

  constructor(dir: string, signal: AbortSignal, log: (line: string) => void) {
    this.#dir = resolve(dir);
    this.#queue = new ReadingQueue(signal);
    this.#log = log;
  }

  async refresh(): Promise<void> {
    const { installed, missing } = await dependenciesOf(this.#dir);
    const known = new Map(this.members.map((member) => [JSON.stringify(member.installation), member]));
    this.members = installed.map(
      (each) =>
        known.get(JSON.stringify(each)) ??
        new InstalledPackage(each, this.#queue, this.#log, this.#hasLooked),
    );
    this.missing = missing;
    this.#hasLooked = true;
  }

  /** Starts to read what the cache lacks. It lets a server answer between two packages. */
  async start(): Promise<void> {
    for (const member of this.members) {
      await setImmediate();
      try {
        member.look();
      } catch {
        // The call that opens it will say why it cannot be read.
      }
    }
  }

  get problem(): SitehandError | undefined {
    if (this.members.length > 0) return undefined;
    const advice = existsSync(join(this.#dir, ".pnp.cjs"))
      ? "Yarn's Plug'n'Play keeps packages in archives; set \"nodeLinker: node-modules\" and install again."
      : this.missing.length > 0
        ? 'Install its dependencies, as with "npm install", and try again.'
        : "Its package.json lists no dependencies.";
    return new SitehandError(`Nothing is installed in ${this.#dir}. ${advice}`);
  }
}
