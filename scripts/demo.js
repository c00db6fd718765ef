// `npm start`: builds a copy of the demo site and asks it a question.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { openSite } from "../dist/index.js";

const DIR = ".cache/demo";
const QUESTION = "How do I stop the cache from filling my disk?";

rmSync(DIR, { recursive: true, force: true });
cpSync("demo/site", DIR, { recursive: true });
console.log(`$ npx sitehand ${DIR} --ui\n`);
execFileSync(process.execPath, ["dist/cli.js", DIR, "--ui"], { stdio: "inherit" });

const site = await openSite(DIR);
const answer = await site.call("search_documentation", { query: QUESTION, limit: 1 });
console.log(`\nAn agent asks: ${QUESTION}\n\n${JSON.stringify(answer, undefined, 2)}`);
console.log(`\nGo on with the commands above, or with your own site: npx sitehand <its output folder>`);
