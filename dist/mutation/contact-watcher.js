// Preloaded into a test file's process. Notes whether another run could sway it: by a file, a port, a process or the clock.
"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
const _nodefs = require("node:fs");
const _loading = require("./loading.js");
const _probes = require("./probes.js");
const HARMLESS = /^node:(assert|async_hooks|buffer|console|crypto|diagnostics_channel|events|module|os|path|process|querystring|stream|string_decoder|test|tty|url|util|vm|zlib)(\/|$)/;
const trace = process.env[_probes.TRACE_FILE];
const note = (key)=>(0, _nodefs.appendFileSync)(trace, `${key}\n`);
function watch(owner, name, allowedCalls = 0) {
    let calls = 0;
    const count = ()=>{
        if (calls > allowedCalls) return;
        // node:test times the tests. Above the caller are the message, this function and the trap.
        if (/[( ]node:internal\/test_runner\//.test(String(new Error().stack).split('\n')[3] ?? '')) return;
        if (calls++ === allowedCalls) note(_probes.CONTACT);
    };
    const traps = {
        apply (original, self, args) {
            count();
            return Reflect.apply(original, self, args);
        },
        construct (original, args, target) {
            // A date that is given reads no clock.
            if (!args.length) count();
            return Reflect.construct(original, args, target);
        }
    };
    if (name in owner) Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), traps));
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
    for (const owner of [
        Date,
        performance
    ])watch(owner, 'now');
    watch(process.hrtime, 'bigint');
    watch(AbortSignal, 'timeout');
    for (const name of [
        'fetch',
        'Date',
        'setTimeout',
        'setInterval'
    ])watch(globalThis, name);
    for (const name of [
        'dlopen',
        'hrtime',
        'uptime'
    ])watch(process, name);
    // Our own probes make one call.
    watch(process, 'getBuiltinModule', 1);
}
