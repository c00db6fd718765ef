import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../test/support/free-port.ts";

export interface Nginx {
  /** Where the folder is served. */
  url: string;
  /** The answers since the last call, each as its status and its path. */
  takeLog(): [status: string, path: string][];
  stop(): void;
}

/** Serves a folder under `/docs/` on loopback, with nginx's stock settings. It writes only in `prefix`. */
export async function serveWithNginx(folder: string, prefix: string): Promise<Nginx> {
  const port = await freePort();
  const log = join(prefix, "access.log");
  mkdirSync(prefix, { recursive: true });
  writeFileSync(log, "");
  writeFileSync(
    join(prefix, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
http {
  include /etc/nginx/mime.types;
  log_format short '$status $request_uri';
  access_log access.log short;
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path tmp;`).join(" ")}
  server { listen 127.0.0.1:${port}; root none; location /docs/ { alias "${folder}/"; } }
}`,
  );
  const nginx = spawn("nginx", ["-p", prefix, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
  await once(nginx, "spawn");
  const url = `http://127.0.0.1:${port}/docs/`;
  for (let tries = 0; tries < 100 && !(await fetch(url, { method: "HEAD" }).catch(() => false)); tries++)
    await setTimeout(100);
  return {
    url,
    takeLog() {
      const lines = readFileSync(log, "utf8").split("\n").filter(Boolean);
      writeFileSync(log, "");
      return lines.map((line) => line.split(" ") as [string, string]);
    },
    stop: () => void nginx.kill(),
  };
}
