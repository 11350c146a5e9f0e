// Adds Stryker's mutants and our probes to files. Arguments: the tool's folder, and a file that it rewrites.
"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
const _nodefs = require("node:fs");
const _nodemodule = require("node:module");
const _nodepath = require("node:path");
const _nodeurl = require("node:url");
const _arid = require("./arid.js");
const _probes = require("./probes.js");
const [tool, exchange] = process.argv.slice(2);
const silent = {
    debug () {},
    info () {},
    warn () {},
    isDebugEnabled: ()=>false
};
const ignorers = [
    {
        shouldIgnore: ({ node })=>(0, _arid.isArid)(node) ? 'It is arid.' : undefined
    }
];
const DIALECTS = [
    {
        plugins: [
            'jsx',
            'decorators'
        ],
        legacyDecorators: false
    },
    {
        plugins: [
            'jsx',
            'flow',
            'decorators-legacy'
        ],
        legacyDecorators: true
    }
];
async function main() {
    const entry = (0, _nodemodule.createRequire)((0, _nodepath.join)(tool, 'package.json')).resolve('@stryker-mutator/instrumenter');
    const { Instrumenter } = await import((0, _nodeurl.pathToFileURL)(entry).href);
    const print = new Instrumenter(silent)._print;
    const results = [];
    for (const source of JSON.parse((0, _nodefs.readFileSync)(exchange, 'utf8'))){
        const prefix = `${results.length}.`;
        const instrumenter = new Instrumenter(silent, undefined, (tree)=>{
            for (const { root } of tree.root.scripts ?? [
                tree
            ])addProbes(root.program, source, prefix);
            return print(tree);
        });
        // Under its own name, Babel would look for the project's settings.
        const file = {
            name: `source${(0, _nodepath.extname)(source.path)}`,
            content: source.text,
            mutate: source.ranges
        };
        const attempt = (dialect)=>instrumenter.instrument([
                file
            ], {
                ...dialect,
                excludedMutations: [],
                ignorers,
                noHeader: true
            });
        try {
            const { files, mutants } = await attempt(DIALECTS[0]).catch(()=>attempt(DIALECTS[1]));
            results.push({
                text: files[0]?.content ?? '',
                mutants: mutants.map((each)=>({
                        ...each,
                        id: prefix + each.id
                    }))
            });
        } catch (error) {
            results.push({
                problem: error.message.replace(/^\S*source\.\w+: /, '').split('\n')[0]
            });
        }
    }
    (0, _nodefs.writeFileSync)(exchange, JSON.stringify(results));
}
/** Babel prints a name as it is. */ const verbatim = (name)=>({
        type: 'Identifier',
        name
    });
const statement = (code)=>({
        type: 'ExpressionStatement',
        expression: verbatim(code)
    });
/** Also makes the ids of mutants, which Stryker counts from 0 each time, unique. */ function addProbes(program, { probes, header }, prefix) {
    // Mutants share parts of the tree.
    const seen = new Set();
    const visit = (node)=>{
        if (seen.has(node)) return;
        seen.add(node);
        for (const child of Object.values(node).flat())if (child?.type) visit(child);
        const start = node.loc?.start;
        const id = /Function|Method|StaticBlock/.test(node.type) ? probes[`${start?.line}:${start?.column}`] : undefined;
        if (id !== undefined || (0, _probes.isLoop)(node)) prepend(node, (0, _probes.probe)(id));
        if (node.type === 'CallExpression' && /^stry(Cov|MutAct)_9fa48$/.test(Reflect.get(node.callee, 'name'))) {
            node.arguments = node.arguments.map((each)=>({
                    type: 'StringLiteral',
                    value: prefix + Reflect.get(each, 'value')
                }));
        }
    };
    visit(program);
    // A file's first comment may hold pragmas, so it stays first.
    const leadingComments = program.body[0]?.leadingComments;
    program.body.unshift({
        ...statement(header),
        leadingComments
    });
}
function prepend(owner, code) {
    const body = owner.body;
    if (!body) return;
    if (Array.isArray(body)) body.unshift(statement(code));
    else if (body.type === 'BlockStatement') body.body.unshift(statement(code));
    else if ((0, _probes.isLoop)(owner)) Object.assign(owner, {
        body: {
            type: 'BlockStatement',
            body: [
                statement(code),
                body
            ],
            directives: []
        }
    });
    else Object.assign(owner, {
        body: {
            type: 'SequenceExpression',
            expressions: [
                verbatim(code),
                body
            ]
        }
    });
}
void main();
