import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** Foundry stores the names of Roll and sheet classes in the world. */
const keepNames = { class: true, function: false };

/** Bundles the script and the styles. `npm run build` adds the rest of the system: see tools/build/system.ts. */
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Foundry may be served under a route prefix, so every URL in the bundle is relative.
  base: "./",
  publicDir: false,
  plugins: [
    {
      // A host may serve the manifest's script under another URL than a chunk would import it by, which would run it
      // twice. So that script only imports the start-up chunk, and nothing imports it.
      name: "entry-stub",
      generateBundle(_options, bundle) {
        const start = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
        this.emitFile({ type: "asset", fileName: "fear-and-grit.js", source: `import "./${start?.fileName}";\n` });
      },
    },
  ],
  build: {
    target: "es2023",
    emptyOutDir: false,
    reportCompressedSize: false,
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: "fear-and-grit", cssFileName: "fear-and-grit" },
    rolldownOptions: {
      // The importer and the self-check, which are fetched on first use, import what they share from the start-up chunk.
      // Otherwise each shared part is one more file.
      preserveEntrySignatures: "allow-extension",
      output: {
        minify: { compress: { keepNames }, mangle: { keepNames, toplevel: true }, codegen: { removeWhitespace: true } },
        entryFileNames: "chunks/start-[hash].js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) => `${names[0]?.endsWith(".css") ? "" : "assets/"}[name][extname]`,
      },
    },
  },
  css: {
    postcss: {
      plugins: [
        {
          // Library mode inlines every asset unless its URL says otherwise, and fonts would treble the stylesheet.
          postcssPlugin: "keep-fonts-as-files",
          Once: (sheet) => {
            sheet.walkDecls("src", (source) => {
              source.value = source.value.replace(/\.woff2?(?=["')])/g, "$&?no-inline");
            });
          },
        },
      ],
    },
  },
});
