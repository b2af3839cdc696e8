import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must never be read as markup: build elements with dom.js.",
}));

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/**"], rules: { "no-restricted-properties": ["error", ...markup] } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
