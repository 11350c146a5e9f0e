// Preloaded into a test file's process. Notes whether anything in it could reach a file, a port or another process.
import { appendFileSync } from 'node:fs';
import { loading } from './loading.js';
import { CONTACT, TRACE_FILE, WATCHED } from './probes.js';

const HARMLESS =
  /^node:(assert|async_hooks|buffer|console|crypto|diagnostics_channel|events|module|os|path|perf_hooks|process|querystring|stream|string_decoder|test|timers|tty|url|util|vm|zlib)(\/|$)/;

const trace = process.env[TRACE_FILE] as string;
const note = (key: string): void => appendFileSync(trace, `${key}\n`);

function watch(owner: object, name: string, allowedCalls = 0): void {
  let calls = 0;
  const apply = (original: () => unknown, self: unknown, args: unknown[]): unknown => {
    if (calls++ === allowedCalls) note(CONTACT);
    return Reflect.apply(original, self, args);
  };
  if (name in owner) Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}

if (loading.registerHooks && trace) {
  note(WATCHED);
  loading.registerHooks({
    resolve: (name, context, next) => {
      const found = next(name, context);
      if (found.url.startsWith('node:') && !HARMLESS.test(found.url)) note(CONTACT);
      return found;
    },
  });
  watch(globalThis, 'fetch');
  watch(process, 'dlopen');
  // Our own probes make one call.
  watch(process, 'getBuiltinModule', 1);
}
