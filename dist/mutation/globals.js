"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "saveGlobals", {
    enumerable: true,
    get: function() {
        return saveGlobals;
    }
});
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
    'Uint8Array'
];
const NAMESPACES = [
    'Math',
    'JSON',
    'console'
];
/** What a test runner or Node sets up on first use. */ const NOT_OF_THE_TESTS = /^__vitest|^Symbol\(.*(jest|vitest|undici|nodejs)/i;
function saveGlobals(global) {
    const clearTimers = watchTimers(global);
    const objects = [
        global,
        ...BUILT_INS.flatMap((name)=>[
                global[name],
                global[name].prototype
            ]),
        ...NAMESPACES.map((name)=>global[name])
    ];
    const saved = objects.map((object)=>({
            object,
            properties: propertiesOf(object)
        }));
    const { env } = global.process;
    const variables = {
        ...env
    };
    const folder = process.cwd();
    return ()=>{
        clearTimers();
        const restored = saved.map(({ object, properties })=>restore(object, properties));
        global.process.env = env;
        for (const name of Object.keys(env))if (!(name in variables)) delete env[name];
        Object.assign(env, variables);
        clearPage(global);
        return !restored.includes(false) && process.cwd() === folder;
    };
}
function propertiesOf(object) {
    const read = (key)=>Reflect.getOwnPropertyDescriptor(object, key) ?? {};
    return new Map(Reflect.ownKeys(object).map((key)=>[
            key,
            read(key)
        ]));
}
function restore(object, saved) {
    let isWhole = true;
    for (const key of Reflect.ownKeys(object)){
        if (!saved.has(key) && !NOT_OF_THE_TESTS.test(String(key))) isWhole &&= Reflect.deleteProperty(object, key);
    }
    for (const [key, before] of saved){
        const after = Reflect.getOwnPropertyDescriptor(object, key);
        const isSame = after && Object.is(after.value, before.value) && after.get === before.get;
        if (!isSame && !NOT_OF_THE_TESTS.test(String(key))) isWhole &&= Reflect.defineProperty(object, key, before);
    }
    return isWhole;
}
/** A timer that outlived its run would fire under the next mutant. */ function watchTimers(global) {
    const { clearTimeout } = global;
    const timers = [];
    const apply = (set, self, args)=>{
        timers.push(Reflect.apply(set, self, args));
        return timers.at(-1);
    };
    for (const name of [
        'setTimeout',
        'setInterval'
    ]){
        global[name] = new Proxy(global[name], {
            apply
        });
    }
    return ()=>{
        for (const timer of timers.splice(0))clearTimeout(timer);
    };
}
function clearPage({ document }) {
    document?.body?.replaceChildren?.();
}
