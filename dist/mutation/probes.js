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
    get CONTACT () {
        return CONTACT;
    },
    get RAN_AWAY () {
        return RAN_AWAY;
    },
    get STEP_LIMIT () {
        return STEP_LIMIT;
    },
    get TRACE_FILE () {
        return TRACE_FILE;
    },
    get WATCHED () {
        return WATCHED;
    },
    get headerOf () {
        return headerOf;
    },
    get isLoop () {
        return isLoop;
    },
    get probe () {
        return probe;
    }
});
const _protocol = require("./protocol.js");
const TRACE_FILE = 'GATEHOUSE_TRACE';
const STEP_LIMIT = 'GATEHOUSE_STEPS';
const RAN_AWAY = 'ran-away';
const [WATCHED, CONTACT] = [
    'watched',
    'contact'
];
// Only a name that starts with "mock" may be used in the factory of `jest.mock`.
const STEP = 'mock$step';
const FIND = 'mock$tracer';
function probe(id) {
    return `typeof ${STEP}=="function"&&${STEP}(${id ?? ''})`;
}
const LOOPS = new Set([
    'ForStatement',
    'ForInStatement',
    'ForOfStatement',
    'WhileStatement',
    'DoWhileStatement'
]);
function isLoop(node) {
    return LOOPS.has(node.type);
}
function headerOf(strayTrace) {
    const fileTracer = `(function (p) {
    var env = (p && p.env) || {}, fs = p && p.getBuiltinModule && p.getBuiltinModule("fs");
    var append = fs && fs.appendFileSync, file = env.${TRACE_FILE} || ${JSON.stringify(strayTrace)};
    var mutant = env.${_protocol.ACTIVE_MUTANT}, limit = +env.${STEP_LIMIT} || 1 / 0, steps = 0, mark = 1024, seen = {};
    function note(key) {
      if (seen[key]) return;
      seen[key] = true;
      try { append(file, key + "\\n"); } catch (error) {}
    }
    return {
      step: function (id) {
        if (id >= 0) note(id);
        if (++steps === mark) note("s" + (mark *= 2));
        if (steps > limit) { note("${RAN_AWAY}"); throw new Error("The mutant ran away."); }
      },
      cover: function () { for (var i = 0; i < arguments.length; i++) note("m" + arguments[i]); },
      isActive: function (id) { return id === mutant; }
    };
  })(globalThis.process)`;
    return `function ${FIND}() {
      return globalThis.${_protocol.TRACER} || Object.defineProperty(globalThis, "${_protocol.TRACER}", { configurable: true, value: ${fileTracer} }).${_protocol.TRACER};
    }
    function ${STEP}(id) { (${STEP} = ${FIND}().step)(id); }
    function stryCov_9fa48() { (stryCov_9fa48 = ${FIND}().cover).apply(null, arguments); }
    function stryMutAct_9fa48(id) { return (stryMutAct_9fa48 = ${FIND}().isActive)(id); }`.replace(/\n\s*/g, ' ');
}
