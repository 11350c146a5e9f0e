"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
const _nodefs = require("node:fs");
const _nodepath = require("node:path");
const _nodeurl = require("node:url");
const _channel = require("./channel.js");
const _mocharealm = require("./mocha-realm.js");
const _projectmodules = require("./project-modules.js");
/** mocha's test files share hooks and globals, so they are loaded together and stand for one. */ const FILES = [
    'mocha'
];
const home = (0, _nodepath.dirname)(_channel.fromProject.resolve('mocha/package.json'));
/** mocha 12 changed the endings. */ function internal(path) {
    const file = (0, _nodepath.join)(home, 'lib', path);
    return (0, _channel.fromProject)((0, _nodefs.existsSync)(`${file}.cjs`) ? `${file}.cjs` : file);
}
// mocha's own command reads the settings. We take over where it would load the project's files.
(0, _channel.serve)(async ()=>{
    const modules = new _projectmodules.ProjectModules(_channel.setup.root);
    const loader = internal('nodejs/esm-utils');
    const { requireOrImport } = loader;
    loader.requireOrImport = (file)=>modules.isEsm(file) ? import((0, _nodeurl.pathToFileURL)(file).href) : requireOrImport(file);
    const helpers = internal('cli/run-helpers');
    const { handleRequires } = helpers;
    const isPackage = (name)=>![
            name,
            `${name}.js`
        ].some((file)=>(0, _nodefs.existsSync)((0, _nodepath.resolve)(file)));
    helpers.handleRequires = (names = [])=>handleRequires(names.filter(isPackage));
    // Where the command never gets that far, this process must not wait for jobs.
    const giveUp = ()=>(0, _channel.reply)({
            unsupported: 'mocha starts another process, as it does when given flags for Node'
        });
    process.once('beforeExit', giveUp).channel?.unref();
    const [mocha, options] = await new Promise((takeOver)=>{
        helpers.runMocha = async (...args)=>takeOver(args);
        startCommand();
    });
    process.off('beforeExit', giveUp).channel?.ref();
    const setUp = async ()=>({
            ...options,
            ...await handleRequires(options.require)
        });
    const realm = new _mocharealm.MochaRealm(mocha.constructor, testFiles(options), modules, setUp);
    (0, _channel.reply)({
        files: FILES,
        hasOneRealm: true
    });
    for(let job = await (0, _channel.nextJob)(async ()=>FILES); job; job = await (0, _channel.nextJob)(async ()=>FILES)){
        (0, _channel.reply)({
            started: true
        });
        (0, _channel.reply)({
            outcome: await realm.run(job)
        });
    }
});
function startCommand() {
    const command = (0, _nodepath.join)(home, (0, _channel.fromProject)('mocha/package.json').bin.mocha);
    process.argv.splice(1, 1, command, ..._channel.setup.args);
    (0, _channel.fromProject)(command);
}
function testFiles(options) {
    const collect = internal('cli/collect-files');
    const found = collect({
        ignore: [],
        extension: [],
        file: [],
        spec: [],
        ...options
    });
    // Up to mocha 10.4 it gave the bare list.
    return (Array.isArray(found) ? found : found.files).map((file)=>(0, _nodepath.resolve)(file));
}
