import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: ["test/support/announce-browser.ts", "test/support/own-cache.ts"],
    projects: [
      // Needs nothing but this checkout. Browser tests in it need a Chromium, and say so if there is none.
      {
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: ["test/full/**", "test/fixtures/**"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      // Needs ../shared, real documentation sites or real generators: see .ci/run.
      {
        test: {
          name: "full",
          include: ["test/full/**/*.test.ts"],
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
