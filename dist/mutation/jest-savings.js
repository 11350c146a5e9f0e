// These only save time. No verdict depends on them.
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
    get compileOnce () {
        return compileOnce;
    },
    get loadCompiler () {
        return loadCompiler;
    },
    get withoutStacks () {
        return withoutStacks;
    }
});
const _nodefs = require("node:fs");
const _nodemodule = require("node:module");
const _nodevm = /*#__PURE__*/ _interop_require_default(require("node:vm"));
function _interop_require_default(obj) {
    return obj && obj.__esModule ? obj : {
        default: obj
    };
}
/** What jest tells a compiler about a CommonJS file. It is part of the key under which the result is kept. */ const COMMONJS = {
    instrument: false,
    supportsDynamicImport: 'SyntheticModule' in _nodevm.default,
    supportsExportNamespaceFrom: false,
    supportsStaticESM: false,
    supportsTopLevelAwait: false
};
function withoutStacks(declare, errors) {
    const wrap = (value)=>typeof value === 'function' ? withoutStacks(value, errors) : value;
    return new Proxy(declare, {
        // Such as `test.only.each(table)`. Tests run later, so they keep their stacks.
        get: (target, key)=>Object.hasOwn(target, key) && key !== 'prototype' ? wrap(Reflect.get(target, key)) : Reflect.get(target, key),
        apply (target, self, args) {
            const limit = errors.stackTraceLimit;
            errors.stackTraceLimit = 0;
            try {
                return wrap(Reflect.apply(target, self, args));
            } finally{
                errors.stackTraceLimit = limit;
            }
        }
    });
}
function compileOnce(runtime) {
    const executor = Reflect.get(runtime, 'executor');
    // The method moved during jest 30.
    const [owner, name] = executor ? [
        executor,
        'compile'
    ] : [
        runtime,
        'createScriptFromCode'
    ];
    const compile = Reflect.get(owner, name);
    if (!compile) return;
    const compiled = new Map();
    Reflect.set(owner, name, (code, path)=>{
        if (compiled.get(path)?.code !== code) compiled.set(path, {
            code,
            result: compile.call(owner, code, path)
        });
        return compiled.get(path)?.result;
    });
}
async function loadCompiler(config, path) {
    try {
        const { createScriptTransformer } = (0, _nodemodule.createRequire)(config.runner)('@jest/transform');
        const transformer = await createScriptTransformer(config);
        transformer.transformSource(path, (0, _nodefs.readFileSync)(path, 'utf8'), COMMONJS);
    } catch  {
    // The first run meets the same fault, and reports it.
    }
}
