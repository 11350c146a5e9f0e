"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, /** jest reads its settings, finds the tests and runs the global set-up. As its sequencer and reporter we then take over. */ "default", {
    enumerable: true,
    get: function() {
        return Takeover;
    }
});
const _nodefs = require("node:fs");
const _nodepath = require("node:path");
const _channel = require("./channel.js");
const _jestrealm = require("./jest-realm.js");
const _jestsavings = require("./jest-savings.js");
/** jest remembers these for as long as the realm lives. */ const LASTING_MOCKS = /\b(doMock|dontMock|unstable_(un)?mockModule)\b/;
const jest = (0, _channel.fromProject)('jest');
const tests = new Map();
let found = [];
let job;
class Takeover {
    globalConfig;
    constructor(globalConfig){
        this.globalConfig = globalConfig;
    }
    sort(all) {
        found = all;
        return all;
    }
    cacheResults() {}
    async onRunStart() {
        for (const test of found.splice(0)){
            const { runner, testRunner } = test.context.config;
            // Other runners lint or check types.
            if (!/[/\\]jest-runner[/\\]/.test(runner)) continue;
            if (!testRunner.includes('jest-circus')) return (0, _channel.reply)({
                unsupported: 'its tests do not run on jest-circus'
            });
            const name = (0, _channel.nameOf)(test.path);
            tests.set(tests.has(name) ? `${name} (${tests.size})` : name, test);
        }
        (0, _channel.reply)({
            files: [
                ...tests.keys()
            ],
            hasTeardown: Boolean(this.globalConfig.globalTeardown)
        });
        const [first] = tests.values();
        if (first) await (0, _jestsavings.loadCompiler)(first.context.config, first.path);
        job = await (0, _channel.nextJob)(related);
        while(job)await runInNewRealm(job, this.globalConfig);
    }
}
async function related(source) {
    const paths = new Set();
    for (const context of new Set([
        ...tests.values()
    ].map((test)=>test.context))){
        const search = await new jest.SearchSource(context).findRelatedTests(new Set([
            (0, _nodepath.join)(_channel.setup.root, source)
        ]), false);
        for (const { path } of search.tests)paths.add(path);
    }
    return [
        ...tests
    ].filter(([, { path }])=>paths.has(path)).map(([name])=>name);
}
const framework = (0, _nodepath.join)(_channel.setup.home, 'framework.cjs');
(0, _nodefs.writeFileSync)(framework, '');
// Loaded here, so that the project's transformer never sees it.
const frameworkExports = Object.assign(require(framework), {
    __esModule: true
});
/** Serves jobs for as long as they can share the realm. */ async function runInNewRealm(first, globalConfig) {
    const test = tests.get(first.file);
    const { config } = test.context;
    const canReload = !LASTING_MOCKS.test((0, _nodefs.readFileSync)(test.path, 'utf8'));
    frameworkExports.default = async (...args)=>{
        const realm = new _jestrealm.JestRealm(config, args);
        for(let isUsable = true; job && isUsable;){
            (0, _channel.reply)({
                started: true
            });
            const outcome = await realm.run(job);
            (0, _channel.reply)({
                outcome
            });
            job = await (0, _channel.nextJob)(related);
            isUsable = canReload && !outcome.isSpent && job?.file === first.file && !job.fresh;
        }
        return realm.result;
    };
    const runner = new ((0, _channel.fromProject)(config.runner)).default(globalConfig, {});
    let fault;
    runner.on('test-file-failure', ([, error])=>{
        fault = error;
    });
    // Set-up files run with each reload, so the realm runs them.
    const context = {
        ...test.context,
        config: {
            ...config,
            testRunner: framework,
            setupFiles: []
        }
    };
    await runner.runTests([
        {
            ...test,
            context
        }
    ], {
        isInterrupted: ()=>false
    }, {
        serial: true
    });
    if (job !== first) return;
    (0, _channel.reply)({
        unsupported: `${first.file} could not be started: ${fault?.message}`
    });
    job = await (0, _channel.nextJob)(related);
}
(0, _channel.serve)(async ()=>{
    const own = [
        `--testSequencer=${__filename}`,
        `--reporters=${__filename}`,
        `--cacheDirectory=${_channel.setup.cache}`
    ];
    const flags = [
        '--ci',
        '--runInBand',
        '--coverage=false',
        '--watchman=false',
        '--passWithNoTests'
    ];
    await jest.run([
        ..._channel.setup.args,
        ...own,
        ...flags
    ]);
});
