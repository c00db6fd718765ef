// Whatever a host keeps back, a build keeps back. robots.txt and _headers have more cases in site-rules.test.ts.
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { build } from "../../src/index.ts";
import { loadConfig } from "../../src/pipeline/entry.ts";
import { RULE_FILES } from "../support/rule-files.ts";
import { builtSite, page, readFiles, writeFiles, writtenText } from "../support/site.ts";

const FILES = [
  "a.html",
  "café.html",
  "index.html",
  "staff/index.html",
  "staff/open/map.html",
  "staff/pay.html",
];
const PAGES = Object.fromEntries(FILES.map((file, n) => [file, page(`Page ${n}`, `<p>Word${n}.</p>`)]));
const STAFF = FILES.slice(3);
const CLOSED = ["staff/index.html", "staff/pay.html"];
const PAY = ["staff/pay.html"];

const dryRun = (files, options) =>
  build({ dir: writeFiles({ ...PAGES, ...files }), dryRun: true, ...options });
const leftOutBy = async (files, options) => (await dryRun(files, options)).leftOut.map(({ file }) => file);
const json = JSON.stringify;
const NOINDEX = [{ key: "x-robots-tag", value: "noindex" }];

test.each(Object.values(RULE_FILES))("%s keeps a page's text out of every file", async (name, textFor) => {
  const saved = Buffer.from(`\ufeff${textFor(["café.html", ...PAY]).replaceAll("\n", "\r\n")}`, "utf16le");
  const { dir, report } = await builtSite({ ...PAGES, [name]: saved }, { strict: true });
  expect(report.leftOut.map(({ file }) => file)).toEqual(["café.html", ...PAY]);
  expect(writtenText(dir)).not.toMatch(/word[15]/i);
});

describe(".htaccess", () => {
  const LOGIN = "AuthType Basic\nAuthUserFile /etc/users\nRequire valid-user\n";
  test.each([
    [LOGIN, STAFF],
    ["Require ip 10.0.0.0/8", STAFF],
    ["<IfModule !mod_authz_core.c>\nOrder deny,allow\nDeny from all\nAllow from 10.1\n</IfModule>", STAFF],
    ["Order allow,deny\nAllow from 10.1", STAFF],
    [`${LOGIN}Deny from all\nAllow from 10.1\nSatisfy Any`, STAFF],
    [`<Files "pay.*">\n${LOGIN}</Files>`, PAY],
    [`${LOGIN}<FilesMatch "(?i)^MAP">\nRequire all granted\n</FilesMatch>`, CLOSED],
    [`<Limit GET POST>\n${LOGIN}</Limit>`, STAFF],
    [`<If "%{HTTP_HOST} != 'localhost'">\n${LOGIN}</If>`, STAFF],
    [`<If "%{REQUEST_URI} =~ m#/open/#">\nRequire all granted\n</If>\n<Else>\n${LOGIN}</Else>`, CLOSED],
    ["RewriteRule ^open/ - [L]\nRewriteRule ^ \\\n - [F]", CLOSED],
    ["RewriteCond %{HTTP_COOKIE} !session=\nRewriteRule ^pay /enter.html [R=302,L]", PAY],
    ["RewriteRule (.*) /auth.php?file=$1", STAFF],
    ["RewriteRule ^pay - [E=HIDE:1]\nHeader set X-Robots-Tag noindex env=HIDE", PAY],
    ["RedirectMatch 404 /pay\\.html$", PAY],
    ["Redirect 403 /staff/open", ["staff/open/map.html"]],
    ['Header always set X-Robots-Tag "noindex, nofollow"', STAFF],
    [`<LimitExcept GET HEAD>\n${LOGIN}</LimitExcept>\n# Require valid-user`, []],
    ["<RequireAll>\nRequire all granted\nRequire not ip 10.1\n</RequireAll>", []],
    ["BrowserMatch BadBot bad\nOrder allow,deny\nAllow from all\nDeny from env=bad", []],
    [
      "RewriteCond %{HTTP_USER_AGENT} curl [OR]\nRewriteCond %{QUERY_STRING} (<|%3C)script\nRewriteRule .* - [F]",
      [],
    ],
    ["RewriteCond %1 x\nRewriteRule (.*) - [L]\nRewriteRule ^(.*)$ https://example.com/$1 [R=301]", []],
    [
      '<FilesMatch "\\.(?:bak|log)$">\nRequire all denied\n</FilesMatch>\nHeader set Cache-Control private',
      [],
    ],
  ])("in staff/: %j", async (rules, files) => {
    expect(await leftOutBy({ "staff/.htaccess": rules })).toEqual(files);
  });

  test("in a deeper folder overrules it, and a login for the whole site leaves only the narrower ones", async () => {
    const files = {
      ".htaccess": LOGIN,
      "staff/.htaccess": "Require group hr",
      "staff/open/.htaccess": "Require all granted",
    };
    const { leftOut, notices } = await dryRun(files);
    expect(leftOut).toEqual(CLOSED.map((file) => ({ file, reason: "restricted" })));
    expect(notices.map(({ message }) => message).join("\n")).toMatch(
      /"Require valid-user" in \.htaccess covers the whole site.*\nLine 1 of staff\/\.htaccess keeps back/,
    );
  });

  test("may end an inherited Satisfy any, so that the login counts again", async () => {
    const open = { "staff/.htaccess": `${LOGIN}Allow from all\nSatisfy any` };
    expect(await leftOutBy(open)).toEqual([]);
    const deeper = await leftOutBy({ ...open, "staff/open/.htaccess": "Order allow,deny\nAllow from all" });
    expect(deeper).toEqual(STAFF.filter((file) => !CLOSED.includes(file)));
  });

  test("may choose by a variable, for a staging host and for a folder at once", async () => {
    const variables = "SetEnvIf Host staging ask\nSetEnvIf Request_URI ^/staff/ ask\n";
    const rules = `${variables}${LOGIN}Deny from all\nAllow from env=!ask\nSatisfy any`;
    expect(await leftOutBy({ ".htaccess": rules })).toEqual(STAFF);
  });
});

const webConfig = (inner) => `<?xml version="1.0"?>\n<configuration>${inner}</configuration>`;
const users = (rules) => `<system.web><authorization>${rules}</authorization></system.web>`;
const security = (inner) => `<system.webServer><security>${inner}</security></system.webServer>`;
const rewrite = (inner) =>
  `<system.webServer><rewrite><rules><rule>${inner}</rule></rules></rewrite></system.webServer>`;

test.each([
  [
    "_redirects",
    "/staff/open/* /staff/open/:splat 200\n/staff/* 200! Role=hr,admin\n/staff/* /login 401!",
    CLOSED,
  ],
  ["_redirects", "/staff/pay /404.html 404!", PAY],
  ["_redirects", "/login 200\n/* 200! Role=member\n/* /login 401!", []],
  ["_redirects", "/llms-full.txt 200\n/* 200! Role=member", FILES],
  [
    "_redirects",
    "/a /staff 301!\n/ /a 302 Role=hr\n/ /de 302! Language=de\n/staff/* /404.html 404\n/* /index.html 200",
    [],
  ],
  ["_headers", "/*.html\n  Basic-Auth: a:b\n/\n  Basic-Auth: a:b", FILES],
  ["netlify.toml", '[[redirects]]\nfrom = "/staff/*"\nstatus = 200\nconditions = { Role = ["hr"] }', STAFF],
  [
    "staticwebapp.config.json",
    json({ routes: [{ route: "/staff/open/*" }, { route: "/staff*", allowedRoles: ["authenticated"] }] }),
    CLOSED,
  ],
  ["staticwebapp.config.json", json({ routes: [{ route: "/staff/*.{html,pdf}", statusCode: 404 }] }), STAFF],
  [
    "staticwebapp.config.json",
    json({
      routes: [
        { route: "/a", methods: ["POST"], allowedRoles: ["hr"] },
        { route: "/staff/*", allowedRoles: ["anonymous"] },
      ],
    }),
    [],
  ],
  [
    "staff/Web.config",
    webConfig(`${users('<deny users="?"/>')}<location path="Open">${users('<allow users="*"/>')}</location>`),
    CLOSED,
  ],
  [
    "staff/web.config",
    webConfig(
      security('<authorization><remove users="*"/><add accessType="Allow" roles="hr"/></authorization>'),
    ),
    STAFF,
  ],
  ...[
    ["", STAFF],
    ['<remove users="*"/>', STAFF],
    ['<remove users="?"/>', CLOSED],
    ["<clear/>", CLOSED],
  ].map(([undo, files]) => [
    "staff/web.config",
    webConfig(
      `${security('<authorization><add accessType="Deny" users="?"/></authorization>')}<location path="open">
      ${security(`<authorization>${undo}<add accessType="Allow" users="*"/></authorization>`)}</location>`,
    ),
    files,
  ]),
  ["staff/web.config", webConfig('<httpRedirect enabled="true" destination="/login"/>'), STAFF],
  ["vercel.json", json({ routes: [{ source: "/staff/p.*", statusCode: 403 }] }), PAY],
  [
    "staff/web.config",
    webConfig(security('<authentication><anonymousAuthentication enabled="false"/></authentication>')),
    STAFF,
  ],
  [
    "web.config",
    webConfig(
      security(
        '<requestFiltering><hiddenSegments><add segment="staff"/></hiddenSegments></requestFiltering>',
      ),
    ),
    STAFF,
  ],
  [
    "web.config",
    webConfig(rewrite('<match url="^staff/pay"/><action type="CustomResponse" statusCode="403"/>')),
    PAY,
  ],
  [
    "staff/web.config",
    webConfig(
      `<!-- ${users('<deny users="?"/>')} -->${users('<deny users="bob"/>')}${rewrite('<match url=".*"/><action type="Rewrite" url="/"/>')}`,
    ),
    [],
  ],
  [".assetsignore", "# Not for the public\n_worker.js\nstaff/*\n!staff/open", CLOSED],
  ["vercel.json", json({ headers: [{ source: "/staff/:path*", headers: NOINDEX }] }), STAFF],
  [
    "vercel.json",
    json({
      redirects: [
        { source: "/staff/((?!open).*)", missing: [{ type: "cookie", key: "id" }], destination: "/" },
      ],
    }),
    CLOSED,
  ],
  [
    "vercel.json",
    json({
      routes: [{ src: "/staff/pay.*", status: 401 }, { handle: "filesystem" }, { src: "/a.*", status: 404 }],
    }),
    PAY,
  ],
  [
    "vercel.json",
    json({
      headers: [{ source: "/a", has: [{ type: "query", key: "q" }], headers: NOINDEX }],
      redirects: [{ source: "/a", destination: "/b" }],
    }),
    [],
  ],
  [
    "firebase.json",
    `// Ours\n${json({
      hosting: [
        { public: "other", ignore: ["a.html"] },
        { public: ".", ignore: ["**/.*", "**/pay.html"] },
      ],
    })}`,
    PAY,
  ],
  ["firebase.json", json({ hosting: { headers: [{ source: "staff/**", headers: NOINDEX }] } }), STAFF],
])("%s: %s", async (name, rules, files) => {
  expect(await leftOutBy({ [name]: rules })).toEqual(files);
});

test("a project's rule file is found where the build runs, and tells where the site is mounted", async () => {
  const site = Object.entries(PAGES).map(([file, html]) => [`web/out/docs/${file}`, html]);
  const rules = `[build]\npublish = "web/out"\n${RULE_FILES.netlify[1](["docs/staff/*"])}`;
  const project = writeFiles({
    ...Object.fromEntries(site),
    "netlify.toml": rules,
    ".vercelignore": "staff\na.html",
  });
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(project);
  onTestFinished(() => cwd.mockRestore());
  const { leftOut } = await build({ dir: join(project, "web/out/docs"), dryRun: true });
  expect(leftOut).toEqual(STAFF.map((file) => ({ file, reason: "basic-auth" })));
});

test.each([
  [
    "staff/.htaccess",
    `Options -Indexes\n<If "%{REQUEST_URI} =~ /a/ && -R '10.1'">\nRequire valid-user\n</If>`,
    3,
  ],
  ["functions/staff/_middleware.js", 'export const onRequest = () =>\n  ask("WWW-Authenticate");', 2],
  ["netlify.toml", '[[edge_functions]]\npath = "/staff/*"\nfunction = "auth"', 3],
])("%s that cannot be followed fails the build, until its paths are stated", async (name, rules, line) => {
  const dir = writeFiles({ ...PAGES, [name]: rules });
  const before = readFiles(dir);
  const { message } = await build({ dir }).catch((error) => error);
  expect(message).toContain(`Line ${line} of ${join(dir, name)} restricts access`);
  expect(message).toContain(`"siteRules": { "${name}": ["staff/**"] }`);
  expect(readFiles(dir)).toEqual(before);
  expect(await leftOutBy({ [name]: rules }, { siteRules: { [name]: PAY } })).toEqual(PAY);
  expect(await leftOutBy({ [name]: rules }, { exclude: "staff" })).toEqual(STAFF);
});

test("it also fails the build if it is only about a file that a page loads", async () => {
  const files = {
    "index.html": page("API", '<redoc spec-url="spec/api.json"></redoc>'),
    "spec/api.json": "{}",
    "spec/.htaccess": "<Location /x>\nRequire valid-user\n</Location>",
  };
  await expect(dryRun(files)).rejects.toThrow(/^Line 2 of .*spec.\.htaccess restricts access/);
});

test("a broken rule file, and a rule or a config file in Windows-1252, fail the build by name", async () => {
  const latin = (text) => Buffer.from(text, "latin1");
  await expect(dryRun({ "vercel.json": '{ "headers": [' })).rejects.toThrow(/Could not read .*vercel\.json/);
  await expect(dryRun({ "robots.txt": latin("User-agent: *\nDisallow: /café") })).rejects.toThrow(
    /Line 2 of .*robots\.txt .* Windows-1252/,
  );
  expect(await leftOutBy({ "robots.txt": latin("# Café\nUser-agent: *\nDisallow: /a") })).toEqual(["a.html"]);
  const project = writeFiles({ "sitehand.config.json": latin('{ "exclude": "café.html" }') });
  await expect(loadConfig(undefined, project)).rejects.toThrow(/sitehand\.config\.json .* Windows-1252/);
});

test.each(["staff\\pay.html", ".\\staff\\p*", "staff\\**\\pay.html"])(
  "%s, as typed on Windows, excludes",
  async (exclude) => {
    expect(await leftOutBy({}, { exclude })).toEqual(PAY);
  },
);

describe.each([
  ["a login", { "staff/.htaccess": "Require valid-user" }, {}],
  ["exclude", {}, { exclude: "staff" }],
])("nothing gets round %s", (_, rules, options) => {
  const api = (description) => json({ openapi: "3.0.0", info: { title: "API", description }, paths: {} });
  const docsify = (settings) => `<title>Docs</title><script>window.$docsify = ${json(settings)}</script>`;
  test.each([
    [
      "an include",
      { "index.html": docsify({}), "README.md": "# Docs\n\nOpen.\n\n[Pay](staff/pay.md ':include')" },
    ],
    [
      "a link from a closed page",
      { "index.html": docsify({}), "README.md": "# Docs\n\n[Pay](staff/pay.md)" },
    ],
    ["a home page", { "index.html": docsify({ homepage: "staff/pay.md" }) }],
    ["a $ref", { "api.json": api({ $ref: "staff/pay.md" }) }, { openapi: "api.json" }],
    ["a description", { "staff/api.json": api("Wages.") }, { openapi: "staff/api.json" }],
    ["a document", {}, { documents: "staff/*.md" }],
    ["a record", {}, { records: [{ url: "/staff/rates", title: "Rates", content: "Wages." }] }],
  ])("by %s", async (_, files, more) => {
    const sources = { "staff/pay.md": "# Pay\n\nWages. See [more](more.md).", "more.md": "# More\n\nWages." };
    const site = { "last.html": PAGES["a.html"], "staff/index.html": PAGES["a.html"], ...sources, ...files };
    const finds = async (...args) => (await (await builtSite(...args)).search("wages")).length > 0;
    expect(await finds(site, more)).toBe(true);
    expect(await finds({ ...site, ...rules }, { ...more, ...options })).toBe(false);
  });
});

test("a page in drafts/ is left out, unless a published page or a sitemap leads to it", async () => {
  const draft = (name, link = "") => [`drafts/${name}.html`, page(name, `<p>Text of ${name}. ${link}</p>`)];
  const files = Object.fromEntries([
    draft("new", '<a href="newer.html">More</a>'),
    draft("newer", '<a href="new.html">Back</a>'),
    draft("linked", '<a href="further.html">More</a>'),
    draft("further"),
    draft("mapped"),
    ["a.html", page("A", '<p>See <a href="/drafts/linked.html">this</a>.</p>')],
    ["sitemap.xml", "<urlset><url><loc>https://example.com/drafts/mapped.html</loc></url></urlset>"],
  ]);
  const { leftOut } = await dryRun(files);
  expect(leftOut).toEqual(["new", "newer"].map((name) => ({ file: `drafts/${name}.html`, reason: "draft" })));
  expect(await leftOutBy(files, { listed: "drafts" })).toEqual([]);
});
