import type { DrawingNotes, SkippedPage } from "../model/page.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Plan } from "../model/plan.ts";
import type { Lesson } from "../model/template.ts";
import type { Settings } from "../options/settings.ts";
import type { SiteFolder } from "../plumbing/folder/site-folder.ts";

/** All that is known of a build before it writes anything. */
export interface PlannedBuild {
  settings: Settings;
  folder: SiteFolder;
  store: PageStore;
  lesson: Lesson;
  plan: Plan;
  skipped: SkippedPage[];
  drawingNotes: DrawingNotes;
}
