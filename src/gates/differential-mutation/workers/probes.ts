import type { Node } from '@babel/types';
import { ACTIVE_MUTANT, TRACER } from './protocol.js';

/** Names the file to which a process that has no tracer of ours writes what it reaches. */
export const TRACE_FILE = 'GATEHOUSE_TRACE';
export const STEP_LIMIT = 'GATEHOUSE_STEPS';
export const RAN_AWAY = 'ran-away';
/** What contact-watcher.ts writes there. */
export const [WATCHED, CONTACT] = ['watched', 'contact'];

// Only a name that starts with "mock" may be used in the factory of `jest.mock`.
const STEP = 'mock$step';
const FIND = 'mock$tracer';

/** An expression that does nothing where the function is sent elsewhere as text. */
export function probe(id?: number): string {
  return `typeof ${STEP}=="function"&&${STEP}(${id ?? ''})`;
}

const LOOPS = new Set(['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement']);

export function isLoop(node: Node): boolean {
  return LOOPS.has(node.type);
}

/** What probes and Stryker's mutants call. It is hoisted, for import cycles, and old enough for any compiler. */
export function headerOf(strayTrace: string): string {
  const fileTracer = `(function (p) {
    var env = (p && p.env) || {}, fs = p && p.getBuiltinModule && p.getBuiltinModule("fs");
    var append = fs && fs.appendFileSync, file = env.${TRACE_FILE} || ${JSON.stringify(strayTrace)};
    var mutant = env.${ACTIVE_MUTANT}, limit = +env.${STEP_LIMIT} || 1 / 0, steps = 0, mark = 1024, seen = {};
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
      return globalThis.${TRACER} || Object.defineProperty(globalThis, "${TRACER}", { configurable: true, value: ${fileTracer} }).${TRACER};
    }
    function ${STEP}(id) { (${STEP} = ${FIND}().step)(id); }
    function stryCov_9fa48() { (stryCov_9fa48 = ${FIND}().cover).apply(null, arguments); }
    function stryMutAct_9fa48(id) { return (stryMutAct_9fa48 = ${FIND}().isActive)(id); }`.replace(/\n\s*/g, ' ');
}
