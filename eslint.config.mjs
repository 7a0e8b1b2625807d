import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "site/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];
