type Hook = (...args: unknown[]) => unknown;

const HOOKS = ['beforeAll', 'beforeEach', 'afterEach', 'afterAll'];

/**
 * Testing Library adds its clean-up hooks when it is loaded, which under vitest is once a realm.
 * Notes them down. The function that it returns adds those of earlier runs to the file that is being collected.
 */
export function rememberPackageHooks(): () => void {
  const earlier: (() => unknown)[] = [];
  const recent: typeof earlier = [];
  for (const name of HOOKS) {
    const add: Hook | undefined = Reflect.get(globalThis, name);
    if (!add) continue;
    Reflect.set(globalThis, name, (...args: unknown[]) => {
      const caller = new Error().stack?.split('\n')[2] ?? '';
      if (/node_modules[/\\]@testing-library/.test(caller)) recent.push(() => add(...args));
      return add(...args);
    });
  }
  return () => {
    for (const repeat of earlier) repeat();
    earlier.push(...recent.splice(0));
  };
}
