type Global = typeof globalThis;
type Properties = Map<PropertyKey, PropertyDescriptor>;

const BUILT_INS = [
  'Object',
  'Array',
  'String',
  'Number',
  'Function',
  'Promise',
  'Date',
  'Error',
  'Map',
  'Set',
  'RegExp',
  'Boolean',
  'BigInt',
  'Symbol',
  'Uint8Array',
] as const;
const NAMESPACES = ['Math', 'JSON', 'console'] as const;
/** What a test runner or Node sets up on first use. */
const NOT_OF_THE_TESTS = /^__vitest|^Symbol\(.*(jest|vitest|undici|nodejs)/i;

/** Records the global state of a realm. The function that it returns puts that back, and says whether it could. */
export function saveGlobals(global: Global): () => boolean {
  const clearTimers = watchTimers(global);
  const objects: object[] = [
    global,
    ...BUILT_INS.flatMap((name) => [global[name], global[name].prototype]),
    ...NAMESPACES.map((name) => global[name]),
  ];
  const saved = objects.map((object) => ({ object, properties: propertiesOf(object) }));
  const { env } = global.process;
  const variables = { ...env };
  const folder = process.cwd();
  return () => {
    clearTimers();
    const restored = saved.map(({ object, properties }) => restore(object, properties));
    global.process.env = env;
    for (const name of Object.keys(env)) if (!(name in variables)) delete env[name];
    Object.assign(env, variables);
    clearPage(global as Page);
    return !restored.includes(false) && process.cwd() === folder;
  };
}

function propertiesOf(object: object): Properties {
  const read = (key: PropertyKey): PropertyDescriptor => Reflect.getOwnPropertyDescriptor(object, key) ?? {};
  return new Map(Reflect.ownKeys(object).map((key) => [key, read(key)]));
}

function restore(object: object, saved: Properties): boolean {
  let isWhole = true;
  for (const key of Reflect.ownKeys(object)) {
    if (!saved.has(key) && !NOT_OF_THE_TESTS.test(String(key))) isWhole &&= Reflect.deleteProperty(object, key);
  }
  for (const [key, before] of saved) {
    const after = Reflect.getOwnPropertyDescriptor(object, key);
    const isSame = after && Object.is(after.value, before.value) && after.get === before.get;
    if (!isSame && !NOT_OF_THE_TESTS.test(String(key))) isWhole &&= Reflect.defineProperty(object, key, before);
  }
  return isWhole;
}

/** A timer that outlived its run would fire under the next mutant. */
function watchTimers(global: Global): () => void {
  const { clearTimeout } = global;
  const timers: NodeJS.Timeout[] = [];
  const apply = (set: typeof setTimeout, self: unknown, args: unknown[]): NodeJS.Timeout => {
    timers.push(Reflect.apply(set, self, args));
    return timers.at(-1) as NodeJS.Timeout;
  };
  for (const name of ['setTimeout', 'setInterval'] as const) {
    global[name] = new Proxy(global[name] as typeof setTimeout, { apply });
  }
  return () => {
    for (const timer of timers.splice(0)) clearTimeout(timer);
  };
}

export interface Page {
  document?: { body?: { replaceChildren?: () => void } };
}

function clearPage({ document }: Page): void {
  document?.body?.replaceChildren?.();
}
