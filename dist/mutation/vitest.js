"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
const _nodeevents = require("node:events");
const _nodefs = require("node:fs");
const _nodenet = require("node:net");
const _nodepath = require("node:path");
const _nodeurl = require("node:url");
const _channel = require("./channel.js");
const _wire = require("./wire.js");
const OLDEST_MAJOR = 3;
const ENVIRONMENT_COMMENT = /@(vitest|jest)-environment.*/g;
const address = process.platform === 'win32' ? (0, _nodepath.join)('\\\\?\\pipe', _channel.setup.home) : (0, _nodepath.join)(_channel.setup.home, 's');
const server = (0, _nodenet.createServer)();
const specifications = new Map();
(0, _channel.serve)(async ()=>{
    const [major = 0, minor = 0] = (0, _channel.fromProject)('vitest/package.json').version.split('.').map(Number);
    if (major < OLDEST_MAJOR) throw new Error(`it has vitest ${major}`);
    const { createVitest, parseCLI } = await import((0, _nodeurl.pathToFileURL)(_channel.fromProject.resolve('vitest/node')).href);
    const { filter, options } = parseCLI([
        'vitest',
        'run',
        ..._channel.setup.args
    ]);
    const off = {
        enabled: false
    };
    const own = {
        watch: false,
        coverage: off,
        typecheck: off,
        reporters: [
            {}
        ],
        bail: 0,
        allowOnly: true,
        cache: false
    };
    const vitest = await createVitest('test', {
        ...options,
        ...own
    });
    for (const project of vitest.projects)adopt(project, major, minor);
    for (const each of (await vitest.getRelevantTestSpecifications(filter))){
        const name = (0, _channel.nameOf)(each.moduleId);
        if (each.project.config.pool === 'typescript') continue;
        specifications.set(specifications.has(name) ? `${name} (${each.project.name})` : name, each);
    }
    const related = async (source)=>{
        vitest.config.related = [
            (0, _nodepath.join)(_channel.setup.root, source).split(_nodepath.sep).join('/')
        ];
        const ids = new Set((await vitest.getRelevantTestSpecifications(filter)).map(({ moduleId })=>moduleId));
        return [
            ...specifications
        ].filter(([, { moduleId }])=>ids.has(moduleId)).map(([name])=>name);
    };
    server.listen(address);
    const hasTeardown = vitest.projects.some(({ config })=>config.globalSetup?.length);
    (0, _channel.reply)({
        files: [
            ...specifications.keys()
        ],
        hasTeardown
    });
    const next = ()=>(0, _channel.nextJob)(related);
    for(let job = await next(); job;)job = await runInNewRealm(vitest, job, next);
    await vitest.close();
});
/** Has the project's tests run by our runner, which must lie where it can import the project's vitest. */ function adopt({ config }, major, minor) {
    if (config.browser?.enabled || config.runner) throw new Error('it runs in a browser, or has a runner of its own');
    const runner = (0, _nodepath.join)(process.cwd(), `.gatehouse-runner-${process.pid}.mjs`);
    const isRunnerApart = major === 3 || major === 4 && minor === 0;
    const [name, from] = isRunnerApart ? [
        'VitestTestRunner',
        'vitest/runners'
    ] : [
        'TestRunner',
        'vitest'
    ];
    const realm = JSON.stringify((0, _nodepath.join)(__dirname, 'vitest-realm.js'));
    (0, _nodefs.writeFileSync)(runner, `import { createRequire } from 'node:module';
    import { vi } from 'vitest';
    import { ${name} } from '${from}';
    const load = createRequire(${JSON.stringify(_channel.fromProject.resolve('vitest/package.json'))});
    const startTests = ${major === 3 ? "load('@vitest/runner').startTests" : undefined};
    export default load(${realm}).runnerOf(${name}, vi, ${JSON.stringify(address)}, startTests);`);
    const pool = config.pool === 'threads' ? 'threads' : 'forks';
    Object.assign(config, {
        runner,
        pool,
        isolate: true,
        poolOptions: {},
        bail: 0,
        allowOnly: true
    });
}
/** Serves jobs for as long as they can share the realm. Returns the first that cannot. */ async function runInNewRealm(vitest, first, next) {
    const connecting = (0, _nodeevents.once)(server, 'connection');
    const running = vitest.runTestSpecifications([
        specifications.get(first.file)
    ]);
    const [socket] = await Promise.race([
        connecting,
        running.then(()=>[])
    ]);
    if (!socket) throw new Error(`${first.file} could not be started: ${vitest.state.getUnhandledErrors()[0]?.message}`);
    const wire = (0, _wire.wireOf)(socket);
    let job = first;
    for(let isUsable = true; job && isUsable;){
        (0, _channel.reply)({
            started: true
        });
        wire.send({
            ...job,
            file: specifications.get(job.file).moduleId
        });
        const outcome = await wire.receive();
        // The parent counts a lost realm as it counts a lost worker.
        if (!outcome) process.exit(1);
        (0, _channel.reply)({
            outcome
        });
        job = await next();
        const isAlike = job?.file === first.file || !outcome.keepsState && kindOf(job?.file) === kindOf(first.file);
        isUsable = isAlike && !outcome.isSpent && !job?.fresh;
    }
    socket.end();
    await running;
    return job;
}
/** Files of one kind get the same environment. */ function kindOf(file = '') {
    const { project, moduleId } = specifications.get(file) ?? {};
    if (!project || !moduleId || Reflect.get(project.config, 'environmentMatchGlobs')?.length) return file;
    return `${project.name} ${(0, _nodefs.readFileSync)(moduleId, 'utf8').match(ENVIRONMENT_COMMENT)}`;
}
