"use strict";
exports.id = 7740;
exports.ids = [7740];
exports.modules = {

/***/ 2532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   lW: () => (/* binding */ pathIn),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/** The folder of a repository path; `''` at the top. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function pathIn(folder, path) {
    return folder ? `${folder}/${path}` : path;
}
/** True for the folder itself too. */
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
/** The folder itself, then each one above it, ending with `''`. */
function foldersUpFrom(folder) {
    return folder ? [folder, ...foldersUpFrom(folderOf(folder))] : [''];
}


/***/ }),

/***/ 3330:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ LANGUAGES),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   je: () => (/* binding */ extensionOf)
/* harmony export */ });
const LANGUAGES = [
    {
        id: 'javascript',
        extensions: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
        testFile: /(^|[._-])(test|test-d|tst)\.\w+$|\.(spec|e2e-spec|e2e|cy|bench|stories|steps)\.\w+$|^test-.*\.[cm]?js$|^setupTests\./,
    },
    { id: 'python', extensions: ['py'], testFile: /^(test_.*|.*_test|tests|conftest)\.py$/ },
    { id: 'go', extensions: ['go'], testFile: /_test\.go$/ },
    { id: 'java', extensions: ['java'], testFile: /(Tests?|IT|TestCase)\.java$/ },
    { id: 'kotlin', extensions: ['kt'], testFile: /(Tests?|IT)\.kt$/ },
    { id: 'csharp', extensions: ['cs'], testFile: /Tests?\.cs$/ },
    { id: 'rust', extensions: ['rs'], testFile: /^(tests?|.*_tests?)\.rs$/ },
    { id: 'ruby', extensions: ['rb'], testFile: /_(spec|test)\.rb$/ },
    { id: 'php', extensions: ['php'], testFile: /Test\.php$/ },
];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}
/** The language of a file that we can parse. */
function languageOf(path) {
    return BY_EXTENSION.get(extensionOf(path));
}


/***/ }),

/***/ 3760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tl: () => (/* binding */ withRole),
/* harmony export */   c8: () => (/* binding */ isSourceFile),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   pl: () => (/* binding */ conventionalRole)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(973);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3330);




/** Programming languages that we count and do not parse. */
const UNPARSED = new Set(('c h cc cpp cxx hpp m mm swift scala groovy clj cljs dart ex exs erl hs ml fs vb lua pl pm r jl zig nim ' +
    'sh bash zsh ps1 sql sol astro elm').split(' '));
const FOREIGN_FOLDER = /(^|\/)(node_modules|bower_components|third[_-]?party|\.yarn|\.?venv|site-packages|__generated__|generated)\//;
// Under a package's own sources, `vendor` is as likely a word of the domain.
const VENDOR_FOLDER = /^(?!(.*\/)?(app|main|models|domain|modules|features)\/)(.*\/)?_?vendor(ed)?\//;
// Below `src`, and but for `dist` below `lib` or as a package, these are names like any other.
const BUILD_OUTPUT = /^((?!src\/)[^/]+\/)*(dist|\.next|\.nuxt|\.svelte-kit)\/|^((?!src\/|lib\/)[^/]+\/)*(?<!packages\/)(build|out|coverage)\/(?!src\/)/;
const SCRIPT = /\.([cm]?js|d\.[cm]?ts)$/;
const GENERATED_NAME = /[.-]min\.[cm]?js$|\.(generated|gen|pb|pb\.gw|g|designer)\.\w+$|_pb2(_grpc)?\.py$|_pb\.[jt]s$|^zz_generated|^\.pnp\./i;
const GENERATED_HEADER = /^\W*(@generated\b|<auto-?generated|.*\bgenerated\b.*\bdo not (edit|modify)\b|.*\bdo not (edit|modify)\b.*\bgenerated\b)/im;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|__mocks__|__fixtures__|testdata|e2e|cypress|benches|step_definitions|features\/(steps|support))\/|^(specs?|acceptance)\/|(^|\/)src\/(\w+Test(Fixtures)?|(test[A-Z]\w*|it|jmh)\/(java|kotlin))\/|\.\w*Tests?\/|(^|\/)spec\/.*\.rb$|(^|\/)Tests\//;
/** Maven, Gradle, Rails and Laravel keep no tests here, so `test` is a word of the domain. */
const MAIN_SOURCES = /(^|\/)src\/(main|\w+Main)\/(java|kotlin)\/|(^|\/)app\/(models|controllers|services|jobs|Models|Http|Services|Jobs)\/.*\.(rb|php)$/;
const TOOLS = 'jest|vitest|vite|webpack|rollup|rolldown|tsup|tsdown|build|babel|eslint|prettier|stylelint|commitlint|lint-staged|' +
    'postcss|tailwind|playwright|cypress|karma|stryker|next|nuxt|svelte|astro|metro|knip|drizzle|docusaurus';
const SETTINGS = new RegExp(`^(${TOOLS})\\.([\\w-]+\\.)*(config|conf|setup|workspace)\\.([\\w-]+\\.)*[cm]?[jt]s$|^\\.[\\w.-]+\\.[cm]?[jt]s$|^(setup|noxfile)\\.py$|\\.d\\.[cm]?ts$`);
/** Where a methodology's installer, or an agent's set-up, puts its own scripts and hooks. */
const AGENT_TOOLS = /(^|\/)\.(d[ad]w|claude|codex|cursor|gemini|opencode|agents|github\/hooks)\//;
function isSourceFile(path) {
    return (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path) !== undefined || UNPARSED.has((0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path));
}
/** The role that a path alone shows. */
function conventionalRole(path) {
    if (!isSourceFile(path))
        return 'other';
    const name = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path);
    const isOutput = SCRIPT.test(name) && BUILD_OUTPUT.test(path);
    if (isOutput || FOREIGN_FOLDER.test(path) || VENDOR_FOLDER.test(path) || GENERATED_NAME.test(name))
        return 'foreign';
    const main = MAIN_SOURCES.exec(path);
    if (main)
        return TEST_FOLDER.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathIn */ .lW)(path.slice(0, main.index), name)) ? 'test' : 'production';
    if (TEST_FOLDER.test(path) || (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path)?.testFile?.test(name))
        return 'test';
    return SETTINGS.test(name) || AGENT_TOOLS.test(path) ? 'other' : 'production';
}
/** Also heeds what the base marks as generated or vendored. The head's marks count for nothing. */
async function roleOf(change, policy, path) {
    const role = isRenamedAsForeign(change, path) ? 'production' : conventionalRole(path);
    if (role !== 'production' && role !== 'test')
        return role;
    const { paths } = policy.generated;
    const isListed = paths.length > 0 && (await change.head.store.once(_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j, paths.join('\0'), async () => (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j)(paths)))(path);
    return isListed || (await hasAttribute(change, path)) || (await hasHeader(change, path)) ? 'foreign' : role;
}
/** Those of `paths` that have the role, in order. */
async function withRole(change, policy, paths, role) {
    const roles = await Promise.all(paths.map((path) => roleOf(change, policy, path)));
    return paths.filter((_, index) => roles[index] === role);
}
/** A name is a mark too: code that the change edits does not become generated by taking a new one. */
function isRenamedAsForeign(change, path) {
    const { basePath = path, before, after } = change.file(path) ?? {};
    if (basePath === path || before?.id === after?.id)
        return false;
    return conventionalRole(path) === 'foreign' && conventionalRole(basePath) === 'production';
}
async function hasHeader(change, path) {
    const trustedPath = change.trusted === change.head ? path : change.basePath(path);
    if (trustedPath === undefined)
        return false;
    try {
        return GENERATED_HEADER.test((await change.trusted.read(trustedPath)).slice(0, 1000));
    }
    catch (error) {
        // The gate that needs the file reports it.
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return false;
        throw error;
    }
}
async function hasAttribute({ trusted }, path) {
    for (const folder of (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path))) {
        const file = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathIn */ .lW)(folder, '.gitattributes');
        const marks = trusted.has(file) ? await trusted.derive(file, readMarks) : [];
        const mark = marks.findLast(({ covers }) => covers(folder ? path.slice(folder.length + 1) : path));
        if (mark)
            return mark.isSet;
    }
    return false;
}
function readMarks(text) {
    const lines = text.matchAll(/^[ \t]*([^#\s]\S*)(?:[ \t].*)?[ \t]([-!]?)linguist-(?:generated|vendored)(=false)?/gm);
    return [...lines].map(([, glob = '', unset, isFalse]) => ({
        covers: (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j)([glob.includes('/') ? glob : `**/${glob}`]),
        isSet: !unset && !isFalse,
    }));
}


/***/ }),

/***/ 7740:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _engine_projects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3709);
/* harmony import */ var _source_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1383);



/** Each of these is a request for the gate. */
const DEMANDS = ['update', 'shard', 'merge-shards', 'mutation-report', 'mutation-json', 'mutation-html'];
async function check(context) {
    const { change, options, named } = context;
    const isDemanded = DEMANDS.some((name) => options[name]);
    const skipped = named || isDemanded ? undefined : await whyNotRun(context);
    if (skipped)
        return { skipped };
    const [{ Ground }, { guardFindings }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(8910), __webpack_require__.e(9155)]).then(__webpack_require__.bind(__webpack_require__, 9155)), __webpack_require__.e(/* import() */ 6080).then(__webpack_require__.bind(__webpack_require__, 6080))]);
    const ground = new Ground(context);
    const [edits, guards] = await Promise.all([ground.edits(), guardFindings(change)]);
    if (!edits.length && !change.all && !isDemanded && !change.touches((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathIn */ .lW)(change.scope, _source_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST_NAME */ .ir))) {
        return { findings: guards, skipped: 'nothing to check: the change is to comments, layout or documents alone' };
    }
    const result = await (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(6411), __webpack_require__.e(8910), __webpack_require__.e(2651)]).then(__webpack_require__.bind(__webpack_require__, 2651))).judge(ground);
    return { ...result, findings: [...guards, ...(result.findings ?? [])] };
}
/** For a gate that nobody asked for by name. */
async function whyNotRun({ change, policy }) {
    const { cadence, command } = policy.mutation;
    const isDue = cadence === 'per_pr' || (cadence === 'per_merge' && change.platform.squashed) || change.all;
    if (!isDue)
        return `nothing to check: mutation.cadence is ${cadence}`;
    // The base counts too, so that removing the test script does not switch the gate off.
    const sides = await Promise.all([change.head, change.base].map((side) => (0,_engine_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .findProjects */ .OG)(side, change.scope, command)));
    const known = sides.flat().filter(({ runner }) => runner);
    if (known.some((project) => (0,_engine_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstalled */ .j$)(change.root, project)))
        return undefined;
    return known[0]
        ? `not set up: ${known[0].runner} is not installed`
        : 'not set up: no package.json runs jest, vitest, mocha or node --test, and mutation.command is unset';
}


/***/ }),

/***/ 3709:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OG: () => (/* binding */ findProjects),
  j$: () => (/* binding */ isInstalled),
  KB: () => (/* binding */ projectsFor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/scratch/plug-n-play.ts
var plug_n_play = __webpack_require__(2846);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/packages.ts
var source_packages = __webpack_require__(5639);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/test-script.ts
const RUNNERS = [
    ['jest', /(^|[/\\])jest(\.js)?$/],
    ['vitest', /(^|[/\\])vitest(\.mjs)?$/],
    ['mocha', /(^|[/\\])_?mocha(\.js)?$/],
    ['node:test', /^--test$/],
];
const ONCE = { jest: ' --ci --bail', vitest: ' --run --bail=1', mocha: ' --bail' };
const OTHER_SCRIPT = /^(?:npm|pnpm|yarn|bun|node) (?:run(?:-script)? |--run )?(?:-s |--silent )?([\w:.-]+)(?: --)?(.*)$/;
/** These would judge our instrumented sources, and not their behaviour. */
const NO_TEST = /^(npx )?(eslint|prettier|biome|oxlint|xo|standard|tsd|attw|knip|echo|exit|tsc .*--noEmit)\b/;
const COVERAGE_TOOL = /\b(nyc|c8)( --?[\w-]+(=\S+)?)* (?=mocha|node)/;
/** We decide these ourselves. The second kind takes a value. */
const OUR_FLAG = /^(run|watch|-[iuo]|--(watch\w*|run|ui|ci|bail|runInBand|(collectC|c)overage|typecheck|silent|verbose|randomize|onlyChanged|update(Snapshot)?))(=|$)/;
const OUR_SETTING = /^(-w|--(maxWorkers|reporters?|outputFile[\w.]*|shard))(=|$)/;
/** What may stand before a runner and leave its work to our worker. */
const PLAIN_PREFIX = /^(\w+=|-|(node|npx|pnpm|yarn|exec|env|cross-env|c8|nyc)$)/;
const MAX_DEPTH = 4;
/** Reads the `test` script of a `package.json`, and the scripts that it calls. Each start of a runner is one invocation. */
function readTestScript(scripts) {
    const steps = stepsOf(String(scripts.test ?? ''), scripts, 0).filter((step) => !NO_TEST.test(step));
    const invocations = [];
    // These may build what the tests load.
    const others = [];
    for (const step of steps) {
        const words = wordsIn(step);
        const [runner, name] = RUNNERS.find(([, each]) => words.some((word) => each.test(word))) ?? [];
        const at = words.findIndex((word) => name?.test(word));
        if (runner) {
            const command = [...others, step.replace(COVERAGE_TOOL, '') + (ONCE[runner] ?? '')].join(' && ');
            const prefix = words.slice(0, at);
            const exported = others.filter((each) => each.startsWith('export ')).flatMap(wordsIn);
            const env = variablesIn([...exported, ...prefix]);
            const isWrapped = !prefix.every((word) => PLAIN_PREFIX.test(word));
            invocations.push({ runner, command, args: argumentsIn(words.slice(at + 1)), env, isWrapped });
        }
        else
            others.push(step);
    }
    return invocations.length || !steps.length ? invocations : [{ command: steps.join(' && '), args: [], env: {} }];
}
function wordsIn(step) {
    return (step.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, ''));
}
function stepsOf(script, scripts, depth) {
    const steps = script.split('&&').map((step) => step.trim());
    return steps.filter(Boolean).flatMap((step) => {
        const [, name = '', rest] = OTHER_SCRIPT.exec(step) ?? [];
        const isCall = Object.hasOwn(scripts, name) && depth < MAX_DEPTH;
        return isCall ? stepsOf(`${scripts[name]}${rest}`, scripts, depth + 1) : [step];
    });
}
function argumentsIn(words) {
    return words.filter((word, index) => {
        if (OUR_FLAG.test(word) || OUR_SETTING.test(word))
            return false;
        if (word.startsWith('-'))
            return true;
        const at = words.findLastIndex((each, place) => place < index && each.startsWith('-'));
        const flag = words[at] ?? '';
        // jest's --reporters takes every word up to the next flag.
        if (flag.includes('=') || at < index - 1)
            return flag !== '--reporters';
        return !OUR_SETTING.test(flag) && !(OUR_FLAG.test(flag) && /^(\d+|true|false)$/.test(word));
    });
}
function variablesIn(words) {
    const assignments = words.flatMap((word) => {
        const [, name, value = ''] = /^(\w+)=(.*)$/.exec(word) ?? [];
        return name ? [[name, value.replace(/\$\{?(\w+)\}?/g, '')]] : [];
    });
    const env = Object.fromEntries(assignments);
    const nodeFlags = words.filter((word) => /^--(experimental-|conditions=|import=|require=|max-old)/.test(word));
    return nodeFlags.length ? { ...env, NODE_OPTIONS: [env.NODE_OPTIONS ?? '', ...nodeFlags].join(' ').trim() } : env;
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/projects.ts






const CONFIG_EXTENSIONS = ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'];
const USUAL_COMMANDS = { vitest: 'vitest run', jest: 'jest', mocha: 'mocha' };
/** Innermost first. A command in the policy makes the folder that is judged the only project. */
async function findProjects(snapshot, scope, command) {
    if (command)
        return [{ folder: scope, uses: [], runner: 'command', command, args: [], env: {} }];
    const packages = await (0,source_packages/* packagesOf */.DT)(snapshot);
    const projects = packages.flatMap((each) => {
        const invocations = invocationsOf(snapshot, each);
        const uses = invocations.length ? (0,source_packages/* usedBy */.XP)(each, packages).map(({ folder }) => folder) : [];
        return invocations.map((invocation) => ({ ...invocation, folder: each.folder, uses }));
    });
    return projects.sort((a, b) => b.folder.length - a.folder.length);
}
function invocationsOf(snapshot, { folder, scripts, dependencies, hasJestKey }) {
    const scripted = readTestScript(scripts);
    if (scripted[0]?.runner)
        return scripted;
    const runners = Object.keys(USUAL_COMMANDS);
    const isConfigured = (runner) => (runner === 'jest' && hasJestKey) ||
        CONFIG_EXTENSIONS.some((extension) => snapshot.has((0,paths/* pathIn */.lW)(folder, `${runner}.config.${extension}`)));
    // The root of a workspace often holds the runner for its packages, and has no tests of its own to run.
    const delegates = /\b(turbo|nx|lerna)\b|\s(-r|--recursive|-ws|--workspaces|workspaces)\b/.test(scripted[0]?.command ?? '');
    const runner = runners.find(isConfigured) ?? runners.find((name) => !delegates && dependencies.includes(name));
    return runner ? readTestScript({ test: USUAL_COMMANDS[runner] }) : delegates ? [] : scripted;
}
/** The projects whose tests may reach a file: its own, then those around it and those that use its package. */
function projectsFor(projects, path) {
    const own = projects.find(({ folder }) => (0,paths/* isWithin */.UO)(folder, path));
    const reaches = ({ folder, uses, runner }) => runner !== undefined && [folder, ...uses].some((each) => (0,paths/* isWithin */.UO)(each, path));
    return [...(own ? [own] : []), ...projects.filter((project) => project !== own && reaches(project))];
}
/** False where the runner is a package that is not installed. */
function isInstalled(root, { folder, runner }) {
    if (!runner || !(runner in USUAL_COMMANDS))
        return true;
    const places = (0,paths/* foldersUpFrom */.tD)(folder).map((each) => (0,external_node_path_.join)(each, 'node_modules', runner));
    return [plug_n_play/* PNP_MAP */.A, ...places].some((place) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, place)));
}


/***/ }),

/***/ 1383:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: () => (/* binding */ bearingFinder),
/* harmony export */   MH: () => (/* binding */ isTestCode),
/* harmony export */   bV: () => (/* binding */ isMutable),
/* harmony export */   gc: () => (/* binding */ isRunnerSettings),
/* harmony export */   ir: () => (/* binding */ MANIFEST_NAME),
/* harmony export */   rv: () => (/* binding */ isTestData),
/* harmony export */   sX: () => (/* binding */ SHARD_FOLDER)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3760);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(973);



const MANIFEST_NAME = 'mutation-manifest.json';
const SHARD_FOLDER = 'mutation-shards';
const SCRIPT = /\.[cm]?[jt]sx?$/;
const MUTABLE = /\.([cm]?[jt]s|[jt]sx|vue)$/;
/** Tests read these as text, or the runner picks them up by their name alone. */
const SAMPLES = /(^|\/)(_*(fixtures?|mocks|snapshots)_*|test-?data)\//i;
const TEST_AREA = /(^|\/)_*(tests?|specs?)_*\//i;
const DOCUMENT = /^(readme|changelog|changes|history|licen[cs]e|notice|contributing|code_of_conduct|security|codeowners|authors|agents|claude|charter)([._-][a-z]{2})?(\.(md|txt|rst))?$/i;
const NO_INPUT = new RegExp(`^\\.(github|vscode|idea|husky|changeset|claude)/.*\\.(ya?ml|json|md)$|(^|/)(\\.engineer|${SHARD_FOLDER})/|` +
    '^[^/]*\\.md$|^docs?/.*\\.(mdx?|png|svg|gif|jpg)$|^features/[^/]+/(handoffs/.*|feature|plan|progress|acs)\\.md$');
function bearingFinder(inertGlobs) {
    const isListed = inertGlobs.length ? (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .j)(inertGlobs) : () => false;
    return (path) => {
        if (SAMPLES.test(path))
            return 'shared';
        // Whatever is loaded counts, wherever it lies.
        if (SCRIPT.test(path) && ['production', 'test'].includes((0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(path)))
            return 'script';
        if (isListed(path) || (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path) === MANIFEST_NAME)
            return 'inert';
        return !TEST_AREA.test(path) && (DOCUMENT.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path)) || NO_INPUT.test(path)) ? 'inert' : 'shared';
    };
}
/** In a language that Stryker's instrumenter reads. */
function isMutable(path) {
    return MUTABLE.test(path);
}
function isTestCode(path) {
    return (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(path) === 'test';
}
function isTestData(path) {
    return SAMPLES.test(path) || TEST_AREA.test(path);
}
function isRunnerSettings(path) {
    return /^(jest|vitest|vite)\.|^\.mocharc/.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
}


/***/ }),

/***/ 5639:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   LY: () => (/* binding */ readPackage),
/* harmony export */   XP: () => (/* binding */ usedBy)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2532);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);


const NO_PACKAGE = /(^|\/)(node_modules|_*fixtures?_*|testdata|templates?)\//;
function packagesOf(snapshot) {
    const paths = snapshot.paths.filter((path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path) === 'package.json' && !NO_PACKAGE.test(path));
    return Promise.all(paths.map((path) => snapshot.derive(path, readPackage)));
}
function readPackage(text, path) {
    try {
        const { name, scripts, jest, mocha, dependencies, devDependencies, peerDependencies } = JSON.parse(text);
        const names = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies });
        const testScripts = Object.entries({ ...scripts }).filter(([script]) => script.includes('test'));
        const testSettings = JSON.stringify([jest, mocha, testScripts]);
        return {
            folder: (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path),
            name,
            dependencies: names,
            scripts: { ...scripts },
            hasJestKey: Boolean(jest),
            testSettings,
        };
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is not a valid package.json: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    }
}
/** The packages of the repository that a package uses, directly or not. */
function usedBy(user, packages) {
    const used = new Set([user]);
    for (const { dependencies } of used) {
        for (const each of packages)
            if (dependencies.includes(each.name))
                used.add(each);
    }
    return [...used].slice(1);
}


/***/ }),

/***/ 973:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher),
/* harmony export */   x: () => (/* binding */ GLOB_LIMIT)
/* harmony export */ });
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8016);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0__);

const GLOB_LIMIT = 500;
/**
 * Globs are anchored at the root: `**` crosses folders, `*` and `?` do not, and a folder's name covers all below it.
 * A glob that starts with `!` takes paths away. No globs match everything.
 */
function matcher(globs) {
    const wanted = globs.filter((glob) => !glob.startsWith('!'));
    const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const [isWanted, isUnwanted] = [compile(wanted), compile(unwanted)];
    return (path) => (wanted.length === 0 || isWanted(path)) && !isUnwanted(path);
}
function compile(globs) {
    const patterns = globs.flatMap(spellings).map((glob) => picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0___default().makeRe(glob, { dot: true, noextglob: true }));
    // An accent can be one character or two, and macOS turns one form into the other.
    return (path) => patterns.some((pattern) => pattern.test(path.normalize()));
}
function spellings(glob) {
    const clean = glob
        .normalize()
        .replace(/^\.?\/|\/$/g, '')
        // Parentheses are common in route folders, and picomatch would read them as a group.
        .replace(/[()|]/g, '\\$&')
        // In `src/**.ts` too, the stars cross folders.
        .replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*');
    if (clean === '' || clean === '.')
        return ['**'];
    return /[*?][^/]*$/.test(clean) ? [clean] : [clean, `${clean}/**`];
}


/***/ }),

/***/ 2846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ PNP_MAP),
/* harmony export */   l: () => (/* binding */ adoptPlugNPlay)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



const PNP_MAP = '.pnp.cjs';
// A virtual path counts the folders to go up from `.yarn`, in place of naming them.
const OUTSIDE = /(?<="packageLocation": ")(?:(\.\/\.yarn\/__virtual__\/[^/]+\/)([2-9]|\d\d)\/|(?=\.\.\/))([^"]*)/g;
/**
 * Yarn's Plug'n'Play has no `node_modules`, and finds its cache by paths from the project's folder.
 * Points the tree's copy of that map at the cache again, and returns the variables that make Node use it.
 */
function adoptPlugNPlay(root, dir) {
    const [map, loader] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, PNP_MAP), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, '.pnp.loader.mjs')];
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(map))
        return {};
    const moved = (from, path) => `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, from), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, from, path))
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)
        .join('/')}/`;
    const relocate = (_, virtual, depth, path) => {
        if (!virtual)
            return moved('', path);
        const steps = moved('.yarn', '../'.repeat(Number(depth)) + path).split('../');
        return `${virtual}${steps.length - 1}/${steps.at(-1)}`;
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(map, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(map, 'utf8').replace(OUTSIDE, relocate));
    const flags = [`--require ${JSON.stringify(map)}`, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(loader) ? `--loader ${(0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(loader)}` : ''];
    return { NODE_OPTIONS: flags.join(' ').trim() };
}


/***/ })

};
;