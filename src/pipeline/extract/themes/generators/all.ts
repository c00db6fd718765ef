import type { GeneratorTheme } from "../../../model/traits.ts";
import { ASCIIDOCTOR } from "./asciidoctor.ts";
import { DOCBOOK } from "./docbook.ts";
import { DOCSY } from "./docsy.ts";
import { DOCUSAURUS } from "./docusaurus.ts";
import { DOXYGEN } from "./doxygen.ts";
import { HADDOCK } from "./haddock.ts";
import { HEXO } from "./hexo.ts";
import { JAVADOC } from "./javadoc.ts";
import { MATERIAL } from "./material.ts";
import { PYDOCTOR } from "./pydoctor.ts";
import { RDOC } from "./rdoc.ts";
import { RUSTDOC } from "./rustdoc.ts";
import { SPHINX } from "./sphinx.ts";
import { STARLIGHT } from "./starlight.ts";
import { TEXINFO } from "./texinfo.ts";
import { TWOSLASH } from "./twoslash.ts";
import { TYPEDOC } from "./typedoc.ts";
import { VITEPRESS } from "./vitepress.ts";
import { VUEPRESS } from "./vuepress.ts";

export const GENERATORS: GeneratorTheme[] = [
  ASCIIDOCTOR,
  DOCBOOK,
  DOCSY,
  DOCUSAURUS,
  DOXYGEN,
  HADDOCK,
  HEXO,
  JAVADOC,
  MATERIAL,
  PYDOCTOR,
  RDOC,
  RUSTDOC,
  SPHINX,
  STARLIGHT,
  TEXINFO,
  TWOSLASH,
  TYPEDOC,
  VITEPRESS,
  VUEPRESS,
];
