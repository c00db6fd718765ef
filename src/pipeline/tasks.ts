import { packTextChunks, writeMarkdownData, writeTextChunk } from "./output/bulk-data.ts";
import { writePayload } from "./output/data-files.ts";
import type { PageContext } from "./output/page-context.ts";
import { writePage } from "./output/write-page.ts";
import type { Workbench } from "./plumbing/threads/toolkit.ts";
import { readPage } from "./read-page.ts";

function setContext(context: PageContext, bench: Workbench): void {
  bench.context = context;
}

/** The work that any thread can do. Inputs and results are plain data. */
const TASKS = {
  readPage,
  setContext,
  writePage,
  packTextChunks,
  writePayload,
  writeTextChunk,
  writeMarkdownData,
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Batch {
  task: TaskName;
  inputs: unknown[];
}

export function runBatch({ task, inputs }: Batch, bench: Workbench): unknown[] {
  const run = TASKS[task] as (input: unknown, bench: Workbench) => unknown;
  return inputs.map((input) => run(input, bench));
}
