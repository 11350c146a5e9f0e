"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "JestRealm", {
    enumerable: true,
    get: function() {
        return JestRealm;
    }
});
const _nodefs = require("node:fs");
const _nodepath = require("node:path");
const _channel = require("./channel.js");
const _jestsavings = require("./jest-savings.js");
const _realm = require("./realm.js");
const HANDLERS = Symbol.for('EVENT_HANDLERS');
const RETRIES = Symbol.for('RETRY_TIMES');
class JestRealm {
    config;
    args;
    /** jest's own record of the latest run. */ result = {
        testResults: []
    };
    #realm;
    #forgetHandlers;
    #resetState;
    #globals;
    #names = new Map();
    constructor(config, args){
        this.config = config;
        this.args = args;
        const [, , environment, runtime] = args;
        const own = environment.handleTestEvent?.bind(environment);
        environment.handleTestEvent = (event, state)=>{
            this.#handle(event, state);
            return own?.(event, state);
        };
        this.#forgetHandlers = loadCircus(config.testRunner, environment, runtime);
        (0, _jestsavings.compileOnce)(runtime);
        this.#realm = new _realm.Realm(environment.global);
    }
    async run(job) {
        const [globalConfig, config, environment, runtime, path] = this.args;
        if (this.#resetState) {
            runtime.resetModules();
            this.#resetState();
            this.#forgetHandlers();
            // After a test, jest 30 refuses to load a module until the next begins.
            runtime.enterTestCode?.();
        }
        this.#realm.begin(job);
        try {
            for (const file of this.config.setupFiles)await runSetupFile(runtime, file);
            const circus = (0, _channel.fromProject)(this.config.testRunner);
            // The argument after these would have each test reported.
            this.result = await (circus.default ?? circus)(globalConfig, config, environment, runtime, path);
            runtime.restoreAllMocks();
            environment.fakeTimersModern?.useRealTimers();
            return await this.#realm.finish();
        } catch (error) {
            this.#realm.fail(error);
            // jest-circus has not cleared up after itself.
            return {
                ...await this.#realm.finish(),
                isSpent: true
            };
        }
    }
    #handle({ name, test, error, runtimeGlobals }, state) {
        if (test) this.#follow(name, test);
        else if (name === 'setup') this.#setUp(runtimeGlobals, state);
        else if (name === 'error') this.#realm.failOutside(error);
        else if (name === 'run_start') {
            // Even with --ci, jest writes a snapshot file anew when some of its tests did not run. Another lane may be reading it.
            if (this.#globals) this.#globals.expect.getState().snapshotState.save = ()=>({});
            this.#names = new Map();
            this.#select(state.rootDescribeBlock, [], (0, _realm.testNamer)());
            if (!this.#names.size) this.#realm.fail('It holds no test.');
        } else if (name === 'run_finish') {
            for (const each of this.#names.keys())this.#noteFailure(each);
            if (state.unhandledErrors.length) this.#realm.fail(causeOf(state.unhandledErrors));
            // jest would go on to format results that nobody reads.
            state.rootDescribeBlock.children = [];
        }
    }
    #setUp(globals, state) {
        const { global } = this.args[2];
        this.#resetState ??= resetterOf(state);
        this.#globals = globals;
        const test = (0, _jestsavings.withoutStacks)(globals.test, global.Error);
        for (const owner of [
            globals,
            global
        ])if ('test' in owner) Object.assign(owner, {
            test,
            it: test
        });
    }
    #follow(event, test) {
        const name = this.#names.get(test);
        if (event === 'test_start') {
            if (this.#realm.wants(name)) this.#realm.enter(name, test.concurrent);
            else test.mode = 'skip';
        } else if (event === 'test_done') {
            this.#realm.leave(name);
            if (!Reflect.get(this.args[2].global, RETRIES)) this.#noteFailure(test);
        }
    }
    #noteFailure(test) {
        if (test.errors.length) this.#realm.fail(causeOf(test.errors), this.#names.get(test));
    }
    /** Drops the tests that are not wanted, which is quicker than skipping them. */ #select(group, titles, nameOf) {
        group.children = group.children?.filter((child)=>{
            if (child.children) return this.#select(child, [
                ...titles,
                child.name
            ], nameOf);
            const name = nameOf([
                ...titles,
                child.name
            ]);
            this.#names.set(child, name);
            return this.#realm.wants(name);
        });
        return Boolean(group.children?.length);
    }
}
/** Each start of jest-circus adds its event handlers again. Returns the function that keeps them from piling up. */ function loadCircus(testRunner, { global }, runtime) {
    const build = (0, _nodepath.join)((0, _nodepath.dirname)(testRunner).replace(/[/\\]build$/, ''), 'build');
    // Up to jest 29.
    if ((0, _nodefs.existsSync)((0, _nodepath.join)(build, 'state.js'))) {
        runtime.requireInternalModule((0, _nodepath.join)(build, 'legacy-code-todo-rewrite', 'jestAdapterInit.js'));
        const state = runtime.requireInternalModule((0, _nodepath.join)(build, 'state.js'));
        return ()=>{
            state.addEventHandler = ()=>{};
        };
    }
    runtime.requireInternalModule((0, _nodepath.join)(build, 'jestAdapterInit.js'));
    const handlers = Reflect.get(global, HANDLERS);
    const { length } = handlers;
    return ()=>handlers.splice(length);
}
/** Takes the state before any test is declared. */ function resetterOf(state) {
    const blank = {
        ...state
    };
    return ()=>{
        const root = {
            ...blank.rootDescribeBlock,
            children: [],
            hooks: [],
            tests: []
        };
        Object.assign(state, blank, {
            rootDescribeBlock: root,
            currentDescribeBlock: root,
            unhandledErrors: []
        });
    };
}
async function runSetupFile(runtime, path) {
    if (runtime.unstable_shouldLoadAsEsm(path)) await runtime.unstable_importModule(path);
    else {
        const exported = runtime.requireModule(path);
        if (typeof exported === 'function') await exported();
    }
}
function causeOf(errors) {
    return errors.flat().find(Boolean);
}
