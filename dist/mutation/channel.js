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
    get fromProject () {
        return fromProject;
    },
    get nameOf () {
        return nameOf;
    },
    get nextJob () {
        return nextJob;
    },
    get reply () {
        return reply;
    },
    get serve () {
        return serve;
    },
    get setup () {
        return setup;
    }
});
const _nodeevents = require("node:events");
const _nodemodule = require("node:module");
const _nodepath = require("node:path");
const setup = JSON.parse(process.argv[2]);
const requests = (0, _nodeevents.on)(process, 'message');
const send = process.send.bind(process);
// Tests must neither see our arguments nor talk to our parent.
process.argv.length = 2;
process.send = undefined;
const fromProject = (0, _nodemodule.createRequire)((0, _nodepath.join)(process.cwd(), 'package.json'));
function reply(message) {
    send(message);
}
function nameOf(file) {
    return (0, _nodepath.relative)(setup.root, file).split(_nodepath.sep).join('/');
}
async function nextJob(related) {
    for(;;){
        const [request] = (await requests.next()).value;
        if ('run' in request) return request.run;
        if ('close' in request) return undefined;
        reply({
            files: await related(request.related)
        });
    }
}
function serve(main) {
    main().then(()=>process.exit(0), (error)=>reply({
            unsupported: error.message
        }));
}
