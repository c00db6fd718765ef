import { specOf } from "../../core/tools/specs.ts";
import { h } from "../element.ts";
import { markCurrent, notice } from "./dom.ts";
import { hrefOf, type View } from "./route.ts";
import type { InspectedSite } from "./site.ts";
import { toolPanel } from "./tool-panel.ts";

export function toolsView(site: InspectedSite): View {
  const links = site.tools.map(({ name, title }) =>
    h("a", { href: hrefOf(`tools/${name}`) }, h("code", {}, name), h("small", {}, title)),
  );
  const list = h("nav", { class: "side", "aria-label": "Tools" }, links);
  const panel = h("div", { class: "panel" });
  // One box for all tools, so that it stays ticked from a search to the read that follows.
  const keepFiles = h("input", { id: "keep-files", type: "checkbox" });
  const first = site.tools.find(({ id }) => specOf(id).searches) ?? site.tools[0];
  return {
    element: h("div", { class: "split" }, list, panel),
    show({ item, params }) {
      const tool = item ? site.tools.find(({ name }) => name === item) : first;
      const missing = item ? `This site has no tool named "${item}".` : "This site offers no tools.";
      markCurrent(list, hrefOf(`tools/${tool?.name}`));
      panel.replaceChildren(...(tool ? toolPanel(site, tool, params, keepFiles) : [notice(missing)]));
      return tool?.name;
    },
  };
}
