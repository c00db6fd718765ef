// Loads `sitehand serve`, in a process of its own on loopback, and checks every answer against the library's.
// Exits 1 on a wrong answer, or if the server's memory is still growing. Usage: node scripts/load.js [seconds]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { build, openSite } from "../dist/index.js";
import { startPreview } from "./preview.js";
import { copyRealSite } from "./real-sites.js";

const CONNECTIONS = 50;
const SECONDS = Math.min(Number(process.argv[2] ?? 60), 600);
const SAMPLES = 12;
/** How much the last third of the run may hold above the middle third. */
const MAX_GROWTH = 1.1;
const HEADERS = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };
const MALFORMED = [
  ['{"jsonrpc":', 400],
  ['{"not":"json-rpc"}', 400],
  ["{}".padEnd(70_000), 413],
];

/** A search for each page's title and a read of each page, with the library's results. */
async function casesOf(site) {
  const cases = [];
  for (let cursor, more = true; more; more = cursor !== undefined) {
    const { pages, nextCursor } = await site.call("list_pages", { cursor });
    for (const { title, url } of pages)
      cases.push(
        { name: "search_documentation", arguments: { query: title } },
        { name: "get_page", arguments: { url } },
      );
    cursor = nextCursor;
  }
  for (const each of cases) each.expected = JSON.stringify(await site.call(each.name, each.arguments));
  return cases;
}

/** Gives the status and body, or nothing if it hung up first: `midBody`, or just after the last byte. */
function post(endpoint, agent, body, hangUp) {
  return new Promise((resolve, reject) => {
    const headers = { ...HEADERS, "Content-Length": Buffer.byteLength(body) };
    const sent = request(endpoint, { method: "POST", agent, headers, timeout: 30_000 }, (response) =>
      text(response).then(
        (body) => resolve({ status: response.statusCode, body }),
        hangUp ? () => resolve() : reject,
      ),
    );
    sent
      .on("error", hangUp ? () => resolve() : reject)
      .on("timeout", () => sent.destroy(new Error("timed out")));
    if (hangUp) sent.write(hangUp === "midBody" ? body.slice(0, 20) : body, () => sent.destroy());
    else sent.end(body);
  });
}

/** Sends request number `id`, and says which kind it was, or "wrong". Of ten, one is aborted and one malformed. */
async function exchange(id, cases, send) {
  const round = Math.floor(id / 10);
  const { expected, ...params } = cases[(id + round) % cases.length];
  const call = JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params });
  if (id % 10 === 0) return send(call, round % 2 ? "midBody" : "afterBody").then(() => "aborted");
  if (id % 10 === 5) {
    const [body, status] = MALFORMED[round % MALFORMED.length];
    return (await send(body)).status === status ? "malformed" : "wrong";
  }
  const reply = JSON.parse(/^data: (.*)$/m.exec((await send(call)).body)[1]);
  return reply.id === id && reply.result.content[0].text === expected ? "right" : "wrong";
}

async function load({ url, pid }) {
  const cases = await casesOf(await openSite(url));
  const counts = { right: 0, malformed: 0, aborted: 0, wrong: 0 };
  const ps = (field) => execFileSync("ps", ["-o", `${field}=`, "-p", pid], { encoding: "utf8" }).trim();
  const megabytes = [];
  const sampler = setInterval(() => megabytes.push(Math.round(ps("rss") / 1024)), (SECONDS * 1000) / SAMPLES);
  const end = Date.now() + SECONDS * 1000;
  let next = 0;
  const connection = async () => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const send = (body, hangUp) => post(`${url}mcp`, agent, body, hangUp);
    while (Date.now() < end) {
      const id = next++;
      const kind = await exchange(id, cases, send).catch((error) => console.error(`Request ${id}: ${error}`));
      counts[kind ?? "wrong"]++;
    }
    agent.destroy();
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  clearInterval(sampler);
  return { distinctCalls: cases.length, ...counts, serverCpuTime: ps("time"), megabytes };
}

const dir = copyRealSite("django", mkdtempSync(join(tmpdir(), "sitehand-load-")));
let preview;
try {
  await build({ dir });
  preview = await startPreview(dir);
  const figures = await load(preview);
  console.log(JSON.stringify({ ...figures, stderr: preview.stderr }));
  const peakOf = (third) =>
    Math.max(...figures.megabytes.slice((third * SAMPLES) / 3, ((third + 1) * SAMPLES) / 3));
  if (figures.wrong > 0 || peakOf(2) > MAX_GROWTH * peakOf(1)) process.exitCode = 1;
} finally {
  preview?.stop();
  rmSync(dir, { recursive: true });
}
