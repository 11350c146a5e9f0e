"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "rememberPackageHooks", {
    enumerable: true,
    get: function() {
        return rememberPackageHooks;
    }
});
const HOOKS = [
    'beforeAll',
    'beforeEach',
    'afterEach',
    'afterAll'
];
function rememberPackageHooks() {
    const earlier = [];
    const recent = [];
    for (const name of HOOKS){
        const add = Reflect.get(globalThis, name);
        if (!add) continue;
        Reflect.set(globalThis, name, (...args)=>{
            const caller = new Error().stack?.split('\n')[2] ?? '';
            if (/node_modules[/\\]@testing-library/.test(caller)) recent.push(()=>add(...args));
            return add(...args);
        });
    }
    return ()=>{
        for (const repeat of earlier)repeat();
        earlier.push(...recent.splice(0));
    };
}
