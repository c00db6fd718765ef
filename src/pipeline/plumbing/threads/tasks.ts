/** Work that any thread can do. Its input and result are plain data. `shared` is the same for many inputs. */
export type Task<Input, Result, Tools, Shared = undefined> = (
  input: Input,
  tools: Tools,
  shared: Shared,
) => Result;

/** What every thread of a pool can do. Each makes its own tools from the same `setup`, which is plain data. */
export interface TaskSet<Setup, Tools> {
  tasks: Record<string, Task<never, unknown, Tools, never>>;
  toolsOf(setup: Setup): Tools;
}

/** Some inputs of one task, as they are sent to a thread. */
export interface Batch {
  task: string;
  inputs: unknown[];
  /** Left out if the thread has it from an earlier batch of this task. */
  shared?: unknown;
}

/** Gives the function with which one thread runs its batches. */
export function batchRunner<Setup, Tools>(
  { tasks, toolsOf }: TaskSet<Setup, Tools>,
  setup: Setup,
): (batch: Batch) => Promise<unknown[]> {
  const tools = toolsOf(setup);
  const sharedByTask = new Map<string, unknown>();
  return async (batch) => {
    if ("shared" in batch) sharedByTask.set(batch.task, batch.shared);
    const run = tasks[batch.task] as Task<unknown, unknown, Tools, unknown>;
    const shared = sharedByTask.get(batch.task);
    const results: unknown[] = [];
    for (const input of batch.inputs) results.push(await run(input, tools, shared));
    return results;
  };
}
