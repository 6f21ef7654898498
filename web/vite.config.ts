import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import tailwind from "@tailwindcss/vite";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const server = process.env.WORDHALL_URL ?? "http://127.0.0.1:8000";

/** Files that ship as they are: the API page's viewer, and the notices that licences ask for. */
const COPIED = {
  "swagger/swagger-ui-bundle.js": "swagger-ui-dist/swagger-ui-bundle.js",
  "swagger/swagger-ui.css": "swagger-ui-dist/swagger-ui.css",
  "licenses/swagger-ui.txt": "swagger-ui-dist/LICENSE",
  "licenses/fredoka.txt": "@fontsource-variable/fredoka/LICENSE",
};

const copyFromPackages: Plugin = {
  name: "copy-from-packages",
  generateBundle() {
    for (const [fileName, origin] of Object.entries(COPIED)) {
      const source = readFileSync(here(`node_modules/${origin}`));
      this.emitFile({ type: "asset", fileName, source });
    }
  },
};

export default defineConfig({
  plugins: [tailwind(), copyFromPackages],
  resolve: { alias: { "@proto": here("src/generated/wordhall"), "@": here("src") } },
  build: {
    outDir: "../gateway/wordhall_gateway/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses/scripts.md" },
  },
  server: { proxy: { "/api": server, "/ws": { target: server, ws: true } } },
  // A process, because the tests of dates change its time zone, which a thread cannot do.
  test: { environment: "happy-dom", pool: "forks", maxWorkers: 1, isolate: false },
});
