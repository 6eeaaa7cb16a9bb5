import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build", "dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**"],
    languageOptions: {
      globals: {
        ...globals.browser,
        LOCALES: "readonly",
        CORE: "readonly",
        PARTS: "readonly",
        FONT_COVERAGE: "readonly",
      },
    },
  },
  {
    files: ["web/service_worker.js"],
    languageOptions: {
      globals: { ...globals.serviceworker, LINKED: "readonly", RELEASE: "readonly", FILES: "readonly" },
    },
  },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand functions to the page.
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, vzorce: "readonly" } },
  },
];
