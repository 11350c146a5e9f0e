export const id = 783;
export const ids = [783];
export const modules = {

/***/ 9777:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.standingApproval = standingApproval;
const diff_js_1 = __webpack_require__(377);
/** An approval given when the change's `watched` files were as they are now. */
async function standingApproval(change, byComment, watched) {
    const { approvals, tip, head } = change.platform;
    const now = tip ?? head ?? 'HEAD';
    for (const approval of (await approvals?.(byComment)) ?? []) {
        const since = await (0, diff_js_1.diffFiles)(change.root, [approval.commit, now]);
        // What a merge of the base brought in is no part of this change.
        if (!since.some(({ path }) => change.touches(path) && watched(path)))
            return approval;
    }
    return undefined;
}


/***/ }),

/***/ 3330:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.LANGUAGES = void 0;
exports.extensionOf = extensionOf;
exports.languageOf = languageOf;
exports.LANGUAGES = [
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
const BY_EXTENSION = new Map(exports.LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));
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
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.isSourceFile = isSourceFile;
exports.conventionalRole = conventionalRole;
exports.roleOf = roleOf;
exports.withRole = withRole;
const paths_js_1 = __webpack_require__(2532);
const finding_js_1 = __webpack_require__(2018);
const globs_js_1 = __webpack_require__(973);
const languages_js_1 = __webpack_require__(3330);
/** Programming languages that we count and do not parse. */
const UNPARSED = new Set(('c h cc cpp cxx hpp m mm swift scala groovy clj cljs dart ex exs erl hs ml fs vb lua pl pm r jl zig nim ' +
    'sh bash zsh ps1 sql sol astro elm').split(' '));
const FOREIGN_FOLDER = /(^|\/)(node_modules|bower_components|third[_-]?party|\.yarn|\.?venv|site-packages|__generated__|generated)\//;
// Under a package's own sources, `vendor` is as likely a word of the domain.
const VENDOR_FOLDER = /^(?!(.*\/)?(app|main|models|domain|modules|features)\/)(.*\/)?_?vendor(ed)?\//;
const BUILD_OUTPUT = /^(?!(.*\/)?src\/)(.*\/)?(dist|build|out|coverage|\.next|\.nuxt|\.svelte-kit)\/.*\.([cm]?js|d\.[cm]?ts)$/;
const GENERATED_NAME = /[.-]min\.[cm]?js$|\.(generated|gen|pb|pb\.gw|g|designer)\.\w+$|_pb2(_grpc)?\.py$|_pb\.[jt]s$|^zz_generated|^\.pnp\./i;
const GENERATED_HEADER = /^\W*(@generated\b|<auto-?generated|.*\bgenerated\b.*\bdo not (edit|modify)\b|.*\bdo not (edit|modify)\b.*\bgenerated\b)/im;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|__mocks__|__fixtures__|testdata|e2e|cypress|step_definitions|features\/(steps|support))\/|^(specs?|acceptance)\/|(^|\/)src\/\w+Test(Fixtures)?\/|\.\w*Tests?\/|(^|\/)spec\/.*\.rb$|(^|\/)Tests\//;
const MAIN_SOURCES = /(^|\/)src\/main\//;
const TOOLS = 'jest|vitest|vite|webpack|rollup|rolldown|tsup|tsdown|build|babel|eslint|prettier|stylelint|commitlint|lint-staged|' +
    'postcss|tailwind|playwright|cypress|karma|stryker|next|nuxt|svelte|astro|metro|knip|drizzle|docusaurus';
const SETTINGS = new RegExp(`^(${TOOLS})\\.([\\w-]+\\.)*(config|conf|setup|workspace)\\.([\\w-]+\\.)*[cm]?[jt]s$|^\\.[\\w.-]+\\.[cm]?[jt]s$|^(setup|noxfile)\\.py$|\\.d\\.[cm]?ts$`);
function isSourceFile(path) {
    return (0, languages_js_1.languageOf)(path) !== undefined || UNPARSED.has((0, languages_js_1.extensionOf)(path));
}
/** The role that a path alone shows. */
function conventionalRole(path) {
    if (!isSourceFile(path))
        return 'other';
    const name = (0, paths_js_1.nameOf)(path);
    if (FOREIGN_FOLDER.test(path) || VENDOR_FOLDER.test(path) || BUILD_OUTPUT.test(path) || GENERATED_NAME.test(name)) {
        return 'foreign';
    }
    if (TEST_FOLDER.test(path) || ((0, languages_js_1.languageOf)(path)?.testFile?.test(name) && !MAIN_SOURCES.test(path)))
        return 'test';
    return SETTINGS.test(name) ? 'other' : 'production';
}
/** Also heeds what the base marks as generated or vendored. The head's marks count for nothing. */
async function roleOf(change, policy, path) {
    const role = conventionalRole(path);
    if (role !== 'production' && role !== 'test')
        return role;
    const { paths } = policy.generated;
    const isListed = paths.length > 0 && (await change.head.store.once(globs_js_1.matcher, paths.join('\0'), async () => (0, globs_js_1.matcher)(paths)))(path);
    return isListed || (await hasAttribute(change, path)) || (await hasHeader(change, path)) ? 'foreign' : role;
}
/** Those of `paths` that have the role, in order. */
async function withRole(change, policy, paths, role) {
    const roles = await Promise.all(paths.map((path) => roleOf(change, policy, path)));
    return paths.filter((_, index) => roles[index] === role);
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
        if (error instanceof finding_js_1.Unreadable)
            return false;
        throw error;
    }
}
async function hasAttribute({ trusted }, path) {
    for (const folder of (0, paths_js_1.foldersUpFrom)((0, paths_js_1.folderOf)(path))) {
        const file = (0, paths_js_1.pathIn)(folder, '.gitattributes');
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
        covers: (0, globs_js_1.matcher)([glob.includes('/') ? glob : `**/${glob}`]),
        isSet: !unset && !isFalse,
    }));
}


/***/ }),

/***/ 973:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.GLOB_LIMIT = void 0;
exports.matcher = matcher;
const posix_js_1 = __importDefault(__webpack_require__(9353));
exports.GLOB_LIMIT = 500;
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
    const patterns = globs.flatMap(spellings).map((glob) => posix_js_1.default.makeRe(glob, { dot: true, noextglob: true }));
    return (path) => patterns.some((pattern) => pattern.test(path));
}
function spellings(glob) {
    const clean = glob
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

/***/ 5254:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.loosenings = loosenings;
const schema_js_1 = __webpack_require__(4139);
const validate_js_1 = __webpack_require__(7766);
function loosenings(before, after) {
    return compare(schema_js_1.policyNode, before, after, []);
}
function compare(node, before, after, keys) {
    if (node.looser)
        return node.looser(before, after).map((words) => ({ keys, words: `${(0, validate_js_1.spellKeys)(keys)} ${words}` }));
    return Object.entries((node.wrapped ?? node).entries ?? {}).flatMap(([key, child]) => compare(child, before?.[key], after?.[key], [...keys, key]));
}


/***/ }),

/***/ 857:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.MANIFEST = void 0;
exports.manifestRoot = manifestRoot;
exports.manifestSettings = manifestSettings;
const paths_js_1 = __webpack_require__(2532);
const finding_js_1 = __webpack_require__(2018);
exports.MANIFEST = '.engineer/manifest.yml';
const SHARED_KEYS = [
    'architecture',
    'quality_thresholds',
    'duplication',
    'mutation',
    'autonomy',
    'verification',
    'git',
    'introversion',
];
/** A sample project kept for tests or docs has no say over the repository. */
const SAMPLE = /(^|\/)(node_modules|vendor|tests?|__tests__|testdata|fixtures?|examples?|samples?|templates?)\//;
/** The folder whose `.engineer/manifest.yml` governs the change: the nearest one above the scope, else one below it. */
function manifestRoot(change, snapshot) {
    const above = (0, paths_js_1.foldersUpFrom)(change.scope).find((folder) => snapshot.has((0, paths_js_1.pathIn)(folder, exports.MANIFEST)));
    if (above !== undefined)
        return above;
    const below = snapshot
        .under(change.scope)
        .filter((path) => path.endsWith(`/${exports.MANIFEST}`) && !SAMPLE.test(path))
        .map((path) => path.slice(0, -exports.MANIFEST.length - 1));
    const touched = below.filter((folder) => change.all || change.files.some(({ path }) => (0, paths_js_1.isWithin)(folder, path)));
    if (touched.length > 1) {
        throw new finding_js_1.CannotCheck(`${touched.join(' and ')} each have their own ${exports.MANIFEST}. Judge each folder by itself, with -C or working-directory.`);
    }
    return touched[0] ?? below[0];
}
/** The manifest's keys that gates use, in the policy's shape. */
function manifestSettings(manifest) {
    return Object.fromEntries(SHARED_KEYS.map((key) => [key, manifest[key]]));
}


/***/ }),

/***/ 8776:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.readSettings = readSettings;
exports.toPolicy = toPolicy;
exports.merge = merge;
const v = __importStar(__webpack_require__(8275));
const finding_js_1 = __webpack_require__(2018);
const schema_js_1 = __webpack_require__(4139);
const sources_js_1 = __webpack_require__(7732);
const validate_js_1 = __webpack_require__(7766);
async function readSettings(change, snapshot) {
    const layers = await Promise.all((0, sources_js_1.findSources)(change, snapshot).map((source) => readLayer(snapshot, source)));
    const problems = layers.flatMap((layer) => layer.problems);
    return {
        files: layers.map((layer) => layer.file),
        data: problems.length ? {} : layers.map((layer) => layer.data).reduce(merge, {}),
        problems,
        placeOf(keys) {
            const layer = layers.findLast(({ data }) => valueAt(data, keys) !== undefined) ?? layers.at(-1);
            return { file: layer?.file ?? sources_js_1.POLICY_FILE, line: layer?.lineOf(keys) ?? 1 };
        },
    };
}
/** `overrides` holds flags and action inputs, already validated. */
function toPolicy(settings, overrides = {}) {
    return v.parse(schema_js_1.policySchema, merge(settings, overrides));
}
async function readLayer(snapshot, { file, folder, pick }) {
    try {
        const [{ parseYaml }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(915)]).then(__webpack_require__.bind(__webpack_require__, 8915)), snapshot.read(file)]);
        const { data: written, lineOf } = await snapshot.derive(file, parseYaml);
        const whole = written ?? {};
        const data = withoutBlanks(pick && (0, schema_js_1.isMap)(whole) ? pick(whole) : whole);
        const faults = [...(0, validate_js_1.misshapen)(data).filter(({ unknown }) => !(unknown && pick)), ...(0, validate_js_1.invalidValues)(data)];
        const problems = faults.map(({ keys, message }) => ({ file, line: lineOf(keys), message }));
        return { file, data: problems.length ? {} : anchored(data, folder), problems, lineOf };
    }
    catch (error) {
        if (!(error instanceof finding_js_1.Unreadable))
            throw error;
        return { file, data: {}, problems: [{ file, line: error.line ?? 1, message: error.problem }], lineOf: () => 1 };
    }
}
/** A key with nothing after it counts as absent. */
function withoutBlanks(value) {
    if (Array.isArray(value))
        return value.map(withoutBlanks);
    if (!(0, schema_js_1.isMap)(value))
        return value;
    const filled = Object.entries(value).filter(([, each]) => each !== null && each !== undefined);
    return Object.fromEntries(filled.map(([key, each]) => [key, withoutBlanks(each)]));
}
/** Makes the globs of a file in a subfolder relative to the repository. */
function anchored(value, folder) {
    if (folder && Array.isArray(value))
        return value.map((each) => anchored(each, folder));
    if (!folder || !(0, schema_js_1.isMap)(value))
        return value;
    const anchor = (glob) => glob.replace(/^(!?)(\.?\/)?/, (_, not) => `${not}${folder}/`);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [
        key,
        key === 'paths' || key === 'path' ? [each].flat().map(anchor) : anchored(each, folder),
    ]));
}
/** Maps merge key by key; a list replaces the one below it. */
function merge(below, above) {
    const merged = { ...below };
    for (const [key, value] of Object.entries(above)) {
        const old = below[key];
        merged[key] = (0, schema_js_1.isMap)(old) && (0, schema_js_1.isMap)(value) ? merge(old, value) : value;
    }
    return merged;
}
function valueAt(data, keys) {
    return keys.reduce((value, key) => value?.[key], data);
}


/***/ }),

/***/ 4139:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.policyNode = exports.policySchema = void 0;
exports.isMap = isMap;
const v = __importStar(__webpack_require__(8275));
const architecture_js_1 = __webpack_require__(8916);
const mutation_js_1 = __webpack_require__(1832);
const process_js_1 = __webpack_require__(9638);
const quality_js_1 = __webpack_require__(6742);
const suite_js_1 = __webpack_require__(1047);
const tests_js_1 = __webpack_require__(4538);
exports.policySchema = v.object({
    ...suite_js_1.suiteSettings,
    ...process_js_1.processSettings,
    ...architecture_js_1.architectureSettings,
    ...quality_js_1.qualitySettings,
    ...mutation_js_1.mutationSettings,
    ...tests_js_1.testSettings,
});
exports.policyNode = exports.policySchema;
function isMap(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 8916:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.architectureSettings = void 0;
exports.architectureSettings = {};


/***/ }),

/***/ 1832:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.mutationSettings = void 0;
exports.mutationSettings = {};


/***/ }),

/***/ 9638:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.processSettings = void 0;
const setting_js_1 = __webpack_require__(9102);
exports.processSettings = {
    git: (0, setting_js_1.section)('How the team uses branches.', {
        manual: (0, setting_js_1.setting)(setting_js_1.flag, { description: 'Turns the branch check off.', default: false, looser: setting_js_1.whenOn }),
    }),
};


/***/ }),

/***/ 6742:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.qualitySettings = void 0;
const v = __importStar(__webpack_require__(8275));
const setting_js_1 = __webpack_require__(9102);
exports.qualitySettings = {
    quality_thresholds: (0, setting_js_1.section)('Limits for changed code.', {
        crap_max: (0, setting_js_1.setting)(v.pipe(v.number(), v.minValue(0)), {
            description: 'The highest CRAP score that a changed function may have.',
            default: 20,
            looser: setting_js_1.whenRaised,
        }),
        coverage_min: (0, setting_js_1.setting)(setting_js_1.percent, {
            description: 'The least share of changed lines that tests must run, in percent.',
            looser: setting_js_1.whenLowered,
        }),
        mutation_score_min: (0, setting_js_1.setting)(setting_js_1.percent, {
            description: "The least share of the changed functions' mutants that tests must detect, in percent.",
            default: 80,
            looser: setting_js_1.whenLowered,
        }),
    }),
};


/***/ }),

/***/ 1047:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.suiteSettings = void 0;
const v = __importStar(__webpack_require__(8275));
const finding_js_1 = __webpack_require__(2018);
const setting_js_1 = __webpack_require__(9102);
const waivers_js_1 = __webpack_require__(2827);
exports.suiteSettings = {
    gates: (0, setting_js_1.setting)(v.pipe(v.array(v.picklist(finding_js_1.GATE_NAMES)), v.nonEmpty('must name a gate')), {
        description: 'The gates to run. Each must then reach a verdict. Unset, those whose inputs are found run.',
        looser: (before, after) => after
            ? (0, setting_js_1.missingFrom)(after, before ?? finding_js_1.GATE_NAMES).map((gate) => `leaves out ${gate}`)
            : (before ?? []).map((gate) => `no longer requires ${gate}`),
    }),
    strict: (0, setting_js_1.setting)(setting_js_1.flag, {
        description: 'Block on evidence that cannot be verified, in place of a warning.',
        default: false,
        looser: setting_js_1.whenOff,
    }),
    approvals: (0, setting_js_1.setting)(v.picklist(['off', 'required']), {
        description: 'With `required`, a stage that the methodology gives to a person needs an approving review.',
        default: 'off',
        looser: (0, setting_js_1.when)((_, after) => after === 'off'),
    }),
    approve_by_comment: (0, setting_js_1.setting)(setting_js_1.flag, {
        description: 'For a solo maintainer: the comment `/gatehouse approve <sha>` counts as an approval.',
        default: false,
        looser: setting_js_1.whenOn,
    }),
    comment: (0, setting_js_1.setting)(v.picklist(['auto', 'always', 'never']), {
        description: 'When the actions comment on the pull request.',
        default: 'auto',
    }),
    generated: (0, setting_js_1.section)('Generated or vendored code that neither convention nor `.gitattributes` shows as such.', {
        paths: (0, setting_js_1.setting)(setting_js_1.globs, { description: 'Files that the code gates leave out.', default: [], looser: setting_js_1.whenItemAdded }),
    }),
    waivers: waivers_js_1.waivers,
};


/***/ }),

/***/ 4538:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.testSettings = void 0;
exports.testSettings = {};


/***/ }),

/***/ 9102:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.whenItemRemoved = exports.whenItemAdded = exports.whenChanged = exports.whenOff = exports.whenOn = exports.whenLowered = exports.whenRaised = exports.globs = exports.count = exports.percent = exports.text = exports.flag = void 0;
exports.setting = setting;
exports.section = section;
exports.oneOrMany = oneOrMany;
exports.when = when;
exports.missingFrom = missingFrom;
const v = __importStar(__webpack_require__(8275));
const globs_js_1 = __webpack_require__(973);
function setting(schema, about) {
    const described = v.pipe(schema, v.description(about.description));
    return Object.assign(v.optional(described, about.default), { looser: about.looser });
}
/** A group of settings that may be left out as a whole. */
function section(description, entries) {
    return v.optional(v.pipe(v.object(entries), v.description(description)), {});
}
/** YAML 1.2 reads `yes` and `on` as text, and people still write them. */
exports.flag = v.pipe(v.union([v.boolean(), v.picklist(['yes', 'no', 'on', 'off'])], 'must be true or false'), v.transform((value) => value === true || value === 'yes' || value === 'on'));
exports.text = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));
exports.percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
exports.count = v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(1));
function oneOrMany(item) {
    return v.pipe(v.union([v.array(item), item]), v.transform((value) => (Array.isArray(value) ? value : [value])));
}
/** Keep these under a key named `paths` or `path`, so that those of a policy in a subfolder are anchored there. */
exports.globs = oneOrMany(v.pipe(exports.text, v.maxLength(globs_js_1.GLOB_LIMIT)));
const shown = (value) => (value === undefined ? 'unset' : JSON.stringify(value));
/** Looser when `isLooser` holds of two different values. */
function when(isLooser) {
    return (before, after) => shown(before) !== shown(after) && isLooser(before, after) ? [`goes from ${shown(before)} to ${shown(after)}`] : [];
}
exports.whenRaised = when((before = Infinity, after = Infinity) => after > before);
exports.whenLowered = when((before = 0, after = 0) => after < before);
exports.whenOn = when((_, after) => after === true);
exports.whenOff = when((before) => before === true);
exports.whenChanged = when(() => true);
/** The items of `list` that `other` lacks. */
function missingFrom(other, list) {
    const known = new Set(other.map(shown));
    return list.filter((item) => !known.has(shown(item)));
}
const whenItemAdded = (before = [], after = []) => missingFrom(before, after).map((item) => `gains ${shown(item)}`);
exports.whenItemAdded = whenItemAdded;
const whenItemRemoved = (before = [], after = []) => missingFrom(after, before).map((item) => `loses ${shown(item)}`);
exports.whenItemRemoved = whenItemRemoved;


/***/ }),

/***/ 7732:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.POLICY_FILE = void 0;
exports.findSources = findSources;
const paths_js_1 = __webpack_require__(2532);
const manifest_js_1 = __webpack_require__(857);
exports.POLICY_FILE = '.github/gatehouse.yml';
/** Later rows win. */
const SOURCES = [
    { names: ['.crap-analyzer.json'], pick: ({ threshold }) => ({ quality_thresholds: { crap_max: threshold } }) },
    { names: [manifest_js_1.MANIFEST], root: manifest_js_1.manifestRoot, pick: manifest_js_1.manifestSettings },
    { names: [exports.POLICY_FILE, '.github/gatehouse.yaml'] },
];
function findSources(change, snapshot) {
    return SOURCES.flatMap((source) => {
        const folders = source.root ? [source.root(change, snapshot) ?? ''] : (0, paths_js_1.foldersUpFrom)(change.scope);
        const places = folders.flatMap((folder) => source.names.map((name) => ({ folder, file: (0, paths_js_1.pathIn)(folder, name) })));
        const place = places.find(({ file }) => snapshot.has(file));
        return place ? [{ ...source, ...place }] : [];
    });
}


/***/ }),

/***/ 7766:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.spellKeys = spellKeys;
exports.invalidValues = invalidValues;
exports.misshapen = misshapen;
const v = __importStar(__webpack_require__(8275));
const nearest_js_1 = __webpack_require__(9876);
const schema_js_1 = __webpack_require__(4139);
function spellKeys(keys) {
    return keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}
function invalidValues(data) {
    return (v.safeParse(schema_js_1.policySchema, data).issues ?? []).map((issue) => {
        const keys = (issue.path ?? []).map(({ key }) => key);
        return { keys, message: `${spellKeys(keys) || 'the file'} ${complaint(issue)}` };
    });
}
const KINDS = { Array: 'a list', Object: 'a map', string: 'text', number: 'a number' };
function complaint({ message, expected, received, input }) {
    if (input === undefined)
        return 'is missing';
    const found = typeof input === 'object' ? '' : `, not ${received}`;
    // Ours are written to follow the key; valibot's own start with "Invalid".
    if (!message.startsWith('Invalid'))
        return message + found;
    const choices = (expected ?? '').replace(/^\(|\)$/g, '').split(' | ');
    const wanted = choices.map((each) => KINDS[each] ?? each.replace('>=', 'at least ').replace('<=', 'at most '));
    return `must be ${wanted.join(' or ')}${found}`;
}
/** valibot passes over unknown keys, and takes a list for a map. */
function misshapen(data, node = schema_js_1.policyNode, keys = []) {
    const { entries, item } = node.wrapped ?? node;
    if (item && Array.isArray(data))
        return data.flatMap((each, index) => misshapen(each, item, [...keys, index]));
    if (entries && Array.isArray(data)) {
        return [{ keys, message: `${spellKeys(keys) || 'the file'} must be a map, not a list` }];
    }
    if (!entries || !(0, schema_js_1.isMap)(data))
        return [];
    return Object.entries(data).flatMap(([key, value]) => {
        const here = [...keys, key];
        if (Object.hasOwn(entries, key))
            return misshapen(value, entries[key], here);
        const message = `unknown key "${spellKeys(here)}". ${(0, nearest_js_1.suggest)(key, Object.keys(entries))}`;
        return { keys: here, message, unknown: true };
    });
}


/***/ }),

/***/ 2827:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.waivers = void 0;
exports.describeWaiver = describeWaiver;
exports.isExpired = isExpired;
exports.waiverFinder = waiverFinder;
const v = __importStar(__webpack_require__(8275));
const globs_js_1 = __webpack_require__(973);
const setting_js_1 = __webpack_require__(9102);
const waiver = v.pipe(v.object({
    rule: (0, setting_js_1.setting)(setting_js_1.text, { description: 'The id of the rule.' }).wrapped,
    path: (0, setting_js_1.setting)(setting_js_1.globs, { description: 'The files that it covers.' }),
    subject: (0, setting_js_1.setting)(setting_js_1.text, { description: "The finding's `subject`: a function, criterion, test or stage." }),
    reason: (0, setting_js_1.setting)(setting_js_1.text, { description: 'Why the finding is accepted.' }).wrapped,
    expires: (0, setting_js_1.setting)(v.pipe(v.string(), v.isoDate('must be a date such as 2030-12-31')), {
        description: 'Its last day, in UTC.',
    }),
}), v.check(({ path, subject }) => Boolean(path?.length || subject), 'needs a `path` or a `subject`'));
exports.waivers = (0, setting_js_1.setting)(v.array(waiver), {
    description: 'Findings that are accepted. Each becomes a notice that shows its reason.',
    default: [],
    looser: (before, after) => (0, setting_js_1.missingFrom)(before, after)
        .filter((added) => !before.some((old) => includes(old, added)))
        .map((added) => `gains a waiver of ${describeWaiver(added)}: ${added.reason}`),
});
function includes(old, added) {
    return (old.rule === added.rule &&
        (old.subject === undefined || old.subject === added.subject) &&
        (old.path === undefined || old.path.join() === added.path?.join()) &&
        (old.expires === undefined || (added.expires !== undefined && added.expires <= old.expires)));
}
function describeWaiver({ rule, path, subject }) {
    return [rule, subject && `for ${subject}`, path && `in ${path.join(', ')}`].filter(Boolean).join(' ');
}
function isExpired({ expires }) {
    return expires !== undefined && expires < new Date().toISOString().slice(0, 10);
}
/** Makes a function that finds the waiver in force for a finding. */
function waiverFinder(list) {
    const current = list.filter((each) => !isExpired(each)).map((each) => ({ each, covers: (0, globs_js_1.matcher)(each.path ?? []) }));
    return ({ rule, file, subject }) => current.find(({ each, covers }) => each.rule === rule && (each.subject ?? subject) === subject && covers(file))
        ?.each;
}


/***/ }),

/***/ 1848:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.governingPolicy = governingPolicy;
const approval_js_1 = __webpack_require__(9777);
const roles_js_1 = __webpack_require__(3760);
const finding_js_1 = __webpack_require__(2018);
const loosening_js_1 = __webpack_require__(5254);
const manifest_js_1 = __webpack_require__(857);
const read_js_1 = __webpack_require__(8776);
const rules_js_1 = __webpack_require__(9699);
/** The policy that judges a change: the base's, unless a person approved the head's. */
async function governingPolicy(change, overrides = {}) {
    const [trusted, head] = await Promise.all([(0, read_js_1.readSettings)(change, change.trusted), (0, read_js_1.readSettings)(change, change.head)]);
    const onBase = { policy: (0, read_js_1.toPolicy)(trusted.data, overrides), settings: trusted };
    const [broken] = trusted.problems;
    if (broken && head.problems.length)
        throw new finding_js_1.CannotCheck(`The policy is broken. ${listed(head.problems)}`);
    if (broken) {
        const message = `The base's policy is broken (${broken.message}), so this change is judged on the defaults.`;
        const fix = 'Nothing: the repaired policy applies once this is merged.';
        return { ...onBase, findings: [{ rule: rules_js_1.policyRules.repaired, file: broken.file, message, fix }] };
    }
    if (head.problems.length) {
        const ours = head.problems.filter(({ file }) => !file.endsWith(manifest_js_1.MANIFEST));
        const error = ours.length ? `This change breaks the policy. ${listed(ours)}` : undefined;
        return { ...onBase, findings: head.problems.map(invalid), error };
    }
    return judgeLoosening(change, onBase, head, overrides);
}
async function judgeLoosening(change, onBase, head, overrides) {
    const files = [...onBase.settings.files, ...head.files];
    if (!files.some((file) => change.touches(file)))
        return { ...onBase, findings: [] };
    const loosened = (0, loosening_js_1.loosenings)((0, read_js_1.toPolicy)(onBase.settings.data), (0, read_js_1.toPolicy)(head.data));
    const drafts = (severity, outcome, fix) => loosened.map(({ keys, words }) => {
        const place = head.placeOf(keys);
        const edited = change.touches(place.file) ? place : { file: onBase.settings.placeOf(keys).file };
        return { rule: rules_js_1.policyRules.loosened, severity, ...edited, message: `Looser policy: ${words}. ${outcome}`, fix };
    });
    if (!loosened.length || !change.everyFile.some(({ path, basePath = path }) => [path, basePath].some(roles_js_1.isSourceFile))) {
        return { ...onBase, findings: drafts('warning', 'It applies once this is merged.', 'Have a person confirm it.') };
    }
    const refused = drafts('error', 'It comes beside code and no person has approved it, so it does not apply.', 'Undo it, move it to a pull request of its own, or have a person with write access approve this one.');
    try {
        const watched = (path) => files.includes(path) || (0, roles_js_1.isSourceFile)(path);
        const approval = await (0, approval_js_1.standingApproval)(change, onBase.policy.approve_by_comment, watched);
        if (!approval)
            return { ...onBase, findings: refused };
        const findings = drafts('warning', `${approval.login} approved it, so it applies.`, 'Nothing.');
        return { policy: (0, read_js_1.toPolicy)(head.data, overrides), settings: head, findings };
    }
    catch (error) {
        if (!(error instanceof finding_js_1.CannotCheck))
            throw error;
        return { ...onBase, findings: refused, error: error.message };
    }
}
function invalid({ file, line, message }) {
    return { rule: rules_js_1.policyRules.invalid, file, line, message: sentence(message), fix: 'Correct this line.' };
}
function listed(problems) {
    return problems.map(({ file, line, message }) => `${file}:${line}: ${sentence(message)}`).join(' ');
}
function sentence(message) {
    return /[.?]$/.test(message) ? message : `${message}.`;
}


/***/ }),

/***/ 6272:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.guardEdits = guardEdits;
const rules_js_1 = __webpack_require__(9699);
const WORKFLOW = /^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;
const GUARDS = [
    [/(^|\/)CHARTER\.md$/i, 'the charter'],
    [/^(\.github\/|docs\/)?CODEOWNERS$/, 'the code owners'],
    [/(^|\/)((AGENTS|CLAUDE|GEMINI)\.md|\.(cursor|windsurf|cline)rules)$/, "agents' instructions"],
    [/^\.github\/(copilot-instructions\.md$|(instructions|agents|hooks)\/)/, "agents' instructions"],
    [/(^|\/)\.(claude|codex|cursor|gemini|windsurf)\//, "agents' instructions or hooks"],
    [/^(\.(husky|githooks)\/|\.pre-commit-config\.yaml$|lefthook\.ya?ml$)/, 'the git hooks'],
];
/** Edits to the files that steer agents and run the gates. */
async function guardEdits(change) {
    const drafts = change.everyFile.map(async (file) => {
        const guard = await guardOf(change, file);
        if (!guard)
            return [];
        const message = `This change ${file.after ? 'edits' : 'deletes'} ${guard}.`;
        return [
            { rule: rules_js_1.policyRules.guardEdited, file: file.path, message, fix: 'Have a person read the change to this file.' },
        ];
    });
    return (await Promise.all(drafts)).flat();
}
async function guardOf(change, { path, basePath }) {
    if (path.includes('node_modules/'))
        return undefined;
    if (basePath && WORKFLOW.test(basePath) && /gatehouse/i.test((await change.base.bytes(basePath)).toString())) {
        return 'the workflow that runs the gates';
    }
    return GUARDS.find(([pattern]) => pattern.test(path) || pattern.test(basePath ?? ''))?.[1];
}


/***/ }),

/***/ 7387:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.identityOf = identityOf;
exports.sortByAge = sortByAge;
const paths_js_1 = __webpack_require__(2532);
/** What makes two findings the same one. It holds no line, and `rename` brings a base's paths up to date. */
function identityOf(draft, rename = (path) => path) {
    const { rule, file, related = [], identity, subject, message } = draft;
    return JSON.stringify([rule.id, rename(file), related.map(rename), identity ?? subject ?? message]);
}
/** Each finding of the base excuses one of the head, so a second copy of an old fault is new. */
async function sortByAge(change, findings, baseFindings) {
    if (change.all)
        return { fresh: findings, inherited: [], repaired: [] };
    const before = grouped(baseFindings, (draft) => identityOf(draft, (path) => change.headPath(path)));
    const sorted = { fresh: [], inherited: [], repaired: [] };
    for (const [identity, drafts] of grouped(findings, identityOf)) {
        const excuses = before.get(identity) ?? [];
        const ordered = excuses.length && drafts.length > excuses.length ? await oldLinesFirst(change, drafts) : drafts;
        for (const draft of ordered) {
            const excuse = excuses.shift();
            if (!excuse || (draft.size ?? 0) > (excuse.size ?? 0))
                sorted.fresh.push(draft);
            else if (isTouched(change, draft))
                sorted.inherited.push(draft);
        }
    }
    sorted.repaired = [...before.values()].flat().map((draft) => ({ ...draft, file: change.headPath(draft.file) }));
    return sorted;
}
function grouped(drafts, keyOf) {
    const groups = new Map();
    for (const draft of drafts) {
        const key = keyOf(draft);
        const group = groups.get(key);
        if (group)
            group.push(draft);
        else
            groups.set(key, [draft]);
    }
    return groups;
}
async function oldLinesFirst(change, drafts) {
    const { added } = await change.lines(drafts[0].file);
    const isAdded = (draft) => Number(added.has(draft.line ?? 0));
    return drafts.toSorted((a, b) => isAdded(a) - isAdded(b));
}
function isTouched(change, { file, area }) {
    return change.touches(file) || (area !== undefined && change.files.some(({ path }) => (0, paths_js_1.isWithin)(area, path)));
}


/***/ }),

/***/ 8783:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.judge = judge;
const finding_js_1 = __webpack_require__(2018);
const gates_js_1 = __webpack_require__(7500);
const governing_policy_js_1 = __webpack_require__(1848);
const guards_js_1 = __webpack_require__(6272);
const overrides_js_1 = __webpack_require__(7193);
const request_js_1 = __webpack_require__(4893);
const settle_js_1 = __webpack_require__(2709);
const waiver_upkeep_js_1 = __webpack_require__(3343);
/** One report a gate, and a last one on the policy where there is something to say about it. */
async function judge(change, request) {
    const { options, progress } = request;
    const governing = await (0, governing_policy_js_1.governingPolicy)(change, (0, overrides_js_1.overridesOf)(options));
    const { policy, error } = governing;
    const named = request.gates.length ? request.gates : (0, request_js_1.gatesNamed)(policy.gates ?? []);
    const context = { change, policy, options, named: named.length > 0, progress };
    const reports = await Promise.all((context.named ? named : gates_js_1.GATES).map((gate) => runGate(gate, context)));
    const findings = [
        ...governing.findings,
        ...(await (0, guards_js_1.guardEdits)(change)),
        ...(await (0, waiver_upkeep_js_1.staleWaivers)(change, governing, reports)),
    ];
    if (!findings.length)
        return reports;
    return [...reports, await (0, settle_js_1.settle)('policy', { findings, error }, change, { strict: false, waivers: [] })];
}
async function runGate(gate, context) {
    const { change, policy } = context;
    try {
        const result = await (await gate.load()).check(context);
        return await (0, settle_js_1.settle)(gate.name, { ...result, details: { ...gate.emptyDetails, ...result.details } }, change, policy);
    }
    catch (error) {
        return (0, settle_js_1.settle)(gate.name, { error: (0, finding_js_1.reasonOf)(error), details: gate.emptyDetails }, change, policy);
    }
}


/***/ }),

/***/ 7193:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.overridesOf = overridesOf;
const read_js_1 = __webpack_require__(8776);
const validate_js_1 = __webpack_require__(7766);
const gates_js_1 = __webpack_require__(7500);
const request_js_1 = __webpack_require__(4893);
/** The settings that flags or action inputs lay over the policy. */
function overridesOf(options) {
    let overrides = {};
    for (const { name, setting } of (0, gates_js_1.optionsOf)(gates_js_1.GATES)) {
        if (!setting || options[name] === undefined)
            continue;
        const data = setting.split('.').reduceRight((inner, key) => ({ [key]: inner }), options[name]);
        const [fault] = (0, validate_js_1.invalidValues)(data);
        if (fault)
            throw new request_js_1.BadUsage(`Bad value for "${name}": ${fault.message}.`);
        overrides = (0, read_js_1.merge)(overrides, data);
    }
    return overrides;
}


/***/ }),

/***/ 9699:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.policyRules = void 0;
exports.allRules = allRules;
const gates_js_1 = __webpack_require__(7500);
exports.policyRules = {
    loosened: {
        id: 'policy/loosened',
        severity: 'error',
        summary: 'The change loosens the policy that judges it.',
        help: 'Every change is judged on the policy of its base. A loosening, a new waiver included, warns in a pull request ' +
            'that holds no code. Beside code it fails until a person with write access approves the pull request; then it ' +
            'applies at once.',
        evidence: 'git',
    },
    invalid: {
        id: 'policy/invalid',
        severity: 'error',
        summary: 'A file that holds settings cannot be read, or has a key or value that is not allowed.',
        help: 'Merged as it is, the file would stop every later check. Correct the line that the finding names.',
    },
    repaired: {
        id: 'policy/repaired',
        severity: 'notice',
        summary: "The base's policy is broken and the change repairs it.",
        help: 'A broken policy says nothing that can be relied on, so the change that repairs it is judged on the defaults.',
    },
    guardEdited: {
        id: 'policy/guard-edited',
        severity: 'warning',
        summary: "The change edits the gates' workflow, the charter, or an agent's instructions or hooks.",
        help: 'These files decide what agents may do and what gets checked, and no check can defend its own workflow. Have ' +
            'a person read the edit, and give the files a code owner.',
        evidence: 'git',
    },
    expiredWaiver: {
        id: 'policy/expired-waiver',
        severity: 'warning',
        summary: 'A waiver is past its last day and no longer applies.',
        help: 'Mend what it covered and delete it, or give it a new date.',
    },
    unusedWaiver: {
        id: 'policy/unused-waiver',
        severity: 'warning',
        summary: 'A waiver covers no finding.',
        help: 'It would hide the next finding in that place, so delete it. Only `--all` can show that a waiver is unused; ' +
            'other runs report one that names no rule or no file.',
    },
};
async function allRules() {
    const groups = gates_js_1.GATES.map(async (gate) => ({ gate: gate.name, rules: Object.values((await gate.loadRules()).rules) }));
    return [...(await Promise.all(groups)), { gate: 'policy', rules: Object.values(exports.policyRules) }];
}


/***/ }),

/***/ 2709:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.settle = settle;
const node_crypto_1 = __webpack_require__(7598);
const finding_js_1 = __webpack_require__(2018);
const waivers_js_1 = __webpack_require__(2827);
const inherit_js_1 = __webpack_require__(7387);
const RANK = { error: 0, warning: 1, notice: 2 };
/** Turns what a gate found into its report: inherited findings, waivers, `strict`, order and verdict. */
async function settle(gate, result, change, policy) {
    const { fresh, inherited, repaired } = await (0, inherit_js_1.sortByAge)(change, result.findings ?? [], result.baseFindings ?? []);
    const waiverOf = (0, waivers_js_1.waiverFinder)(policy.waivers);
    const fingerprint = fingerprinter();
    const finish = (draft, isInherited) => {
        const { rule, file, line = 1, message, fix, subject, diff, loop } = draft;
        const waived = waiverOf({ rule: rule.id, file, subject })?.reason;
        const unverifiable = policy.strict ? 'error' : 'warning';
        const own = draft.unverifiable ? unverifiable : (draft.severity ?? rule.severity);
        const severity = isInherited || waived ? 'notice' : own;
        const extras = { fingerprint: fingerprint(draft), subject, waived, evidence: rule.evidence, diff, loop };
        return { rule: rule.id, severity, file, line, message, fix, inherited: isInherited, ...extras };
    };
    const findings = [
        ...inherited.toSorted(byPlace).map((draft) => finish(draft, true)),
        ...fresh.toSorted(byPlace).map((draft) => finish(draft, false)),
    ].sort((a, b) => RANK[a.severity] - RANK[b.severity] || Number(a.inherited) - Number(b.inherited));
    const verdict = verdictOf(result, findings);
    return {
        gate,
        verdict,
        reason: verdict === 'skipped' ? result.skipped : result.error,
        summary: result.summary,
        findings,
        repaired: repaired.length ? repaired.sort(byPlace).map((draft) => finish(draft, true)) : undefined,
        exhibits: result.exhibits?.length ? result.exhibits : undefined,
        details: result.details ?? {},
    };
}
function byPlace(a, b) {
    return ((0, finding_js_1.compareText)(a.file, b.file) ||
        (a.line ?? 1) - (b.line ?? 1) ||
        (0, finding_js_1.compareText)(a.rule.id, b.rule.id) ||
        (0, finding_js_1.compareText)(a.message, b.message));
}
/** Twins are told apart by a count. */
function fingerprinter() {
    const seen = new Map();
    return (draft) => {
        const hash = (0, node_crypto_1.createHash)('sha256').update((0, inherit_js_1.identityOf)(draft)).digest('hex').slice(0, 16);
        const count = (seen.get(hash) ?? 0) + 1;
        seen.set(hash, count);
        return `${hash}:${count}`;
    };
}
function verdictOf({ error, skipped }, findings) {
    if (error !== undefined)
        return 'error';
    if (findings.some(({ severity }) => severity === 'error'))
        return 'fail';
    return skipped === undefined ? 'pass' : 'skipped';
}


/***/ }),

/***/ 3343:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.staleWaivers = staleWaivers;
const globs_js_1 = __webpack_require__(973);
const nearest_js_1 = __webpack_require__(9876);
const waivers_js_1 = __webpack_require__(2827);
const rules_js_1 = __webpack_require__(9699);
/** Waivers that have expired, or that are known to cover nothing. */
async function staleWaivers(change, governing, reports) {
    const { waivers } = governing.policy;
    const groups = waivers.length ? (await (0, rules_js_1.allRules)()).filter(({ gate }) => gate !== 'policy') : [];
    return waivers.flatMap((waiver, index) => {
        const place = governing.settings.placeOf(['waivers', index]);
        const about = `The waiver of ${(0, waivers_js_1.describeWaiver)(waiver)}`;
        if ((0, waivers_js_1.isExpired)(waiver)) {
            const message = `${about} expired on ${waiver.expires}.`;
            return [{ rule: rules_js_1.policyRules.expiredWaiver, ...place, message, fix: 'Delete it, or give it a new date.' }];
        }
        const why = whyUnused(change, waiver, groups, reports);
        return why
            ? [{ rule: rules_js_1.policyRules.unusedWaiver, ...place, message: `${about} ${why}`, fix: 'Correct or delete it.' }]
            : [];
    });
}
function whyUnused(change, waiver, groups, reports) {
    const owner = groups.find(({ rules }) => rules.some(({ id }) => id === waiver.rule));
    if (!owner) {
        const ids = groups.flatMap(({ rules }) => rules.map(({ id }) => id));
        return `names no rule that can be waived. ${(0, nearest_js_1.suggest)(waiver.rule, ids)}`;
    }
    const report = reports.find(({ gate }) => gate === owner.gate);
    if (!report || report.findings.some((0, waivers_js_1.waiverFinder)([waiver])))
        return undefined;
    if (!change.head.paths.some((0, globs_js_1.matcher)(waiver.path ?? [])))
        return 'matches no file.';
    return change.all && !change.scope && report.verdict !== 'error' ? 'covers no finding.' : undefined;
}


/***/ })

};
