"use strict";
exports.id = 1825;
exports.ids = [1825];
exports.modules = {

/***/ 93751:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   KH: () => (/* binding */ linkOnTheWay),
/* harmony export */   UA: () => (/* binding */ refuseLinks),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   qm: () => (/* binding */ leadsOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);




/** The way from a folder to a place on disk, with `/`. */
function pathFrom(folder, place) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, place).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}
/** For what `pathFrom` gives. On Windows, a place on another drive stays absolute. */
function leadsOut(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split('/')[0] === '..';
}
/** The first symbolic link between `root` and a place below it, that place included. */
function linkOnTheWay(root, place) {
    const below = pathFrom(root, place);
    const steps = leadsOut(below) ? [] : (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(below).slice(0, -1).reverse();
    return steps.find((step) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, step), { throwIfNoEntry: false })?.isSymbolicLink());
}
/** Refuses a folder below `root` that is reached through a symbolic link, since a change can point one anywhere. */
function refuseLinks(root, folder) {
    const link = linkOnTheWay(root, folder);
    if (link)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${link} is a symbolic link, which Gatehouse does not follow.`);
}
/** Writes a file without following any link below `root`. A link in the file's own place is replaced. */
function replaceFile(root, file, content) {
    refuseLinks(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
}


/***/ }),

/***/ 23460:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ bestMatch),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36765);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);


/** JSON as tsc reads it, with comments and trailing commas. Throws `Unreadable`. */
function parseJson(text, path) {
    try {
        return { ...JSON.parse((0,strip_json_comments__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(text, { trailingCommas: true, whitespace: false }).trim() || '{}') };
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is not valid JSON (${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ in JSON.*|, (\.\.\.)?".*/s, '')})`);
    }
}
/** A string, or the strings of a list. */
function stringsIn(value) {
    return [value].flat().filter((each) => typeof each === 'string');
}
/** What the `*` of the most specific pattern stands for, as tsconfig's `paths` and package.json's maps choose it. */
function bestMatch(entries, name) {
    let best;
    for (const [pattern, value] of entries) {
        if (pattern === name)
            return [pattern, value, ''];
        const star = pattern.indexOf('*');
        if (star < 0 || name.length < pattern.length - 1)
            continue;
        if (!name.startsWith(pattern.slice(0, star)) || !name.endsWith(pattern.slice(star + 1)))
            continue;
        const rank = best ? star - best[0].indexOf('*') || pattern.length - best[0].length : 1;
        if (rank > 0)
            best = [pattern, value, name.slice(star, name.length - (pattern.length - star - 1))];
    }
    return best;
}


/***/ }),

/***/ 52122:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   HK: () => (/* binding */ remembered)
/* harmony export */ });
function addTo(groups, key, value) {
    const group = groups.get(key);
    if (group)
        group.push(value);
    else
        groups.set(key, [value]);
}
/** `compute`, run once for each key. */
function remembered(compute) {
    const known = new Map();
    return (key) => {
        const value = known.get(key);
        if (value !== undefined || known.has(key))
            return value;
        return known.set(key, compute(key)).get(key);
    };
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(values, keyOf) {
    const groups = new Map();
    for (const value of values)
        addTo(groups, keyOf(value), value);
    return groups;
}


/***/ }),

/***/ 85313:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ ECOSYSTEMS)
/* harmony export */ });
/* harmony import */ var _ecosystems_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15132);

const JVM = ['java', 'kotlin'];
const ECOSYSTEMS = [
    { id: 'go', languages: ['go'], marker: /^go\.mod$/, skipsNested: true, toolchain: go },
    { id: 'rust', languages: ['rust'], marker: /^Cargo\.toml$/, isBuiltFromTop: true, toolchain: rust },
    { id: 'maven', languages: JVM, marker: /^pom\.xml$/, isBuiltFromTop: true, toolchain: maven },
    {
        id: 'gradle',
        languages: JVM,
        marker: /^(build|settings)\.gradle(\.kts)?$/,
        isBuiltFromTop: true,
        toolchain: gradle,
    },
    { id: 'dotnet', languages: ['csharp'], marker: /\.(slnx?|csproj)$/, isBuiltFromTop: true, toolchain: dotnet },
    { id: 'php', languages: ['php'], marker: /^composer\.json$/, toolchain: php },
    {
        id: 'python',
        languages: ['python'],
        marker: /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt|Pipfile)$/,
        toolchain: async (files) => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(1398)]).then(__webpack_require__.bind(__webpack_require__, 41398))).toolchain(files),
    },
    { id: 'ruby', languages: ['ruby'], marker: /^Gemfile$/, toolchain: ruby },
    { id: 'node', languages: ['javascript'], marker: /^package\.json$/, toolchain: _ecosystems_node_js__WEBPACK_IMPORTED_MODULE_0__/* .toolchain */ .Qx },
];
async function go() {
    const coverage = 'go test -coverpkg=./... -coverprofile=coverage.out ./...';
    return { packageManager: 'go', testRunner: 'go test', install: 'go mod download', coverage, report: 'coverage.out' };
}
async function rust() {
    return {
        packageManager: 'cargo',
        testRunner: 'cargo test',
        install: 'rustup component add llvm-tools && cargo install --locked cargo-llvm-cov',
        coverage: 'cargo llvm-cov --workspace --lcov --output-path lcov.info',
        report: 'lcov.info',
    };
}
async function maven({ has, read }) {
    const mvn = has('mvnw') ? './mvnw -B' : 'mvn -B';
    const plugin = 'org.jacoco:jacoco-maven-plugin';
    // A second agent would crash the tests.
    const agent = (await read('pom.xml')).includes('prepare-agent') ? '' : ` ${plugin}:prepare-agent`;
    return {
        packageManager: 'maven',
        testRunner: 'surefire',
        install: `${mvn} -DskipTests install`,
        coverage: `${mvn}${agent} test ${plugin}:report`,
        report: 'target/site/jacoco/jacoco.xml',
    };
}
async function gradle({ has, read }) {
    const command = has('gradlew') ? './gradlew' : 'gradle';
    const found = { packageManager: 'gradle', testRunner: 'gradle test', install: `${command} testClasses` };
    return (await read('build.gradle.kts', 'build.gradle')).includes('kover')
        ? { ...found, coverage: `${command} koverXmlReport`, report: 'build/reports/kover/report.xml' }
        : {
            ...found,
            coverage: `${command} test jacocoTestReport`,
            report: 'build/reports/jacoco/test/jacocoTestReport.xml',
            needs: 'the jacoco plugin, with xml.required = true',
        };
}
async function dotnet() {
    return {
        packageManager: 'dotnet',
        testRunner: 'dotnet test',
        install: 'dotnet restore',
        coverage: 'dotnet test --collect:"XPlat Code Coverage"',
        report: '**/TestResults/*/coverage.cobertura.xml',
        needs: 'the coverlet.collector package in each test project',
    };
}
async function ruby({ has }) {
    const isRspec = has('.rspec') || has('spec/spec_helper.rb');
    return {
        packageManager: 'bundler',
        testRunner: isRspec ? 'rspec' : 'minitest',
        install: 'bundle install',
        coverage: `COVERAGE=true bundle exec ${isRspec ? 'rspec' : 'rake test'}`,
        report: 'coverage/.resultset.json',
        needs: 'the simplecov gem, started at the top of the test helper',
    };
}
async function php({ read }) {
    const testRunner = (await read('composer.json')).includes('pestphp/pest') ? 'pest' : 'phpunit';
    return {
        packageManager: 'composer',
        testRunner,
        install: 'composer install',
        coverage: `vendor/bin/${testRunner} --coverage-clover clover.xml`,
        report: 'clover.xml',
        needs: 'the pcov or Xdebug extension',
    };
}


/***/ }),

/***/ 15132:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qx: () => (/* binding */ toolchain),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   gY: () => (/* binding */ NODE_LOCKS),
/* harmony export */   iO: () => (/* binding */ namesTests)
/* harmony export */ });
/* harmony import */ var _code_languages_javascript_imports_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23460);

/** The first whose file is there is taken. */
const MANAGERS = [
    { lock: 'pnpm-lock.yaml', name: 'pnpm', install: 'pnpm install --frozen-lockfile', exec: 'pnpm exec' },
    { lock: '.yarnrc.yml', name: 'yarn', install: 'yarn install --immutable', exec: 'yarn' },
    { lock: 'yarn.lock', name: 'yarn', install: 'yarn install --frozen-lockfile', exec: 'yarn' },
    { lock: 'bun.lock', name: 'bun', install: 'bun install --frozen-lockfile', exec: 'bunx' },
    { lock: 'bun.lockb', name: 'bun', install: 'bun install --frozen-lockfile', exec: 'bunx' },
    { lock: 'package-lock.json', name: 'npm', install: 'npm ci', exec: 'npx' },
];
const UNLOCKED = { name: 'npm', install: 'npm install', exec: 'npx' };
const NODE_LOCKS = MANAGERS.map(({ lock }) => lock);
const RUNNERS = ['vitest', 'jest', 'mocha', 'ava'];
const SCRIPTED_RUNNER = /\b(vitest|jest|mocha|ava|(?:bun|react-scripts|craco)(?= test)|node(?=[^&|;]{0,500} --test\b))\b/;
const DELEGATION = /\b(turbo|nx|lerna|workspaces)\b|\s(-ws|--recursive|--filter)\b|\bpnpm( -\S+| run){0,5} -r\b/;
function readManifest(text, path) {
    const data = (0,_code_languages_javascript_imports_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text, path);
    const dependencies = [data.dependencies, data.devDependencies].flatMap((group) => Object.keys(group ?? {}));
    return {
        scripts: Object(data.scripts),
        tools: [...dependencies, ...RUNNERS.filter((runner) => runner in data)],
        isWorkspace: 'workspaces' in data,
        // It goes into a command, so nothing but a plain version is taken.
        pinnedManager: /^[a-z]+@\d+\.\d+\.\d+(-[\w.]+)?/.exec(String(data.packageManager))?.[0],
    };
}
function namesTests({ scripts, tools }) {
    return 'test' in scripts || RUNNERS.some((runner) => tools.includes(runner));
}
async function toolchain(files) {
    const manifests = await files.parse('package.json', readManifest);
    const { scripts, isWorkspace } = manifests[0];
    const manager = MANAGERS.find(({ lock }) => files.has(lock)) ?? UNLOCKED;
    const tools = manifests.flatMap((manifest) => manifest.tools);
    const own = { manager, scripts, tools, testScript: String(scripts.test ?? '') };
    const testRunner = runnerOf(own);
    const buildScript = ['pretest', 'build'].find((name) => name in scripts);
    const add = `${manager.name} add -D${rootFlag(manager, files, isWorkspace)}`;
    const provider = `@vitest/coverage-v8@$(node -p "require('vitest/package.json').version")`;
    return {
        packageManager: manager.name,
        testRunner,
        bootstrap: bootstrapOf(manager, manifests),
        install: manager.install,
        build: buildScript && `${manager.name} run ${buildScript}`,
        addition: testRunner === 'vitest' && !vitestProvider(own) ? `${add} ${provider}` : undefined,
        coverage: coverageCommand(own, testRunner),
        report: 'coverage/lcov.info',
    };
}
/** A script that hands over to the packages of a workspace has no runner of its own. */
function runnerOf({ testScript, tools }) {
    const scripted = SCRIPTED_RUNNER.exec(testScript)?.[1];
    return scripted ?? (DELEGATION.test(testScript) ? undefined : tools.find((tool) => RUNNERS.includes(tool)));
}
function coverageCommand(own, runner = '') {
    const { name, exec } = own.manager;
    const script = `${name} run test`;
    const pretest = 'pretest' in own.scripts ? `${name} run pretest && ` : '';
    if (runner === 'bun')
        return `${pretest}bun test --coverage --coverage-reporter=lcov`;
    if (['jest', 'react-scripts', 'craco'].includes(runner)) {
        const flags = '--coverage --coverageReporters=lcovonly';
        // The script may hold flags that the tests need. Ours reach jest only if it is the last command.
        if (own.testScript.split(/[&|;]/).at(-1)?.includes(runner))
            return `${script}${name === 'npm' ? ' --' : ''} ${flags}`;
        return `${pretest}${exec} ${runner}${runner === 'jest' ? '' : ' test'} ${flags}`;
    }
    // Around nyc, c8 would measure the instrumented code.
    if (/\bnyc\b/.test(own.testScript))
        return `${script} && ${exec} nyc report --reporter=lcovonly`;
    if (runner !== 'vitest')
        return `npx --yes c8 --reporter=lcovonly ${script}`;
    const provider = vitestProvider(own) ?? 'v8';
    return `${pretest}${exec} vitest run --coverage --coverage.provider=${provider} --coverage.reporter=lcovonly`;
}
function vitestProvider({ tools }) {
    return ['v8', 'istanbul'].find((provider) => tools.includes(`@vitest/coverage-${provider}`));
}
/** Without it, pnpm and Yarn 1 refuse to add to the root of a workspace. */
function rootFlag({ name }, { has, hasOwn }, isWorkspace) {
    if (name === 'pnpm')
        return hasOwn('pnpm-workspace.yaml') ? ' -w' : '';
    return name === 'yarn' && !has('.yarnrc.yml') && isWorkspace ? ' -W' : '';
}
/** Corepack is gone from Node 25 on, so only Yarn, whose later versions are not on npm, relies on it. */
function bootstrapOf({ name }, manifests) {
    if (name === 'npm')
        return undefined;
    const pinned = manifests.map(({ pinnedManager }) => pinnedManager).find((each) => each?.startsWith(`${name}@`));
    if (name !== 'yarn')
        return `npm install --global ${pinned ?? name}`;
    // The runner has Yarn 1.
    return pinned && 'corepack enable';
}


/***/ }),

/***/ 21775:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ Projects),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   wP: () => (/* binding */ pathsAbove)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32532);
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81929);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43760);
/* harmony import */ var _code_unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72906);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52122);
/* harmony import */ var _ecosystems_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15132);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85313);







/** Finds the projects of one language, and how each gets a coverage report. Throws `Unreadable` for a broken manifest. */
class Projects {
    snapshot;
    language;
    /** By folder. Of two in one folder, the table's first. */
    #ecosystems = new Map();
    constructor(snapshot, language) {
        this.snapshot = snapshot;
        this.language = language;
        for (const ecosystem of _ecosystems_js__WEBPACK_IMPORTED_MODULE_4__/* .ECOSYSTEMS */ .S.filter(({ languages }) => languages.includes(language)).reverse()) {
            const markers = snapshot.paths.filter((path) => ecosystem.marker.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path)));
            for (const path of markers)
                this.#ecosystems.set((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path), ecosystem);
        }
    }
    /** Those whose tests would run `paths`: for each, the nearest project that has tests. */
    async holding(paths) {
        const byProject = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(paths, (path) => {
            const above = this.#above((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path));
            return above.find((folder, index) => index === above.length - 1 || this.#hasTests(folder));
        });
        const folders = [...byProject.keys()].filter((folder) => folder !== undefined);
        return distinct(await Promise.all(folders.map((folder) => this.#at(folder))));
    }
    /** Those under `scope` whose tests must run, so that all its tested code has coverage. */
    async tested(scope) {
        const projects = await this.#outermost(scope, () => true);
        return (await Promise.all(projects.map((project) => this.#membersOrSelf(project)))).flat();
    }
    /** Where the top has no test runner, as with Turborepo or `pnpm -r`, each package writes its own report. */
    async #membersOrSelf(top) {
        const members = top.testRunner ? [] : await this.#outermost(top.folder, ({ testRunner }) => Boolean(testRunner));
        const hasOwnLock = ({ folder }) => _ecosystems_node_js__WEBPACK_IMPORTED_MODULE_3__/* .NODE_LOCKS */ .gY.some(this.#filesOf(folder).hasOwn);
        return members.length ? members.map((each) => (hasOwnLock(each) ? each : { ...each, workspace: top })) : [top];
    }
    /** A project inside another is taken for a member of its workspace. */
    async #outermost(scope, isWanted) {
        const projects = [];
        const inside = [...this.#ecosystems.keys()].filter((folder) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(scope, folder));
        for (const folder of new Set([scope, ...inside.sort()])) {
            const isMember = projects.some((top) => !top.ecosystem.skipsNested && (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(top.folder, folder));
            const [home] = this.#above(folder);
            if (isMember || home === undefined || !this.#holds(folder, 'production') || !this.#hasTests(folder))
                continue;
            const project = await this.#at(home);
            if (isWanted(project))
                projects.push(project);
        }
        return distinct(projects);
    }
    /** The project that runs the tests of the one in `start`. */
    async #at(start) {
        const ecosystem = this.#ecosystems.get(start);
        const above = this.#above(start).filter((folder) => this.#ecosystems.get(folder) === ecosystem);
        const tester = ecosystem.id === 'node' ? await this.#testingPackage(above) : undefined;
        const folder = tester ?? (ecosystem.isBuiltFromTop ? above.at(-1) : start);
        return { ecosystem, folder, ...(await ecosystem.toolchain(this.#filesOf(folder))) };
    }
    /** A package that names no tests of its own is tested from its workspace. */
    async #testingPackage(folders) {
        const paths = folders.map((folder) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathIn */ .lW)(folder, 'package.json'));
        const manifests = await Promise.all(paths.map((path) => this.snapshot.derive(path, _ecosystems_node_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifest */ .WI)));
        return folders[manifests.findIndex(_ecosystems_node_js__WEBPACK_IMPORTED_MODULE_3__/* .namesTests */ .iO)];
    }
    /** The projects' folders at or above it, nearest first. */
    #above(folder) {
        return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersUpFrom */ .tD)(folder).filter((each) => this.#ecosystems.has(each));
    }
    #hasTests = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .remembered */ .HK)((folder) => this.#holds(folder, 'test'));
    #holds(folder, role) {
        return this.snapshot.under(folder).some((path) => {
            const language = (0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path);
            if (language?.id !== this.language)
                return false;
            return (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(path) === role || (role === 'test' && language.hasInlineTests);
        });
    }
    #filesOf(folder) {
        const { snapshot } = this;
        const find = (name) => pathsAbove(snapshot, folder, name);
        return {
            has: (name) => find(name).length > 0,
            hasOwn: (name) => snapshot.has((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathIn */ .lW)(folder, name)),
            read: async (...names) => (await Promise.all(names.flatMap(find).map((path) => (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .textOrEmpty */ ._c)(snapshot, path)))).join('\n'),
            parse: (name, parse) => Promise.all(find(name).map((path) => snapshot.derive(path, parse))),
        };
    }
}
/** The files of those names in a folder and above it, nearest first. */
function pathsAbove(snapshot, folder, ...names) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersUpFrom */ .tD)(folder)
        .flatMap((each) => names.map((name) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathIn */ .lW)(each, name)))
        .filter((path) => snapshot.has(path));
}
/** Several folders can lead to one project, and so can Java and Kotlin. */
function distinct(projects) {
    return [...new Map(projects.map((project) => [`${project.ecosystem.id} ${project.folder}`, project])).values()];
}


/***/ }),

/***/ 36765:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

};
;