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
    get Tracer () {
        return Tracer;
    },
    get now () {
        return now;
    }
});
const _nodeperf_hooks = require("node:perf_hooks");
const now = _nodeperf_hooks.performance.now.bind(_nodeperf_hooks.performance);
const UNLIMITED = {
    hits: Infinity,
    steps: Infinity,
    milliseconds: Infinity
};
const STEPS_PER_LOOK_AT_THE_CLOCK = 4096;
class Tracer {
    /** The test that is running, where only one is. */ test;
    ranAway = false;
    /** It was stopped by the clock, which a busy machine can cause too. */ isLate = false;
    steps = 0;
    probes = new Set();
    #reach;
    #mutant;
    #limits = UNLIMITED;
    #hits = 0;
    #deadline = Infinity;
    begin({ mutant, limits = UNLIMITED, survey }) {
        this.test = undefined;
        this.ranAway = false;
        this.isLate = false;
        this.steps = 0;
        this.probes = new Set();
        this.#reach = survey ? new Map() : undefined;
        this.#mutant = mutant;
        this.#limits = limits;
        this.#hits = 0;
        this.#deadline = now() + limits.milliseconds;
    }
    get reach() {
        return Object.fromEntries([
            ...this.#reach ?? []
        ].map(([id, { hits, tests }])=>[
                id,
                {
                    hits,
                    tests: tests.has(undefined) ? null : [
                        ...tests
                    ]
                }
            ]));
    }
    /** A module or function begins; with no probe, a turn of a loop. */ step = (probe)=>{
        if (probe !== undefined) this.probes.add(probe);
        this.steps += 1;
        this.isLate ||= this.steps % STEPS_PER_LOOK_AT_THE_CLOCK === 0 && now() > this.#deadline;
        if (this.ranAway || this.isLate || this.steps > this.#limits.steps) this.#stop();
    };
    cover = (...mutants)=>{
        if (!this.#reach) return;
        for (const id of mutants){
            const reach = this.#reach.get(id) ?? {
                hits: 0,
                tests: new Set()
            };
            this.#reach.set(id, reach);
            reach.hits += 1;
            reach.tests.add(this.test);
        }
    };
    isActive = (id)=>{
        if (id !== this.#mutant) return false;
        this.#hits += 1;
        if (this.#hits > this.#limits.hits) this.#stop();
        return true;
    };
    #stop() {
        this.ranAway = true;
        throw new Error('The mutant ran away.');
    }
}
