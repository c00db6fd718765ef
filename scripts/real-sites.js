// Real documentation sites for checks and benchmarks, unpacked from Debian 12 packages into .cache/.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The sites that the benchmark and the fidelity check measure: each one's package, and its folder under usr/share/doc/. */
export const REAL_SITES = {
  python: ["python3.11-doc", "python3.11/html"],
  postgresql: ["postgresql-doc-15", "postgresql-doc-15/html"],
  django: ["python-django-doc", "python-django-doc/html"],
  "handbook-zh": ["debian-handbook", "debian-handbook/html/zh-CN"],
  linux: ["linux-doc-6.1", "linux-doc-6.1/html"],
};

/** Manuals and API references from other generators. The tests read them, and no figure is an average over them. */
export const REFERENCE_SITES = {
  git: ["git-doc", "git-doc"],
  nodejs: ["nodejs-doc", "nodejs/api"],
  apache: ["apache2-doc", "apache2-doc/manual"],
  doxygen: ["libjsoncpp-doc", "libjsoncpp-doc"],
  javadoc: ["libcommons-lang3-java-doc", "libcommons-lang3-java/api"],
  libtasn1: ["libtasn1-doc", "libtasn1-doc"],
  sqlite: ["sqlite3-doc", "sqlite3"],
  rustdoc: ["cargo-doc", "cargo/doc"],
};

const CACHE = fileURLToPath(new URL("../.cache/debian/", import.meta.url));

/** The folder of an untouched real site, downloaded on first use. Never build in it. */
export function realSite(name) {
  const [debianPackage, folder] = REAL_SITES[name] ?? REFERENCE_SITES[name];
  const unpacked = join(CACHE, debianPackage);
  if (!existsSync(unpacked)) {
    const work = `${unpacked}.${process.pid}`;
    mkdirSync(work, { recursive: true });
    execFileSync("apt-get", ["download", debianPackage], { cwd: work, stdio: "pipe" });
    execFileSync("dpkg-deb", ["-x", readdirSync(work)[0], "files"], { cwd: work });
    renameSync(join(work, "files"), unpacked);
    rmSync(work, { recursive: true });
  }
  return realpathSync(join(unpacked, "usr/share/doc", folder));
}

/** Replaces `target` with a fresh copy of a real site. */
export function copyRealSite(name, target) {
  rmSync(target, { recursive: true, force: true });
  cpSync(realSite(name), target, { recursive: true, verbatimSymlinks: true });
  return target;
}
