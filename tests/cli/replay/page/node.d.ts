// Not every build of Node.js comes with its types, so the little that the tests use is left open.
declare module "node:*";
declare const process: any;
declare const __dirname: string;
declare const Buffer: any;
declare function setTimeout(action: (value?: unknown) => void, ms: number): unknown;
declare const console: any;
