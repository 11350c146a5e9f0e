// Preloaded into a test file's process. Notes whether anything in it could reach a file, a port or another process.
"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
const _nodefs = require("node:fs");
const _loading = require("./loading.js");
const _probes = require("./probes.js");
const HARMLESS = /^node:(assert|async_hooks|buffer|console|crypto|diagnostics_channel|events|module|os|path|perf_hooks|process|querystring|stream|string_decoder|test|timers|tty|url|util|vm|zlib)(\/|$)/;
const trace = process.env[_probes.TRACE_FILE];
const note = (key)=>(0, _nodefs.appendFileSync)(trace, `${key}\n`);
function watch(owner, name, allowedCalls = 0) {
    let calls = 0;
    const apply = (original, self, args)=>{
        if (calls++ === allowedCalls) note(_probes.CONTACT);
        return Reflect.apply(original, self, args);
    };
    if (name in owner) Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), {
        apply
    }));
}
if (_loading.loading.registerHooks && trace) {
    note(_probes.WATCHED);
    _loading.loading.registerHooks({
        resolve: (name, context, next)=>{
            const found = next(name, context);
            if (found.url.startsWith('node:') && !HARMLESS.test(found.url)) note(_probes.CONTACT);
            return found;
        }
    });
    watch(globalThis, 'fetch');
    watch(process, 'dlopen');
    // Our own probes make one call.
    watch(process, 'getBuiltinModule', 1);
}
