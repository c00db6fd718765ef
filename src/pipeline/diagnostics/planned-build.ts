import type { SiteFolder } from "../folder/site-folder.ts";
import type { SkippedPage } from "../model/page.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Plan } from "../model/plan.ts";
import type { Source, SourceNotes } from "../model/source.ts";
import type { SampleFindings } from "../model/template.ts";
import type { Settings } from "../options/settings.ts";

/** All that is known of a build before it writes anything. */
export interface PlannedBuild {
  settings: Settings;
  source: Source;
  target: SiteFolder;
  store: PageStore;
  findings: SampleFindings;
  plan: Plan;
  skipped: SkippedPage[];
  notes: SourceNotes;
}
