// Unpacks every real site once, as test files that run side by side would each download them.
import { REAL_SITES, REFERENCE_SITES, realSite } from "./real-sites.js";

for (const name of Object.keys({ ...REAL_SITES, ...REFERENCE_SITES })) realSite(name);
