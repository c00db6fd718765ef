import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { sitehand } from "../support/cli.ts";
import { docsHost, linking } from "../support/docs-host.ts";
import { tempDir } from "../support/site.ts";

/** An HTTPS host with a certificate of its own, and a way to mirror it with more environment variables. */
async function secureHost() {
  const dir = tempDir();
  const request =
    "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", request.split(" "), { cwd: dir, stdio: "ignore" });
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(dir, name)));
  const host = await docsHost({ "/docs/": linking("Orchard", "Welcome.") }, { tls: { key, cert } });
  const mirror = (env) =>
    sitehand(["mirror", `${host.origin}/docs/`, tempDir()], { env: { SITEHAND_CACHE: tempDir(), ...env } });
  return { host, mirror, trust: { NODE_EXTRA_CA_CERTS: join(dir, "cert.pem") } };
}

test("a certificate must be trusted, and the error says how", async () => {
  const { host, mirror, trust } = await secureHost();
  expect(await mirror({})).toMatchObject({ code: 1, stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
  expect(host.requests).toEqual([]);
  expect((await mirror(trust)).stdout).toContain(`Mirrored 1 page of ${host.origin}/docs/`);
});

test("HTTPS_PROXY is used as a tunnel, with or without its scheme", async () => {
  const { host, mirror, trust } = await secureHost();
  const target = new URL(host.origin);
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.push(url);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(client, connect(Number(target.port), target.hostname), client, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  for (const scheme of ["http://", ""]) {
    const HTTPS_PROXY = `${scheme}127.0.0.1:${proxy.address().port}`;
    expect((await mirror({ ...trust, HTTPS_PROXY })).code).toBe(0);
    expect(new Set(tunnels.splice(0))).toEqual(new Set([target.host]));
  }
  const { code, stderr } = await mirror({ ...trust, HTTPS_PROXY: "http://me:s3cret@127.0.0.1:port" });
  expect(code).toBe(1);
  expect(stderr).toContain("HTTPS_PROXY is not a proxy's address");
  expect(stderr).not.toContain("s3cret");
});
