/** For each host: its rule file, and a text of it that keeps back just the given files. */
const each = (files, line) => files.map((file) => `${line(`/${encodeURI(file)}`, file)}\n`).join("");
const json = (value) => JSON.stringify(value, undefined, 2);
const NOINDEX = [{ key: "X-Robots-Tag", value: "noindex" }];

export const RULE_FILES = {
  password: ["_headers", (files) => each(files, (url) => `${url}\n  Basic-Auth: a:b`)],
  role: ["_redirects", (files) => each(files, (url) => `${url} 200! Role=staff`)],
  netlify: [
    "netlify.toml",
    (files) => each(files, (url) => `[[headers]]\nfor = "${url}"\nvalues = { Basic-Auth = "a:b" }`),
  ],
  apache: [
    ".htaccess",
    (files) => each(files, (_, file) => `<If "%{REQUEST_URI} == '/${file}'">\n  Require valid-user\n</If>`),
  ],
  iis: [
    "web.config",
    (files) => {
      const denial = '<system.web><authorization><deny users="?"/></authorization></system.web>';
      const locations = each(files, (_, file) => `<location path="${file}">${denial}</location>`);
      return `<configuration>${locations}</configuration>`;
    },
  ],
  azure: [
    "staticwebapp.config.json",
    (files) => json({ routes: files.map((file) => ({ route: `/${file}`, allowedRoles: ["staff"] })) }),
  ],
  cloudflare: [".assetsignore", (files) => each(files, (_, file) => `/${file}`)],
  vercel: [
    "vercel.json",
    (files) => json({ headers: files.map((file) => ({ source: `/${encodeURI(file)}`, headers: NOINDEX })) }),
  ],
  firebase: ["firebase.json", (files) => json({ hosting: { public: ".", ignore: files } })],
};
