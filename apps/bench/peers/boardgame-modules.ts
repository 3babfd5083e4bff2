import { createRequire } from "node:module";

// Its entry points are folders, which only `require` can resolve.
export const require = createRequire(import.meta.url);
