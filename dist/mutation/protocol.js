// The files of this folder run in child processes, beside the project's code. They import only each other.
/** The global through which instrumented code reaches its tracer. */ "use strict";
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
    get ACTIVE_MUTANT () {
        return ACTIVE_MUTANT;
    },
    get NO_MUTANT () {
        return NO_MUTANT;
    },
    get START_LIST () {
        return START_LIST;
    },
    get TIMED_OUT () {
        return TIMED_OUT;
    },
    get TRACER () {
        return TRACER;
    }
});
const TRACER = '__gatehouse__';
const ACTIVE_MUTANT = '__STRYKER_ACTIVE_MUTANT__';
const NO_MUTANT = '0.-1';
const START_LIST = 'GATEHOUSE_STARTS';
const TIMED_OUT = /timed out|exceeded timeout|timeout of \d+ms exceeded/i;
