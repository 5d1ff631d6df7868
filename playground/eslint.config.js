import js from "@eslint/js";

// The type checker knows the browser's globals and Node's, and finds what is undefined.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
