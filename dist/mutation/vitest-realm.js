"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "runnerOf", {
    enumerable: true,
    get: function() {
        return runnerOf;
    }
});
const _nodenet = require("node:net");
const _packagehooks = require("./package-hooks.js");
const _realm = require("./realm.js");
const _wire = require("./wire.js");
const RUNNER_PACKAGE = /node_modules\/(@vitest|vitest|vite|vite-node)\//;
const REPORTING = [
    'onTaskUpdate',
    'onCollected',
    'onCollectStart'
];
function runnerOf(Stock, vi, address, startTests) {
    const wire = (0, _wire.wireOf)((0, _nodenet.connect)(address));
    const names = new Map();
    let isLooping = false;
    let addPackageHooks;
    let realm;
    let job;
    return class extends Stock {
        async onBeforeCollect() {
            if (!realm) {
                job = await wire.receive();
                const { snapshotOptions } = this.workerState.config;
                snapshotOptions.updateSnapshot = 'none';
                // Another lane may be reading the file.
                snapshotOptions.snapshotEnvironment.saveSnapshotFile = async ()=>{};
                // These are set on the runner itself, and send every test to the main process.
                for (const hook of REPORTING)Reflect.deleteProperty(this, hook);
                addPackageHooks = (0, _packagehooks.rememberPackageHooks)();
                realm = new _realm.Realm(globalThis);
                process.on('uncaughtException', (error)=>realm.failOutside(error));
                process.on('unhandledRejection', (error)=>realm.failOutside(error));
            }
            realm.begin(job);
        }
        async importFile(path, source) {
            await super.importFile(path, source);
            if (source === 'collect') addPackageHooks();
        }
        onBeforeRunFiles([file]) {
            names.clear();
            select(file, [], (0, _realm.testNamer)());
        }
        onBeforeRunTask(test) {
            const name = names.get(test);
            if (!realm.wants(name)) test.mode = 'skip';
            if (test.mode === 'run') realm.enter(name, test.concurrent);
            return super.onBeforeRunTask(test);
        }
        onAfterRunTask(test) {
            realm.leave(names.get(test));
            if (test.result?.state === 'fail') realm.fail(test.result.errors?.[0], names.get(test));
            super.onAfterRunTask(test);
        }
        async onAfterRunFiles(files) {
            super.onAfterRunFiles(files);
            files.forEach(noteFailures);
            for (const undo of [
                'useRealTimers',
                'unstubAllGlobals',
                'unstubAllEnvs',
                'restoreAllMocks'
            ])vi[undo]();
            wire.send(await realm.finish(keepsPackages(this.workerState)));
            job = await wire.receive();
            const { files: queue } = this.workerState.ctx;
            if (job && !startTests) queue.push({
                ...queue[0],
                filepath: job.file
            });
            else if (startTests && !isLooping) await this.#loop(startTests);
        }
        /** vitest 3 walks a copy of its list, so we do what it does between two files. */ async #loop(start) {
            isLooping = true;
            const { workerState } = this;
            while(job){
                this.__vitest_executor.mocker.reset();
                vi.resetModules();
                vi.resetConfig();
                for (const id of workerState.moduleCache?.keys() ?? [])if (id.startsWith('mock:')) workerState.moduleCache?.delete(id);
                workerState.filepath = job.file;
                await start([
                    {
                        filepath: job.file
                    }
                ], this);
            }
        }
    };
    function select(group, titles, nameOf) {
        const wanted = group.tasks.filter((task)=>{
            const path = [
                ...titles,
                task.name
            ];
            if (!task.tasks) names.set(task, nameOf(path));
            const isWanted = task.tasks ? select(task, path, nameOf) : realm.wants(names.get(task));
            if (!isWanted) task.mode = 'skip';
            return isWanted;
        });
        return wanted.length > 0;
    }
    function noteFailures(task) {
        // With only some tests run, snapshots seem obsolete.
        const error = task.result?.errors?.find(({ message })=>!message?.startsWith('Obsolete snapshots'));
        if (error && task.result?.state === 'fail') realm.fail(error, names.get(task));
        task.tasks?.forEach(noteFailures);
    }
}
/** Node loads a package once, whatever vitest resets. */ function keepsPackages({ evaluatedModules, moduleCache }) {
    const ids = [
        ...(evaluatedModules?.idToModuleMap ?? moduleCache ?? []).keys()
    ].map(String);
    return ids.some((id)=>id.includes('/node_modules/') && !RUNNER_PACKAGE.test(id));
}
