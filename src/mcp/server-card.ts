import { type Implementation, SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/server";
import packageJson from "../../package.json" with { type: "json" };
import { publicUrlOf, publisherOf, slugOf } from "../core/format/identity.ts";
import type { Manifest } from "../core/format/manifest.ts";
import { clip, hashText } from "../core/text.ts";

const MAX_CARD_TEXT_CHARS = 100;

/** The SDK exports only the revisions that begin with a handshake. */
const PROTOCOL_VERSIONS = ["2026-07-28", ...SUPPORTED_PROTOCOL_VERSIONS];

/** How the server introduces itself, to a client and in its card alike. */
export function serverInfoOf(manifest: Manifest): Implementation {
  const { profile, site } = manifest;
  const websiteUrl = publicUrlOf(site);
  return {
    name: `${publisherOf(site).split(".").reverse().join(".")}/${slugOf(manifest)}`,
    version: packageJson.version,
    title: clip(profile.title, MAX_CARD_TEXT_CHARS),
    description: clip(site.description || `Search and read ${profile.title}.`, MAX_CARD_TEXT_CHARS),
    ...(websiteUrl && { websiteUrl }),
  };
}

/** What a client may learn of the server at `endpoint` before it connects. */
export function serverCard(manifest: Manifest, endpoint: string): Response {
  const card = {
    $schema: "https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json",
    ...serverInfoOf(manifest),
    remotes: [{ type: "streamable-http", url: endpoint, supportedProtocolVersions: PROTOCOL_VERSIONS }],
  };
  return Response.json(card, {
    headers: {
      "Content-Type": "application/mcp-server-card+json",
      "Cache-Control": "public, max-age=3600",
      ETag: `"${hashText(JSON.stringify(card)).toString(36)}"`,
    },
  });
}
