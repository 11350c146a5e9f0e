// Preloaded into a test file's process. Notes whether another run could sway it: by a file, a port, a process or the clock.
import { appendFileSync } from 'node:fs';
import { loading } from './loading.js';
import { CONTACT, TRACE_FILE, WATCHED } from './probes.js';

const HARMLESS =
  /^node:(assert|async_hooks|buffer|console|crypto|diagnostics_channel|events|module|os|path|process|querystring|stream|string_decoder|test|tty|url|util|vm|zlib)(\/|$)/;

const trace = process.env[TRACE_FILE] as string;
const note = (key: string): void => appendFileSync(trace, `${key}\n`);

function watch(owner: object, name: string, allowedCalls = 0): void {
  let calls = 0;
  const count = (): void => {
    if (calls > allowedCalls) return;
    // node:test times the tests. Above the caller are the message, this function and the trap.
    if (/[( ]node:internal\/test_runner\//.test(String(new Error().stack).split('\n')[3] ?? '')) return;
    if (calls++ === allowedCalls) note(CONTACT);
  };
  const traps: ProxyHandler<DateConstructor> = {
    apply(original, self, args) {
      count();
      return Reflect.apply(original, self, args);
    },
    construct(original, args, target) {
      // A date that is given reads no clock.
      if (!args.length) count();
      return Reflect.construct(original, args, target);
    },
  };
  if (name in owner) Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), traps));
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
  for (const owner of [Date, performance]) watch(owner, 'now');
  watch(process.hrtime, 'bigint');
  watch(AbortSignal, 'timeout');
  for (const name of ['fetch', 'Date', 'setTimeout', 'setInterval']) watch(globalThis, name);
  for (const name of ['dlopen', 'hrtime', 'uptime']) watch(process, name);
  // Our own probes make one call.
  watch(process, 'getBuiltinModule', 1);
}
