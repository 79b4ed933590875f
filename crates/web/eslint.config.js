import js from "@eslint/js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["crates/web/draw/pages/vendor", "crates/judge/tests/judge/solutions"] },
  js.configs.recommended,
  {
    rules: {
      // The type checker knows the browser's globals, and finds unknown names.
      "no-undef": "off",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "The user's text must stay text." })),
      ],
    },
  },
];
