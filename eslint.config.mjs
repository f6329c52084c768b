import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // A learner's letters and words must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    // A player's script is stored on one line, which these two rules make safe.
    files: ["wordgrid/show/player/**"],
    rules: { semi: "error", "no-inline-comments": "error" },
  },
];
