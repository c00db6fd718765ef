import { WordNumbers } from "../../index/word-numbers.ts";
import type { PageContext } from "../../output/page-context.ts";
import { Writer } from "../folder/writer.ts";
import { Spool, type SpoolHandle } from "../storage/scratch.ts";

/** What a thread is started with. */
export interface WorkbenchSetup {
  thread: number;
  dir: string;
  dryRun: boolean;
  spool: SpoolHandle;
}

/** One thread's tools, and what it remembers from task to task. */
export class Workbench {
  readonly thread: number;
  readonly spool: Spool;
  readonly writer: Writer;
  readonly words = new WordNumbers();
  #context: PageContext | undefined;

  constructor({ thread, dir, dryRun, spool }: WorkbenchSetup) {
    this.thread = thread;
    this.spool = new Spool(spool);
    this.writer = new Writer(dir, dryRun);
  }

  /** The facts about the whole site, which are known once it is planned. */
  get context(): PageContext {
    if (!this.#context) throw new Error("A page was written before the site was planned.");
    return this.#context;
  }

  set context(context: PageContext) {
    this.#context = context;
  }
}
