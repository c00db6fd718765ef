/** The rule for privacy and the promise of `clean`, over random histories of one folder. */
import fc from "fast-check";
import { Folder, WORDS } from "./folder-model.ts";
import { RULE_FILES } from "./rule-files.ts";

const EMPTIES = { nothing: () => false, "all but hidden files": (name) => name[0] !== ".", all: () => true };

const EDITS = {
  newline: (text) => `${text}\n`,
  note: (text) => `${text}\nA note of mine.\n`,
  "note on top": (text) => `A note of mine.\n\n${text}`,
  "saved on Windows": (text) => `\ufeff${text.replace(/\r?\n/g, "\r\n")}`,
};

const STEPS = {
  generate: (folder, empties) => folder.generate(EMPTIES[empties]),
  edit: (folder, file, edits) => folder.change(file, { edits }),
  hide: (folder, file, hiddenBy) => folder.change(file, { hiddenBy }),
  show: (folder, file) => folder.change(file, { hiddenBy: undefined }),
  compress: (folder, extension) => folder.compress(extension),
  "lose the ledger": (folder, paths) => folder.loseLedger(paths),
  "edit one of ours": (folder, number, edit) => folder.editOurs(number, EDITS[edit]),
  kill: (folder, command, changes, options) => folder.kill(command, changes, options),
  build: (folder, options) => folder.build(options),
  clean: (folder) => folder.clean(),
};

const file = fc.constantFrom(...Object.keys(WORDS));
const mostlyOn = fc.constantFrom(true, true, true, false);
const options = fc.record({
  twins: mostlyOn,
  llms: mostlyOn,
  discovery: mostlyOn,
  site: fc.constantFrom(undefined, undefined, undefined, "https://example.com/docs/"),
});
const step = (weight, name, ...values) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...values) });

const steps = fc.array(
  fc.oneof(
    step(1, "generate", fc.constantFrom(...Object.keys(EMPTIES))),
    step(1, "edit", file, fc.nat(9)),
    step(3, "hide", file, fc.constantFrom("noindex", "draft", "exclude", "deletion", "robots")),
    step(3, "hide", file, fc.constantFrom(...Object.keys(RULE_FILES))),
    step(2, "show", file),
    step(2, "compress", fc.constantFrom(".gz", ".br")),
    step(2, "lose the ledger", fc.constantFrom(["sitehand"], ["sitehand", ".well-known/.sitehand"])),
    step(4, "edit one of ours", fc.nat(20), fc.constantFrom(...Object.keys(EDITS))),
    step(2, "kill", fc.constantFrom("build", "build", "clean"), fc.nat(60), options),
    step(5, "build", options),
    step(1, "clean"),
  ),
  { maxLength: 16, size: "max" },
);

export const FOLDER_PROPERTY = fc.asyncProperty(options, steps, options, async (first, middle, last) => {
  const folder = new Folder();
  for (const [name, ...values] of [["build", first], ...middle, ["build", last], ["clean"]]) {
    await STEPS[name](folder, ...values);
    folder.assertUnharmed();
  }
});
