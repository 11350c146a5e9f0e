"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
function _export(target, all) {
    for(var name in all)Object.defineProperty(target, name, {
        enumerable: true,
        get: Object.getOwnPropertyDescriptor(all, name).get
    });
}
_export(exports, {
    get Realm () {
        return Realm;
    },
    get TITLE_GAP () {
        return TITLE_GAP;
    },
    get testNamer () {
        return testNamer;
    }
});
const _nodecrypto = require("node:crypto");
const _promises = require("node:timers/promises");
const _globals = require("./globals.js");
const _protocol = require("./protocol.js");
const _tracer = require("./tracer.js");
const TITLE_GAP = ' > ';
/** Modules that were loaded again are never all freed. */ const MAX_RUNS = 400;
/** Nor does a new realm free them. Past this, and twice its size after the first run, a process is replaced. */ const BLOATED_BYTES = 2 ** 30;
const CLOSING_MILLISECONDS = 50;
const PASSING_RESOURCES = /^(Timeout|Immediate|CloseReq|SimpleWriteWrap|WriteWrap|MessagePort)$/;
let firstBytes;
class Realm {
    global;
    #id = (0, _nodecrypto.randomUUID)();
    #tracer = new _tracer.Tracer();
    #restore;
    #runs = 0;
    #wanted;
    #ran = new Set();
    #failure;
    #isDoubtful = false;
    #start = 0;
    #testStart = 0;
    #testMilliseconds = 0;
    #resources = 0;
    constructor(global){
        this.global = global;
        Object.defineProperty(global, _protocol.TRACER, {
            value: this.#tracer,
            configurable: true
        });
        this.#restore = (0, _globals.saveGlobals)(global);
    }
    begin(job) {
        this.#wanted = job.tests && new Set(job.tests);
        this.#ran = new Set();
        this.#failure = undefined;
        this.#isDoubtful = false;
        this.#resources = openResources();
        for (const { env } of [
            process,
            this.global.process
        ])env[_protocol.ACTIVE_MUTANT] = job.mutant ?? _protocol.NO_MUTANT;
        this.#start = (0, _tracer.now)();
        this.#testMilliseconds = 0;
        this.#tracer.begin(job);
    }
    wants(test) {
        return !this.#failure && !this.#tracer.ranAway && (this.#wanted?.has(test) ?? true);
    }
    enter(test, isConcurrent) {
        this.#tracer.test = isConcurrent ? undefined : test;
        this.#testStart = (0, _tracer.now)();
    }
    leave(test) {
        this.#ran.add(test);
        if (this.#tracer.test) this.#testMilliseconds += (0, _tracer.now)() - this.#testStart;
        this.#tracer.test = undefined;
    }
    fail(error, test) {
        if (this.#failure) return;
        this.#failure = {
            test,
            message: String(error?.message ?? error).slice(0, 1000)
        };
        this.#isDoubtful ||= _protocol.TIMED_OUT.test(this.#failure.message);
    }
    /** For an error that no test owns. */ failOutside(error) {
        this.fail(error);
        this.#isDoubtful = true;
    }
    async finish(keepsPackages = false) {
        // Lets a rejection that nobody handles come to light.
        await (0, _promises.setImmediate)();
        // A process or socket that was told to close takes a moment to do so.
        for(const end = (0, _tracer.now)() + CLOSING_MILLISECONDS; openResources() > this.#resources && (0, _tracer.now)() < end;)await (0, _promises.setTimeout)(1);
        const { ranAway, probes, reach, steps, isLate } = this.#tracer;
        this.#tracer.begin({});
        this.#runs += 1;
        const isClean = this.#restore() && openResources() <= this.#resources && !this.#isDoubtful;
        const bytes = process.memoryUsage.rss();
        firstBytes ??= bytes;
        const isBloated = bytes > Math.max(BLOATED_BYTES, 2 * firstBytes);
        return {
            ran: [
                ...this.#ran
            ],
            failure: this.#failure,
            ranAway,
            probes: [
                ...probes
            ],
            reach,
            steps,
            milliseconds: (0, _tracer.now)() - this.#start,
            testMilliseconds: this.#testMilliseconds,
            realm: this.#id,
            wasFresh: this.#runs === 1,
            keepsState: keepsPackages || Boolean(this.global.document),
            isDoubtful: this.#isDoubtful || isLate,
            isSpent: !isClean || isBloated || this.#runs >= MAX_RUNS,
            isBloated
        };
    }
}
/** Servers, sockets, processes and reads that are under way. */ function openResources() {
    return process.getActiveResourcesInfo().filter((kind)=>!PASSING_RESOURCES.test(kind)).length;
}
function testNamer() {
    const counts = new Map();
    return (titles)=>{
        const name = titles.join(TITLE_GAP);
        const count = (counts.get(name) ?? 0) + 1;
        counts.set(name, count);
        return count > 1 ? `${name} (${count})` : name;
    };
}
