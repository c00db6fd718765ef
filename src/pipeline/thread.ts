/** The script of a worker thread. */
import { serveTasks } from "./plumbing/threads/thread.ts";
import { TASKS } from "./tasks.ts";

serveTasks(TASKS);
