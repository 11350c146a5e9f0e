// These only save time. No verdict depends on them.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import vm from 'node:vm';

/** What jest tells a compiler about a CommonJS file. It is part of the key under which the result is kept. */
const COMMONJS = {
  instrument: false,
  supportsDynamicImport: 'SyntheticModule' in vm,
  supportsExportNamespaceFrom: false,
  supportsStaticESM: false,
  supportsTopLevelAwait: false,
};

/** jest records a stack for each test that is declared, which can cost more than running it. */
export function withoutStacks<T extends object>(declare: T, errors: ErrorConstructor): T {
  const wrap = <V>(value: V): V => (typeof value === 'function' ? withoutStacks(value, errors) : value);
  return new Proxy(declare, {
    // Such as `test.only.each(table)`. Tests run later, so they keep their stacks.
    get: (target, key) =>
      Object.hasOwn(target, key) && key !== 'prototype' ? wrap(Reflect.get(target, key)) : Reflect.get(target, key),
    apply(target, self, args) {
      const limit = errors.stackTraceLimit;
      errors.stackTraceLimit = 0;
      try {
        return wrap(Reflect.apply(target as () => unknown, self, args));
      } finally {
        errors.stackTraceLimit = limit;
      }
    },
  });
}

/** Has each CommonJS module compiled once, though it is run at every reload. */
export function compileOnce(runtime: object): void {
  const executor: object | undefined = Reflect.get(runtime, 'executor');
  // The method moved during jest 30.
  const [owner, name] = executor ? [executor, 'compile'] : [runtime, 'createScriptFromCode'];
  const compile: ((code: string, path: string) => unknown) | undefined = Reflect.get(owner, name);
  if (!compile) return;
  const compiled = new Map<string, { code: string; result: unknown }>();
  Reflect.set(owner, name, (code: string, path: string): unknown => {
    if (compiled.get(path)?.code !== code) compiled.set(path, { code, result: compile.call(owner, code, path) });
    return compiled.get(path)?.result;
  });
}

/** Loads the project's compiler, which is slow, while the mutants are still being made. */
export async function loadCompiler(config: { runner: string }, path: string): Promise<void> {
  try {
    const { createScriptTransformer } = createRequire(config.runner)('@jest/transform');
    const transformer = await createScriptTransformer(config);
    transformer.transformSource(path, readFileSync(path, 'utf8'), COMMONJS);
  } catch {
    // The first run meets the same fault, and reports it.
  }
}
