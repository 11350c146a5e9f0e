// Preloaded into `node --test`. Each process that it starts for a test file writes down how it was started, and ends.
"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
const _nodefs = require("node:fs");
const _nodepath = require("node:path");
const _protocol = require("./protocol.js");
if (process.env.NODE_TEST_CONTEXT) {
    const flags = process.execArgv.filter((flag)=>!flag.endsWith((0, _nodepath.basename)(__filename)));
    (0, _nodefs.appendFileSync)(process.env[_protocol.START_LIST], `${JSON.stringify([
        ...flags,
        process.argv[1]
    ])}\n`);
    process.exit(0);
}
