"use strict";
exports.id = 5627;
exports.ids = [5627,4573];
exports.modules = {

/***/ 62866:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLANNER_FILES: () => (/* binding */ PLANNER_FILES),
/* harmony export */   agentsFolder: () => (/* binding */ agentsFolder),
/* harmony export */   isAgile: () => (/* binding */ isAgile),
/* harmony export */   sprintAt: () => (/* binding */ sprintAt),
/* harmony export */   storiesAt: () => (/* binding */ storiesAt),
/* harmony export */   storyIds: () => (/* binding */ storyIds)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72906);


const PLANNER_FILES = ['tasks.md', 'validate.md', 'plan.md'];
function agentsFolder({ root }) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(root, 'docs/agents');
}
/** The stories that a text names, in one spelling. */
function storyIds(text) {
    return [...text.matchAll(/\bS(\d+)-(\d+)([a-z]?)\b/gi)].map(([, sprint, number, letter = '']) => `S${Number(sprint)}-${String(Number(number)).padStart(2, '0')}${letter.toLowerCase()}`);
}
function sprintAt(project, path) {
    const prefix = `${agentsFolder(project)}/`;
    const name = path.startsWith(prefix) ? /^sprint-?\d+(?=\/)/.exec(path.slice(prefix.length))?.[0] : undefined;
    return name && prefix + name;
}
/** The snapshot's stories that hold any of the paths, sorted. A sprint's other folders are no stories. */
function storiesAt(project, snapshot, paths) {
    const stories = new Map();
    for (const path of paths) {
        const sprint = sprintAt(project, path);
        const name = sprint && /^s\d+-\d+[a-z]?(-[^/]*)?(?=\/)/i.exec(path.slice(sprint.length + 1))?.[0];
        const folder = `${sprint}/${name}`;
        if (!name || stories.has(folder) || !snapshot.under(folder).length)
            continue;
        stories.set(folder, { id: storyIds(name)[0], folder, sprint, file: `${folder}/tasks.md` });
    }
    return [...stories.keys()].sort().map((folder) => stories.get(folder));
}
/** Any team may keep a `stories.md` for each sprint. This method's has a story's folder beside it, or states its type. */
async function isAgile(snapshot, root) {
    const paths = snapshot.under(agentsFolder({ root }));
    if (paths.some((path) => storiesAt({ root }, snapshot, [path]).length))
        return true;
    const lists = paths.filter((path) => path.endsWith('/stories.md')).map((path) => (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrEmpty */ ._c)(snapshot, path));
    return (await Promise.all(lists)).some((text) => /^type\s*:\s*["']?stories\b/im.test(text));
}


/***/ }),

/***/ 98289:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ markersIn)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43760);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43205);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64573);




// The brackets keep this file from matching itself.
const MARKER = /SUB-AGENT-TOD[O]|agentic:shi[m]\b/;
/** The stubs and shims in those of the snapshot's files. */
async function markersIn(project, snapshot, paths) {
    const { root } = project;
    // An agent's own tools, in folders such as `.claude`, speak of the markers.
    const isSearched = (path) => (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isSourceFile */ .c8)(path) &&
        (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, path) &&
        !(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathIn */ .lW)(root, 'docs'), path) &&
        !/(^|\/)\.[^/]+\//.test(path);
    const files = paths.filter((path) => snapshot.has(path) && isSearched(path));
    return (await Promise.all(files.map((file) => markerIn(project, snapshot, file)))).flat();
}
async function markerIn({ change, policy }, snapshot, file) {
    const findings = [];
    const text = (await (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5)(findings, snapshot.bytes(file)))?.toString('latin1') ?? '';
    const match = MARKER.exec(text);
    if ((!match && !findings.length) || (await (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleOf */ .kp)(change, policy, file)) === 'foreign')
        return [];
    if (!match)
        return findings;
    const line = text.slice(0, match.index).split('\n').length;
    const message = `The marker \`${match[0]}\` is left here.`;
    return [
        {
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.handoff.marker,
            file,
            line,
            identity: 'marker',
            message,
            fix: 'Implement the stub, or delete the shim.',
        },
    ];
}


/***/ }),

/***/ 53854:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ taskIds),
/* harmony export */   TQ: () => (/* binding */ storiesOf),
/* harmony export */   a4: () => (/* binding */ tasksOf),
/* harmony export */   fU: () => (/* binding */ boxesOf),
/* harmony export */   gt: () => (/* binding */ wavesOf),
/* harmony export */   kT: () => (/* binding */ testOf),
/* harmony export */   m3: () => (/* binding */ readPlan)
/* harmony export */ });
/* harmony import */ var _bullets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24752);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40760);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62866);



/** Use through `derive`. The front matter is flat, and two of its values are not worth loading a YAML parser. */
function readPlan(text, file) {
    (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseOversized */ .Ms)(text, file);
    const raw = text.split('\n');
    const header = new Map();
    raw.slice(0, Math.max(0, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .frontmatterSpan */ .Vs)(raw)?.end ?? 0)).forEach((each, index) => {
        const [, key, value = ''] = /^(\w+)\s*:\s*["']?([\w-]*)/.exec(each.toLowerCase()) ?? [];
        if (key)
            header.set(key, { value, line: index + 1 });
    });
    return {
        file,
        lines: (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .readLines */ .Se)(text),
        header,
        unwritten: raw.findIndex((each) => /\bTBW\b/.test(each)) + 1 || undefined,
    };
}
const MAX_TASK_RANGE = 30;
/** The ids that open a text: `T1`, `T01`, `T1, T2` or `T17-19`. */
function taskIds(text) {
    const opening = /^(?:S\d+-\d+[a-z]?[\s/.:(-]+)?(?:Task )?(T\d+[a-z]?\b(?:(?:[-–]T?| ?[,+/&] ?T| and T)\d+[a-z]?\b){0,50})/i.exec((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .unstyled */ .t)(text))?.[1] ?? '';
    return [...opening.matchAll(/T(\d+)([a-z]?)(?:[-–]T?(\d+))?/gi)].flatMap(([, from, letter = '', to = from]) => {
        const length = Math.max(1, Math.min(MAX_TASK_RANGE, Number(to) - Number(from) + 1));
        return Array.from({ length }, (_, step) => `T${Number(from) + step}${letter.toLowerCase()}`);
    });
}
/** The nodes that headings define. A deeper heading that repeats an id is part of its section. */
function headed({ file, lines }, kind, idsOf) {
    const levels = new Map();
    return lines.flatMap(({ heading, number: line }) => (heading ? idsOf(heading.title) : []).flatMap((id) => {
        if (!levels.has(id))
            levels.set(id, heading?.level ?? 0);
        return levels.get(id) === heading?.level ? [{ id, kind, file, line }] : [];
    }));
}
function tasksOf(plan) {
    return headed(plan, 'task', taskIds);
}
/** From headings alone: the prose refers to other sprints' stories too. */
function storiesOf(plan) {
    return headed(plan, 'story', (title) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__.storyIds)(/^(?:story )?(\S+)/i.exec((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .unstyled */ .t)(title))?.[1] ?? '').slice(0, 1));
}
function boxesOf({ file, lines }) {
    const tasksAt = new Map();
    let open;
    for (const line of lines) {
        if (!line.heading)
            continue;
        const tasks = taskIds(line.heading.title).map((id) => ({ id, line: line.number }));
        if (tasks.length || line.heading.level <= (open?.level ?? 0))
            open = { level: line.heading.level, tasks };
        tasksAt.set(line, open?.tasks ?? []);
    }
    return (0,_bullets_js__WEBPACK_IMPORTED_MODULE_2__/* .bulletsOf */ .$)(lines).flatMap(({ text, line, heading }) => {
        const mark = /^\[([ xX])\]/.exec(text)?.[1];
        const reference = text.split('`').find((span, index) => index % 2 === 1 && span.includes('::'));
        return mark
            ? [{ file, line, text, isTicked: mark !== ' ', tasks: tasksAt.get(heading) ?? [], test: testOf(reference ?? '') }]
            : [];
    });
}
function testOf(reference) {
    const at = reference.indexOf('::');
    const [path, name] = [reference.slice(0, at), reference.slice(at + 2)].map((part) => part.trim());
    return at >= 0 && name ? { path, name } : undefined;
}
/** Each row of the `Waves` table. */
function wavesOf({ lines }) {
    const table = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .tablesOf */ .tI)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .sectionOf */ .ZE)(lines, /^(\d+\.? )?waves?\b/i) ?? []).find(([header]) => /^wave/i.test(header?.cells[0] ?? ''));
    return (table ?? []).flatMap(({ cells: [first = '', stories = ''], line }) => {
        const wave = /\d+/.exec(first)?.[0];
        return wave ? [{ wave: Number(wave), stories: (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__.storyIds)(stories), line }] : [];
    });
}


/***/ }),

/***/ 15627:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  open: () => (/* binding */ reader_open)
});

// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/process/commits.ts
var commits = __webpack_require__(74531);
// EXTERNAL MODULE: ./src/process/reading.ts
var reading = __webpack_require__(43205);
// EXTERNAL MODULE: ./src/process/rules.ts
var rules = __webpack_require__(41806);
;// CONCATENATED MODULE: ./src/process/checks/append-only.ts




/** A changed log starts with what the base has of it. */
async function logIntact(change, { path, basePath }) {
    if (basePath === undefined)
        return [];
    const findings = [];
    const before = (await (0,unreadable/* textOrEmpty */._c)(change.base, basePath)).trimEnd();
    const after = await (0,reading/* ifReadable */.G5)(findings, change.head.readIfPresent(path));
    if (!before || findings.length)
        return findings;
    const [old = [], now = []] = [before, after].map((text) => text?.split('\n').map((line) => line.trimEnd()));
    const index = old.findIndex((line, at) => line !== now[at]);
    if (index < 0)
        return [];
    const isKept = holdsInOrder(now, old);
    // Where two branches append, git's merge puts the change's own entries before those of the base.
    const mergesIt = (commit) => (0,commits/* isMerge */.F5)(commit) && (0,commits/* hasFile */.jv)(commit, path);
    if (isKept && (change.platform.squashed || (await change.commits()).some(mergesIt)))
        return [];
    const what = isKept
        ? 'puts entries before old ones, at this line'
        : 'edits or removes what it held from this line on';
    const message = `This log may only grow at its end, but the change ${what}.`;
    const fix = 'Restore the old entries, and append the correction as a new one.';
    return [{ rule: rules/* rules */.a.handoff.logRewritten, file: path, line: index + 1, message, fix }];
}
function holdsInOrder(lines, wanted) {
    let found = 0;
    for (const line of lines)
        if (line === wanted[found])
            found++;
    return found === wanted.length;
}

// EXTERNAL MODULE: ./src/process/history.ts
var process_history = __webpack_require__(89289);
// EXTERNAL MODULE: ./src/process/written-paths.ts
var written_paths = __webpack_require__(63139);
// EXTERNAL MODULE: ./src/process/agile/layout.ts
var layout = __webpack_require__(62866);
// EXTERNAL MODULE: ./src/process/markdown.ts
var markdown = __webpack_require__(40760);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
// EXTERNAL MODULE: ./src/process/agile/plans.ts
var agile_plans = __webpack_require__(53854);
;// CONCATENATED MODULE: ./src/process/agile/stages.ts
/** The stages that a story's workers go through, in order. */
const WORK_STAGES = [
    { id: 'red', label: 'Red', worker: 'red-worker', follows: [] },
    { id: 'scaffold', label: 'Scaffold', worker: 'scaffolder', follows: ['red'] },
    { id: 'green', label: 'Green', worker: 'green-worker', follows: ['red', 'scaffold'] },
    { id: 'review', label: 'Review', worker: 'structural-reviewer', follows: ['green'] },
];

;// CONCATENATED MODULE: ./src/process/agile/output.ts





const STAGE_OF_WORKER = new Map(WORK_STAGES.map(({ id, worker }) => [worker, id])).set('final-gate', 'final');
/** Use through `derive`. */
function readBlocks(text, file) {
    const lines = (0,markdown/* readLines */.Se)(text);
    const starts = lines.flatMap(({ heading }, index) => heading && /[·•|-]\s*attempt \d/i.test(heading.title) ? [index] : []);
    const failures = new Map();
    return starts.flatMap((start, index) => {
        const own = lines.slice(start, starts[index + 1]);
        const { heading, number: line } = own[0];
        const [task = '', attempt = '', role = ''] = (0,markdown/* unstyled */.t)(heading.title)
            .split(/[·•|]| - /)
            .map((part) => part.trim());
        const stage = STAGE_OF_WORKER.get(role.toLowerCase());
        if (!stage)
            return [];
        const status = own
            .map((each) => /^[\s-]*status\s*:\s*([\w-]+)/i.exec((0,markdown/* unstyled */.t)(each.text))?.[1]?.toLowerCase())
            .find(Boolean);
        const wave = /\bwave[- ]?(\d+)/i.exec(task)?.[1];
        // A worker may restart the count, so the failures in a row count too. A new plan does restart it.
        const tries = (failures.get(`${stage} ${task}`) ?? 0) + 1;
        failures.set(`${stage} ${task}`, status === 'ok' || status === 're-plan' ? 0 : tries);
        return [
            {
                stage,
                file,
                line,
                verdict: status === 'ok' ? 'pass' : 'fail',
                gaps: [{ text: status ? `its status is ${(0,wording/* quoted */.TL)(status)}` : 'it has no `status:` line' }],
                attempt: Math.max(tries, Number(/\d+/.exec(attempt)?.[0] ?? 1)),
                stories: (0,layout.storyIds)(task),
                wave: wave ? Number(wave) : undefined,
                tasks: (0,agile_plans/* taskIds */.Ae)(task),
                results: resultsOf(own),
            },
        ];
    });
}
function resultsOf(lines) {
    return (0,markdown/* tablesOf */.tI)(lines)
        .flat()
        .flatMap(({ cells: [check = '', cell = ''], line }) => {
        const name = (0,agile_plans/* testOf */.kT)(check)?.name;
        // As in `FAIL → PASS`.
        const status = /\b(PASS|FAIL|SKIP)/i.exec(cell.replace(/^\w+ ?(→|[-=]>)/, ''))?.[1]?.toUpperCase();
        return name && status ? [{ name, status, line }] : [];
    });
}

;// CONCATENATED MODULE: ./src/process/agile/ledger.ts



const LINE = /^\S+\s+(?:wave-(\d+)|sprint\S*)\s+(red|scaffold|green|review|gate|final-gate)\s+(\S+)\s+(\S+)/i;
/** Use through `derive`. A line of any other form, such as the stage `merge`, proves nothing and is passed over. */
function readLedger(text, file) {
    return (0,markdown/* cleaned */.L0)(text)
        .split('\n')
        .flatMap((raw, index) => {
        const [, wave, word, subject = '', verb = ''] = LINE.exec(raw.trim().toLowerCase()) ?? [];
        if (!word || verb === 'note')
            return [];
        const [line, stage] = [index + 1, word.endsWith('gate') ? 'final' : word];
        const isFailure = /^(fail|retry|reject|abort|escalat|re-?plan|block|halt|error)/.test(verb);
        const isStart = /^(start|begin|began|dispatch|pending|running|queued|in.?progress)/.test(verb);
        // Reviews and gates end with a remark as often as with `complete`.
        const isEnd = isFailure ||
            /^(complete|noop|done|ok|pass)/.test(verb) ||
            ((stage === 'review' || stage === 'final') && !isStart && !/^(skip|defer)/.test(verb));
        const record = {
            stage,
            file,
            line,
            verdict: isFailure ? 'fail' : 'pass',
            gaps: [{ text: `the log says ${(0,wording/* quoted */.TL)(verb)}` }],
        };
        const about = { stories: (0,layout.storyIds)(subject), isSprintWide: !wave || subject.startsWith('sprint') };
        return [
            {
                line,
                stage,
                wave: wave ? Number(wave) : undefined,
                ...about,
                isStart,
                record: isEnd ? record : undefined,
            },
        ];
    });
}

;// CONCATENATED MODULE: ./src/process/agile/sprint.ts





function sprintOf(project, snapshot, folder) {
    return snapshot.store.once(snapshot, `sprint ${folder}`, () => readSprint(project, snapshot, folder));
}
async function readSprint(project, snapshot, folder) {
    const findings = [];
    const [list, plan, ledger = [], ...blocks] = await Promise.all([
        (0,reading/* parsed */.Yz)(snapshot, `${folder}/stories.md`, agile_plans/* readPlan */.m3, findings),
        (0,reading/* parsed */.Yz)(snapshot, `${folder}/plan.md`, agile_plans/* readPlan */.m3, findings),
        (0,reading/* parsed */.Yz)(snapshot, `${folder}/execution.log`, readLedger, findings),
        ...['output', 'structural-review', 'final-gate'].map((name) => (0,reading/* parsed */.Yz)(snapshot, `${folder}/${name}.md`, readBlocks, findings)),
    ]);
    const rows = [...(plan ? (0,agile_plans/* wavesOf */.gt)(plan) : []), ...ledger].toReversed();
    return {
        snapshot,
        folder,
        stories: (0,layout.storiesAt)(project, snapshot, snapshot.under(folder)),
        listed: list ? (0,agile_plans/* storiesOf */.TQ)(list) : [],
        plan,
        waves: new Map(rows.flatMap(({ wave, stories }) => (wave === undefined ? [] : stories.map((id) => [id, wave])))),
        ledger,
        blocks: blocks.flatMap((each) => each ?? []),
        findings,
    };
}
function isAtStageTwo({ plan }) {
    return plan?.header.get('stage')?.value === '2';
}
/** Stage 2 is due for the whole sprint before any code. */
function planRecord(sprint) {
    const { snapshot, folder, plan, stories, listed } = sprint;
    return snapshot.store.once(sprint, 'plan', async () => {
        const about = { stage: 'plan', file: `${folder}/plan.md`, line: plan?.header.get('stage')?.line };
        const failed = (text, place = {}) => ({
            ...about,
            ...place,
            verdict: 'fail',
            gaps: [{ text }],
        });
        if (!isAtStageTwo(sprint))
            return failed(plan ? 'the sprint plan is not at `stage: "2"`' : 'the sprint has no plan.md');
        const files = [
            `${folder}/stories.md`,
            about.file,
            ...stories.flatMap((story) => layout.PLANNER_FILES.map((name) => `${story.folder}/${name}`)),
        ];
        const absent = files.find((file) => !snapshot.has(file));
        if (absent)
            return failed(`${absent} is missing`);
        const homeless = listed.find(({ id }) => !stories.some((story) => story.id === id));
        if (homeless)
            return failed(`${homeless.id} has no folder`, { file: homeless.file, line: homeless.line });
        // The logs may speak of the placeholder, and cannot be edited.
        const plans = await Promise.all([...files, `${folder}/intake.md`, `${folder}/standards.md`].map((file) => (0,reading/* parsed */.Yz)(snapshot, file, agile_plans/* readPlan */.m3)));
        const open = plans.find((each) => each?.unwritten);
        return open ? failed('a `TBW` is left', { file: open.file, line: open.unwritten }) : { ...about, verdict: 'pass' };
    });
}
/** Every box is ticked; or, where there is no `plan-ready.md`, green is on record. */
async function isGreen({ snapshot, ledger }, story) {
    const ready = await (0,reading/* parsed */.Yz)(snapshot, `${story.folder}/plan-ready.md`, agile_plans/* readPlan */.m3);
    if (ready) {
        const boxes = (0,agile_plans/* boxesOf */.fU)(ready);
        return boxes.length > 0 && boxes.every(({ isTicked }) => isTicked);
    }
    const blocks = (await (0,reading/* parsed */.Yz)(snapshot, `${story.folder}/output.md`, readBlocks)) ?? [];
    const logged = ledger.filter(({ stories }) => stories.includes(story.id)).flatMap(({ record }) => record ?? []);
    return [...logged, ...blocks].findLast(({ stage }) => stage === 'green')?.verdict === 'pass';
}

;// CONCATENATED MODULE: ./src/process/agile/delivery.ts







/** A change with code delivers the stories whose folders it touches. One without delivers those that it finishes. */
async function delivery_select(project, code) {
    const { head, files } = project.change;
    const paths = files.map(({ path }) => path);
    const touched = (0,layout.storiesAt)(project, head, paths);
    const isDue = async (story) => code.length > 0 ||
        ((await isGreen(await sprintOf(project, head, story.sprint), story)) && !(await finishedBefore(project, story)));
    const due = await Promise.all(touched.map(isDue));
    const delivered = touched.filter((_, index) => due[index]);
    return {
        delivered,
        coversCode: (await Promise.all(delivered.map((story) => hasNewWork(project, story)))).includes(true),
    };
}
/** The story as the base has it, if it is green there. Its folder may have had another name. */
async function finishedBefore(project, { id, sprint: folder }) {
    const sprint = await sprintOf(project, project.change.base, folder);
    const story = sprint.stories.find((each) => each.id === id);
    return story && (await isGreen(sprint, story)) ? story : undefined;
}
/** Touching a story that was finished earlier vouches for no code, unless a green worker came back to it. */
async function hasNewWork(project, story) {
    const { base, head } = project.change;
    const greens = (snapshot, { folder }) => countBlocks(snapshot, `${folder}/output.md`, 'green');
    const before = await finishedBefore(project, story);
    return !before || (await greens(head, story)) > (await greens(base, before));
}
async function countBlocks(snapshot, file, stage) {
    return ((await (0,reading/* parsed */.Yz)(snapshot, file, readBlocks)) ?? []).filter((block) => block.stage === stage).length;
}
/** The method names no commit. One is red when it writes a planned test, and says so by its subject or by a block. */
async function redCommitsOf({ change, root }, story, planned) {
    if (change.platform.squashed)
        return [];
    const testFiles = new Set(planned.map(({ test }) => test && (0,written_paths/* pathFrom */.I)(root, test.path)));
    const path = `${story.folder}/output.md`;
    const count = (entry, stage) => entry ? countBlocks((0,process_history/* snapshotOf */.eY)(change, { path, entry }), path, stage) : 0;
    const reds = (await change.commits()).map(async (commit) => {
        if ((0,commits/* isMerge */.F5)(commit) || !commit.files.some((file) => testFiles.has(file.path)))
            return [];
        const subject = (0,commits/* subjectOf */.et)(commit);
        const { before, after } = commit.files.find((file) => file.path === path) ?? {};
        const adds = async (stage) => (await count(after, stage)) > (await count(before, stage));
        const says = async (stage) => subject.split(/\W+/).includes(stage.toUpperCase()) ||
            new RegExp(`^${stage}[(:]`, 'i').test(subject) ||
            adds(stage);
        return (await says('red')) && !(await says('green')) ? [commit] : [];
    });
    return (await Promise.all(reds)).flat();
}

// EXTERNAL MODULE: ./src/process/agile/markers.ts
var markers = __webpack_require__(98289);
// EXTERNAL MODULE: ./src/process/checks/order.ts
var order = __webpack_require__(7227);
;// CONCATENATED MODULE: ./src/process/agile/records.ts



/** What the log says of a story, of its wave and of the sprint as a whole. */
function loggedFor({ ledger, waves }, { id }) {
    const own = waves.get(id);
    const isAboutIt = ({ stories, wave, stage, isSprintWide }) => {
        if (stories.length)
            return stories.includes(id);
        if (!isSprintWide || wave === own)
            return wave === own;
        if (wave === undefined || own === undefined)
            return true;
        // A sprint's tests may all be written in its first wave, and its code all be reviewed in its last.
        return stage === 'red' || stage === 'scaffold' ? wave < own : wave > own;
    };
    return ledger.filter(isAboutIt).flatMap(({ record }) => (record && record.stage !== 'final' ? [record] : []));
}
/** A record for each task of a block. A whole story's success settles a task's failure, and the other way round. */
function byTask(blocks) {
    const failing = new Map(WORK_STAGES.map(({ id }) => [id, new Set()]));
    return blocks.flatMap((block) => {
        const { stage, tasks, verdict } = block;
        const open = failing.get(stage);
        if (!open)
            return [];
        const settled = verdict === 'pass' ? [...open].filter((task) => !task || !tasks.length) : [];
        const subjects = [...new Set([...(tasks.length ? tasks : [undefined]), ...settled])];
        for (const subject of subjects) {
            if (verdict === 'pass')
                open.delete(subject);
            else
                open.add(subject);
        }
        return subjects.map((subject) => ({ ...block, subject }));
    });
}
/** Each stage is read from the first place that records it: the story's report, the sprint's, the log. */
function workRecords(sprint, story, blocks) {
    const own = sprint.waves.get(story.id);
    const shared = sprint.blocks.filter(({ stories, wave = own }) => stories.length ? stories.includes(story.id) : wave === (own ?? wave));
    const sources = [byTask(blocks), byTask(shared), loggedFor(sprint, story)];
    const sourceOf = new Map(WORK_STAGES.map(({ id }) => [id, sources.find((source) => source.some(({ stage }) => stage === id))]));
    const records = sources.flatMap((source) => source.filter(({ stage }) => sourceOf.get(stage) === source));
    const reds = records.filter(({ stage }) => stage === 'red');
    const unopposed = records.filter(({ stage, subject }) => stage === 'green' && subject && reds.length && reds.every((red) => red.subject && red.subject !== subject));
    const gaps = [{ text: 'the task has a green block, but no red one' }];
    return [
        ...records,
        ...unopposed.map(({ subject, file, line }) => ({ stage: 'red', subject, file, line, verdict: 'fail', gaps })),
    ];
}
/** The final gate may report in any story. It counts once no green follows it in its file, and if it is not `earlier`'s. */
async function finalRecords(sprint, earlier) {
    const { snapshot, stories, blocks, ledger } = sprint;
    const old = earlier ? await finalRecords(earlier) : [];
    const isNew = ({ file, line }) => !old.some((each) => each.file === file && each.line === line);
    const own = await Promise.all(stories.map(({ folder }) => (0,reading/* parsed */.Yz)(snapshot, `${folder}/output.md`, readBlocks)));
    const reported = [...own, blocks].flatMap((each = []) => finalsOf(each)).filter(isNew);
    if (reported.length)
        return reported;
    const last = finalsOf(ledger).findLast(({ record, isStart }) => record || isStart);
    return last?.record && isNew(last.record) ? [last.record] : [];
}
function finalsOf(entries) {
    const lastGreen = entries.findLastIndex(({ stage }) => stage === 'green');
    return entries.slice(lastGreen + 1).filter(({ stage }) => stage === 'final');
}

// EXTERNAL MODULE: ./src/process/agile/results.ts
var results = __webpack_require__(2128);
;// CONCATENATED MODULE: ./src/process/agile/waves.ts



/** A wave waits until every earlier one is green. `isRecorded` is false where the project commits no such evidence. */
async function waveFindings(sprint, story, delivered, isRecorded) {
    const { waves, ledger, stories, folder } = sprint;
    const wave = waves.get(story.id);
    if (wave === undefined || !isRecorded)
        return [];
    const start = ledger.find((each) => each.stories.includes(story.id));
    const earlier = stories.filter(({ id }) => (waves.get(id) ?? wave) < wave);
    const late = earlier.map(async (other) => {
        const green = ledger.find((each) => each.stage === 'green' && each.record?.verdict === 'pass' && each.stories.includes(other.id));
        if (start && green && green.line > start.line)
            return [other.id];
        // One that is delivered here has its own findings.
        return delivered.some((each) => each.folder === other.folder) || (await isGreen(sprint, other)) ? [] : [other.id];
    });
    const waiting = (await Promise.all(late)).flat();
    if (!waiting.length)
        return [];
    return [
        {
            rule: rules/* rules */.a.handoff.outOfOrder,
            ...(start ? { file: `${folder}/execution.log`, line: start.line } : { file: story.file }),
            subject: story.id,
            message: `${story.id} is in wave ${wave}, but began before ${(0,wording/* listed */.KE)(waiting)} of an earlier wave was green.`,
            fix: 'Finish the earlier wave first, or plan the waves again.',
        },
    ];
}

;// CONCATENATED MODULE: ./src/process/agile/progress.ts











const MAX_ATTEMPTS = 3;
async function progressOf(agile, snapshot, story, standing) {
    const findings = [];
    const [sprint, plan, ready, blocks = []] = await Promise.all([
        sprintOf(agile, snapshot, story.sprint),
        (0,reading/* parsed */.Yz)(snapshot, `${story.folder}/plan.md`, agile_plans/* readPlan */.m3, findings),
        (0,reading/* parsed */.Yz)(snapshot, `${story.folder}/plan-ready.md`, agile_plans/* readPlan */.m3, findings),
        (0,reading/* parsed */.Yz)(snapshot, `${story.folder}/output.md`, readBlocks, findings),
    ]);
    const isDue = standing !== 'open';
    const planned = plan ? (0,agile_plans/* boxesOf */.fU)(plan) : [];
    const work = workRecords(sprint, story, blocks);
    // What holds for the whole sprint is said once: of its first story here, and the final gate of its last.
    const peers = standing === 'delivered' ? agile.delivered.filter((each) => each.sprint === story.sprint) : [story];
    const isFirst = peers[0]?.folder === story.folder;
    const isLast = isDue && (await closesSprint(sprint, story, standing === 'delivered' ? peers : []));
    const final = isLast ? await finalRecords(sprint, await sprintBefore(agile, story, standing)) : [];
    const keepsTicks = await commitsTicks(agile);
    const stages = [
        planStage(sprint, isDue && isFirst),
        ...workStages(story, work, isDue),
        tickStage(story, isDue && keepsTicks),
        ...(isLast ? [finalStage(sprint, work.length > 0, final)] : []),
    ];
    const records = [await planRecord(sprint), ...work, ...(ready ? [(0,results/* tickRecord */.Lv)(planned, ready)] : []), ...final];
    if (isDue)
        findings.push(...(0,results/* resultFindings */.sq)(planned, blocks), ...(isFirst ? sprint.findings : []));
    if (standing !== 'delivered')
        return { stages, records, findings };
    const [redCommits, ...more] = await Promise.all([
        redCommitsOf(agile, story, planned),
        waveFindings(sprint, story, peers, keepsTicks || sprint.ledger.length > 0),
        orderInLog(agile, sprint, story, work),
        story === agile.delivered.at(-1) ? Promise.all(/* import() */[__webpack_require__.e(2655), __webpack_require__.e(4398)]).then(__webpack_require__.bind(__webpack_require__, 14398)).then(({ leftovers }) => leftovers(agile, isLast)) : [],
    ]);
    return { stages, records, findings: [...findings, ...more.flat()], redCommits };
}
/** Where the reports are the source of `work`, the log must keep the order too. */
async function orderInLog(agile, sprint, story, work) {
    const logged = loggedFor(sprint, story);
    const used = logged.filter((record) => work.includes(record));
    const isJudgedAlready = used.length === logged.length || used.some(({ stage }) => stage === 'green');
    if (isJudgedAlready)
        return [];
    return (0,order/* order */.f)({ ...agile, item: story, findings: [], records: logged, stages: workStages(story, logged, true) });
}
/** The base's sprint, where its final gate cannot have seen this story. */
async function sprintBefore(agile, story, standing) {
    if (standing !== 'delivered' || (await finishedBefore(agile, story)))
        return undefined;
    return sprintOf(agile, agile.change.base, story.sprint);
}
/** Some projects commit the planner's files and none of the supervisor's. */
function commitsTicks(agile) {
    const { base, head } = agile.change;
    return head.store.once(commitsTicks, '', async () => [head, base].some((snapshot) => snapshot.under((0,layout.agentsFolder)(agile)).some((path) => /\/(plan-ready|init|output)\.md$/.test(path))));
}
/** `delivered` is empty in an audit. */
async function closesSprint(sprint, story, delivered) {
    const { stories, listed } = sprint;
    if ((delivered.at(-1) ?? stories.at(-1))?.folder !== story.folder)
        return false;
    const others = stories.filter(({ folder }) => !delivered.some((each) => each.folder === folder));
    const isPlanned = listed.every(({ id }) => stories.some((each) => each.id === id));
    return isPlanned && (await Promise.all(others.map((other) => isGreen(sprint, other)))).every(Boolean);
}
function planStage({ folder }, required) {
    return {
        id: 'plan',
        label: 'Plan',
        required,
        remedy: `Bring ${folder} to stage 2, with tasks.md, validate.md and plan.md for each story and no \`TBW\`.`,
        human: (path) => path.startsWith(`${folder}/`) && /\/(stories|plan|tasks)\.md$/.test(path),
    };
}
function workStages({ folder }, records, isDue) {
    const fileOf = (id) => records.find(({ stage }) => stage === id)?.file;
    const isRecorded = !!(fileOf('red') ?? fileOf('green'));
    return WORK_STAGES.map(({ id, label, worker, follows }) => ({
        id,
        label,
        // A scaffold may have nothing to do, and a review covers a wave and often leaves no block.
        required: isDue && (!!fileOf(id) || (isRecorded && (id === 'red' || id === 'green'))),
        expected: id !== 'scaffold',
        // Only the position in one file tells the order.
        after: follows.filter((earlier) => fileOf(earlier) === fileOf(id)),
        maxAttempts: MAX_ATTEMPTS,
        remedy: `Dispatch the ${worker}, and commit its block with \`status: ok\` in ${folder}/output.md.`,
    }));
}
function tickStage({ folder }, required) {
    const remedy = `Tick each test in ${folder}/plan-ready.md once it is green.`;
    return { id: 'tick', label: 'Ticks', required, expected: true, remedy };
}
function finalStage({ folder, snapshot }, isRecorded, records) {
    return {
        id: 'final',
        label: 'Final gate',
        // A report in free prose cannot be read for its verdict.
        required: records.length > 0 || (isRecorded && !snapshot.has(`${folder}/final-gate.md`)),
        expected: true,
        remedy: `This is the sprint's last story: dispatch the final-gate, and commit its block with \`status: ok\` in ${folder}/output.md.`,
    };
}

// EXTERNAL MODULE: ./src/process/checks/closure.ts
var closure = __webpack_require__(75682);
// EXTERNAL MODULE: ./src/process/agile/rules.ts
var agile_rules = __webpack_require__(64573);
;// CONCATENATED MODULE: ./src/process/agile/form.ts



const HEADINGS = {
    stories: [
        'Sprint goal',
        'Sprint demo',
        'Definition of Done',
        'Out of scope',
        'User stories',
        'Story dependency graph',
    ],
    'sprint-plan': ['Sprint goal', 'Critical path', 'Cross-cutting gates'],
    validate: ['Pre-flight', 'Final sign-off'],
};
function departure(file, line, message, fix) {
    return { rule: agile_rules.rules.ontology.document, file, line, message, fix };
}
function formFindings(plan, type) {
    if (!plan)
        return [];
    const titles = plan.lines.flatMap(({ heading }) => heading?.title.toLowerCase() ?? []);
    const lacking = [
        ...(plan.header.get('type')?.value === type ? [] : [`the front matter \`type: ${type}\``]),
        ...(HEADINGS[type] ?? [])
            .filter((name) => !titles.some((title) => title.includes(name.toLowerCase())))
            .map((name) => `the heading "${name}"`),
    ];
    if (!lacking.length)
        return [];
    const finding = departure(plan.file, 1, `This document lacks ${(0,wording/* listed */.KE)(lacking)}.`, 'Add what it lacks.');
    return [{ ...finding, identity: 'form', size: lacking.length }];
}
function boxFindings(boxes) {
    return boxes
        .filter(({ test }) => !test)
        .map(({ file, line }) => departure(file, line, 'This box names no test.', 'Open it with `path::name` in backticks.'));
}
function waveTableFindings({ plan, listed: stories }) {
    const rows = plan ? (0,agile_plans/* wavesOf */.gt)(plan) : [];
    if (!plan || !rows.length)
        return [];
    const placed = rows.flatMap((row) => [...new Set(row.stories)]);
    const ids = stories.map(({ id }) => id);
    const faults = [
        [ids.filter((id) => !placed.includes(id)), 'in no wave'],
        [[...new Set(placed.filter((id, index) => placed.indexOf(id) !== index))], 'in two waves'],
        [placed.filter((id) => !ids.includes(id)), 'in a wave, but not in stories.md'],
    ];
    return faults
        .filter(([found]) => found.length)
        .map(([found, what]) => departure(plan.file, rows[0]?.line, `The plan has ${(0,wording/* listed */.KE)(found)} ${what}.`, 'Put each story of the sprint in one wave.'));
}

;// CONCATENATED MODULE: ./src/process/agile/trace.ts






/** Task, test and tick. */
async function traceOf(project, snapshot, story, standing) {
    const findings = [];
    const types = ['tasks', 'validate', 'plan', 'plan-ready'];
    const plans = await Promise.all(types.map((type) => (0,reading/* parsed */.Yz)(snapshot, `${story.folder}/${type}.md`, agile_plans/* readPlan */.m3, findings)));
    const [tasks, , plan, ready] = plans;
    // A roadmap need not close.
    if (standing === 'open' && !isAtStageTwo(await sprintOf(project, snapshot, story.sprint)))
        return { closures: [], scenarios: 0, findings };
    const [planned = [], boxes = []] = [plan, ready].map((each) => each && (0,agile_plans/* boxesOf */.fU)(each));
    const required = tasks ? (0,agile_plans/* tasksOf */.a4)(tasks) : [];
    findings.push(...plans.flatMap((each, index) => formFindings(each, types[index])), ...boxFindings(planned));
    if (tasks && !required.length)
        findings.push((0,closure/* definesNothing */.E1)(tasks.file, 'task', 'Give each a heading: `## T1 — title`.'));
    if (plan && !planned.length)
        findings.push((0,closure/* definesNothing */.E1)(plan.file, 'test', 'Give each a box under its task: ``- [ ] `path::name` ``.'));
    // Without ticks, a delivery claims every planned test.
    const claimed = ready ? boxes.filter(({ isTicked }) => isTicked) : standing === 'open' ? [] : planned;
    if (claimed.length)
        findings.push(...(await (await Promise.all(/* import() */[__webpack_require__.e(2655), __webpack_require__.e(1142)]).then(__webpack_require__.bind(__webpack_require__, 51142))).missingTests(snapshot, project.root, claimed)));
    const closures = [
        taskClosure(required, planned),
        ...(ready ? [tickClosure(planned, standing === 'delivered' ? claimed : boxes, ready)] : []),
    ];
    return { closures, scenarios: planned.length, findings };
}
function taskClosure(required, planned) {
    const covering = planned.map(({ file, line, test, text, tasks }) => ({ id: test?.name ?? text, kind: 'test', file, line, refs: tasks }));
    return {
        required,
        covering: required.length ? covering : [],
        by: 'planned test',
        remedy: (id) => `List its tests under the heading \`## ${id}\` in the story's plan.md.`,
        pending: planned.length ? undefined : 'unwritten',
    };
}
/** The supervisor may correct a path, so the name decides. A box may be added for a test that was not planned. */
function tickClosure(planned, boxes, ready) {
    const tests = new Map(planned.flatMap(({ test, file, line }) => test ? [[(0,results/* nameKey */.Rc)(test.name), { id: test.name, kind: 'test', file, line }]] : []));
    const refs = boxes.flatMap(({ test }) => (test && tests.get((0,results/* nameKey */.Rc)(test.name))) ?? []);
    return {
        required: [...tests.values()],
        covering: [{ id: ready.file, kind: 'tick', file: ready.file, refs }],
        by: 'tick',
        remedy: () => `Give it a box in ${ready.file}, and tick that once it is green.`,
    };
}
/** Story and folder, and the form of the sprint's own documents. */
async function sprintFindings(project, snapshot, folder) {
    const sprint = await sprintOf(project, snapshot, folder);
    const list = await (0,reading/* parsed */.Yz)(snapshot, `${folder}/stories.md`, agile_plans/* readPlan */.m3);
    const findings = [...sprint.findings, ...formFindings(list, 'stories'), ...formFindings(sprint.plan, 'sprint-plan')];
    if (!list || !isAtStageTwo(sprint))
        return findings;
    if (!sprint.listed.length)
        return [...findings, (0,closure/* definesNothing */.E1)(list.file, 'story', 'Give each a heading: `### S1-01 — title`.')];
    const covering = sprint.stories.map(({ id, file }) => ({ id, kind: 'folder', file, refs: [{ id }] }));
    const remedy = (id) => `Plan it in ${folder}/${id.toLowerCase()}-<slug>/.`;
    return [
        ...findings,
        ...waveTableFindings(sprint),
        ...(0,closure/* closed */.$h)([{ required: sprint.listed, covering, by: 'folder', remedy }]),
    ];
}

;// CONCATENATED MODULE: ./src/process/agile/reader.ts








function reader_open(project) {
    const agile = { ...project, delivered: [] };
    const { head, files } = project.change;
    const changed = (0,process_history/* bothNames */.mL)(files);
    return {
        remedy: `Deliver it as a story of a sprint in ${(0,layout.agentsFolder)(agile)}/, with its ticks and its workers' reports.`,
        items: async (snapshot) => (0,layout.storiesAt)(agile, snapshot, snapshot.under((0,layout.agentsFolder)(agile))),
        touched: async (snapshot) => (0,layout.storiesAt)(agile, snapshot, changed),
        async select(code) {
            const selection = await delivery_select(agile, code);
            agile.delivered = selection.delivered;
            return selection;
        },
        isFinished: async (story) => isGreen(await sprintOf(agile, head, story.sprint), story),
        progress: (snapshot, story, standing) => progressOf(agile, snapshot, story, standing),
        trace: (snapshot, story, standing) => traceOf(agile, snapshot, story, standing),
        projectFindings: (gate, snapshot) => gate === 'handoff' ? logsAndMarkers(agile, snapshot, changed) : touchedSprints(agile, snapshot, changed),
    };
}
/** A delivery looks for markers itself. Outside one, those that the base had are inherited. */
async function logsAndMarkers(agile, snapshot, changed) {
    const { change, delivered } = agile;
    const isLog = ({ basePath = '' }) => !!(0,layout.sprintAt)(agile, basePath) && /\/(execution\.log|init\.md|output\.md)$/.test(basePath);
    const logs = snapshot === change.head ? change.files.filter(isLog) : [];
    const findings = await Promise.all([
        ...logs.map((file) => logIntact(change, file)),
        delivered.length ? [] : (0,markers/* markersIn */.v)(agile, snapshot, changed),
    ]);
    return logs.length || findings.flat().length ? findings.flat() : undefined;
}
async function touchedSprints(agile, snapshot, changed) {
    const paths = agile.change.all ? snapshot.under((0,layout.agentsFolder)(agile)) : changed;
    const sprints = [...new Set(paths.flatMap((path) => (0,layout.sprintAt)(agile, path) ?? []))];
    return sprints.length
        ? (await Promise.all(sprints.map((folder) => sprintFindings(agile, snapshot, folder)))).flat()
        : undefined;
}


/***/ }),

/***/ 2128:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ tickRecord),
/* harmony export */   Rc: () => (/* binding */ nameKey),
/* harmony export */   sq: () => (/* binding */ resultFindings)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52122);
/* harmony import */ var _checks_unrecorded_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76368);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45481);
/* harmony import */ var _plans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53854);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64573);





/** What is left of a test's name when styling, case and separators are gone. */
function nameKey(name) {
    return name
        .normalize()
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');
}
/** A row may add a remark in parentheses to the name. */
function rowKey(name) {
    return nameKey(name.replace(/ \(.*/, ''));
}
/** Each planned test has a ticked box, and no box is open. */
function tickRecord(planned, ready) {
    const boxes = (0,_plans_js__WEBPACK_IMPORTED_MODULE_1__/* .boxesOf */ .fU)(ready);
    const names = new Set(boxes.map(({ test }) => test && nameKey(test.name)));
    const gaps = [
        ...boxes
            .filter(({ isTicked }) => !isTicked)
            .map(({ line, test, text }) => ({
            line,
            text: `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(test?.name ?? text.slice('[ ]'.length))} is not ticked`,
        })),
        ...planned.flatMap(({ test }) => test && !names.has(nameKey(test.name)) ? [{ text: `the planned test ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(test.name)} has no box` }] : []),
        ...(boxes.length ? [] : [{ text: 'it has no box' }]),
    ];
    return { stage: 'tick', file: ready.file, verdict: gaps.length ? 'fail' : 'pass', gaps };
}
/** Each planned test has FAIL from the red worker, and PASS in its latest row. */
function resultFindings(planned, blocks) {
    const { file } = blocks.find(({ stage }) => stage === 'green') ?? {};
    if (!file)
        return [];
    const all = blocks.flatMap(({ stage, results }) => results.map((result) => ({ ...result, stage })));
    const rows = (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(all, ({ name }) => rowKey(name));
    const unseen = [];
    const findings = planned.flatMap(({ test, text }) => {
        if (!test)
            return [];
        const own = rows.get(rowKey(test.name)) ?? [];
        const reds = own.filter(({ stage }) => stage === 'red');
        const last = own.findLast(({ stage }) => stage !== 'red' && stage !== 'scaffold');
        const about = { rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.handoff.result, file, subject: test.name };
        if (last?.status === 'FAIL') {
            const message = `The latest result of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(test.name)} is FAIL.`;
            return [{ ...about, line: last.line, message, fix: 'Make it pass, and report that in a new block.' }];
        }
        const wasRed = reds.some(({ status }) => status === 'FAIL');
        const passed = reds.find(({ status }) => status === 'PASS');
        if (passed && !wasRed) {
            const severity = /\bguard\b/i.test(text) ? 'warning' : 'error';
            const fix = 'Write a test that fails without the code. If it is meant to hold already, call it a guard in the plan.';
            const message = `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(test.name)} passed before there was any code.`;
            return [{ ...about, line: passed.line, severity, message, fix }];
        }
        if (!wasRed || last?.status !== 'PASS')
            unseen.push(test.name);
        return [];
    });
    if (!unseen.length)
        return findings;
    const message = `The tables do not show ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(unseen.map(_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL))} going from FAIL to PASS.`;
    return [
        ...findings,
        (0,_checks_unrecorded_js__WEBPACK_IMPORTED_MODULE_0__/* .unverifiable */ .v)({ file, subject: 'results', message, fix: 'Have the workers give each test a row of its own.' }),
    ];
}


/***/ }),

/***/ 64573:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    result: {
        id: 'agile/test-result',
        severity: 'error',
        summary: "By the workers' own tables, a planned test never failed, or does not pass.",
        help: 'A test must FAIL for the red worker and PASS afterwards. One that is green from the start proves nothing new. ' +
            'If the plan calls it a guard, that only warns. A waiver can name the test as its `subject`.',
        evidence: 'declared',
    },
    marker: {
        id: 'agile/scaffold-marker',
        severity: 'error',
        summary: "A scaffold's stub or a red worker's shim is left in the code.",
        help: 'Implement the stub, and delete the shim. With the final gate, the whole tree is searched.',
        evidence: 'git',
    },
    suppression: {
        id: 'agile/suppressed-test',
        severity: 'error',
        summary: 'The change switches a test off.',
        help: 'The method allows no suppression. A skip that depends on a tool or a credential being absent is fine.',
        evidence: 'git',
    },
};
const ontology = {
    missingTest: {
        id: 'agile/missing-test',
        severity: 'error',
        summary: 'A ticked test is not in the repository.',
        help: 'Write it, or correct its `path::name`. An entry whose path is no file, such as `build::All`, only warns.',
        evidence: 'git',
    },
    document: {
        id: 'agile/document',
        severity: 'warning',
        summary: 'A planning document departs from its form.',
        help: 'It lacks its `type` or a required heading, has a box that names no test, or its waves and stories disagree.',
        evidence: 'declared',
    },
};
const rules = { handoff, ontology };


/***/ }),

/***/ 75682:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   E1: () => (/* binding */ definesNothing),
/* harmony export */   XI: () => (/* binding */ duplicates),
/* harmony export */   vk: () => (/* binding */ coverage)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45481);



/** For each required id, in order, the nodes that cover it. */
function coverage({ required, covering }) {
    const covers = new Map(required.map(({ id }) => [id, []]));
    for (const node of covering)
        for (const id of new Set(node.refs?.map((ref) => ref.id)))
            covers.get(id)?.push(node);
    return covers;
}
function closed(closures) {
    // Several closures may require the same nodes.
    const defined = [...new Set(closures.flatMap(({ required }) => required))];
    return [...duplicates(defined), ...closures.flatMap((closure) => [...dangling(closure), ...uncovered(closure)])];
}
/** For a document that defines none of what it is there for. */
function definesNothing(file, kind, fix) {
    return { rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.empty, file, message: `This file defines no ${kind}.`, fix };
}
function duplicates(nodes) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(nodes, ({ kind, id }) => `${kind} ${id}`).values()].flatMap(([first, ...repeats]) => repeats.map((repeat) => duplicate(first, repeat)));
}
function duplicate({ file: firstFile, line: firstLine = 1 }, { id, kind, file, line }) {
    const place = file === firstFile ? `line ${firstLine}` : `${firstFile}:${firstLine}`;
    const message = `${id} is defined again; the first is at ${place}.`;
    return {
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.duplicateId,
        file,
        line,
        subject: id,
        message,
        fix: `Give this ${kind} the next free id.`,
    };
}
function dangling({ required, covering }) {
    const known = new Set(required.map(({ id }) => id));
    const unknown = covering.flatMap(({ file, line, refs = [] }) => refs.filter(({ id }) => !known.has(id)).map((ref) => ({ file, line: ref.line ?? line, id: ref.id })));
    // One heading or tag may link many nodes.
    return [...new Map(unknown.map((each) => [JSON.stringify(each), each])).values()].map(({ file, line, id }) => ({
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.dangling,
        file,
        line,
        subject: id,
        message: `${id} is referred to here, but is not defined${required[0] ? ` in ${required[0].file}` : ''}.`,
        fix: `Correct the id, or define ${id}.`,
    }));
}
function uncovered(closure) {
    if (closure.pending)
        return [];
    const covers = coverage(closure);
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(closure.required, ({ id }) => id).values()]
        .map(([first]) => first)
        .filter(({ id }) => !covers.get(id)?.length)
        .map(({ id, title, file, line }) => ({
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.uncovered,
        file,
        line,
        subject: id,
        identity: `${id} ${closure.by}`,
        message: `${id}${title ? ` (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(title)})` : ''} has no ${closure.by}.`,
        fix: closure.remedy(id),
    }));
}


/***/ }),

/***/ 84952:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ isComplete),
/* harmony export */   C$: () => (/* binding */ deciding),
/* harmony export */   My: () => (/* binding */ complete),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   ky: () => (/* binding */ runsOf),
/* harmony export */   ol: () => (/* binding */ nameOfRun),
/* harmony export */   pK: () => (/* binding */ completeStages)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52122);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41806);



/** The stage's records, oldest first, for each subject. */
function runsOf(records, stage) {
    const own = records.filter((record) => record.stage === stage);
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(own, ({ subject }) => subject).values()];
}
/** The latest record of each subject. */
function deciding(records, stage) {
    return runsOf(records, stage).flatMap((run) => run.slice(-1));
}
function passes({ verdict }) {
    return verdict !== 'fail';
}
function isComplete(records, stage) {
    const latest = deciding(records, stage);
    return latest.length > 0 && latest.every(passes);
}
function completeStages({ stages, records }) {
    return stages.map(({ id }) => id).filter((id) => isComplete(records, id));
}
/** Such as "Green of T1". */
function nameOfRun(stage, { subject }) {
    return subject ? `${stage.label} of ${subject}` : stage.label;
}
function complete({ item, stages, records }) {
    const rule = _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a.handoff.incomplete;
    return stages
        .filter(({ required }) => required)
        .flatMap((stage) => {
        const about = { rule, subject: stage.id, fix: stage.remedy };
        const latest = deciding(records, stage.id);
        if (!latest.length)
            return [{ ...about, file: item.file, message: `${item.id} has no record of ${stage.label}.` }];
        return latest
            .filter((record) => !passes(record))
            .map((record) => {
            const [first = { text: 'its latest record does not pass' }, ...others] = record.gaps ?? [];
            const more = others.length ? ` (and ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(others.length, 'more gap')})` : '';
            const message = `${nameOfRun(stage, record)} is incomplete: ${first.text}${more}.`;
            const identity = `${stage.id} ${record.subject ?? ''}`;
            return { ...about, file: record.file, line: first.line ?? record.line, message, identity };
        });
    });
}


/***/ }),

/***/ 7227:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ order)
/* harmony export */ });
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89289);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41806);
/* harmony import */ var _complete_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84952);



/** The first record of a stage comes after a passing one of each stage that it follows. */
async function order(subject) {
    const { stages, records } = subject;
    const findings = stages.flatMap((stage) => (0,_complete_js__WEBPACK_IMPORTED_MODULE_2__/* .runsOf */ .ky)(records, stage.id).flatMap(([first]) => stages
        .filter(({ id }) => stage.after?.includes(id))
        .map((earlier) => judgePair(subject, earlier, stage, first))));
    return (await Promise.all(findings)).flat();
}
async function judgePair(subject, earlier, stage, record) {
    const isAbout = (other) => !other.subject || !record.subject || other.subject === record.subject;
    const before = subject.records.find((other) => other.stage === earlier.id && (0,_complete_js__WEBPACK_IMPORTED_MODULE_2__/* .passes */ .WE)(other) && isAbout(other));
    // A stage that never passed is incomplete, not late.
    const place = before ? await placeOf(subject, record, before) : 'after';
    if (place === 'after')
        return [];
    const name = (0,_complete_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOfRun */ .ol)(stage, record);
    return [
        {
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a.handoff.outOfOrder,
            file: record.file,
            line: record.line,
            subject: stage.id,
            identity: `${earlier.id} ${stage.id} ${record.subject ?? ''}`,
            unverifiable: place === 'together',
            message: place === 'together'
                ? `${name} and ${earlier.label} are in one commit, so their order cannot be told.`
                : `${name} came before ${earlier.label}, which it must follow.`,
            fix: `Finish and commit ${earlier.label} first, then ${stage.label}.`,
        },
    ];
}
async function placeOf(subject, record, other) {
    const { change, records } = subject;
    if (record.file === other.file && !record.commit && !other.commit) {
        return records.indexOf(record) > records.indexOf(other) ? 'after' : 'before';
    }
    if (change.platform.squashed)
        return 'after';
    const moments = [record, other].map((each) => (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .momentOf */ .Et)(change, { ...each, pin: undefined }));
    const [late = 'base', early = 'base'] = await Promise.all(moments);
    if (early === 'base')
        return 'after';
    if (late === early)
        return 'together';
    if (late === 'uncommitted')
        return 'after';
    if (late === 'base' || early === 'uncommitted')
        return 'before';
    return (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestry */ .yy)(await change.commits(), late).has(early) ? 'after' : 'before';
}


/***/ }),

/***/ 76368:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ unverifiable),
/* harmony export */   y: () => (/* binding */ unrecorded)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41806);

/** Says that something is unknown, which is never shown as a pass. */
function unverifiable(draft) {
    return { ...draft, rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.handoff.unverifiable, unverifiable: true };
}
function unrecorded({ item, stages, records }) {
    return stages
        .filter(({ id, expected, required }) => expected && !required && !records.some(({ stage }) => stage === id))
        .map(({ id, label, remedy }) => unverifiable({
        file: item.file,
        subject: id,
        message: `${item.id} has committed no record of ${label}, so that stage cannot be checked.`,
        fix: remedy,
    }));
}


/***/ }),

/***/ 63139:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pathFrom),
/* harmony export */   s: () => (/* binding */ plainPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path as a document writes it, such as `.\src\` on Windows, in git's spelling. The top folder is `.`. */
function plainPath(written) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(written.replaceAll('\\', '/'), '.');
}
/** The repository's path for one that a document gives from `root`. */
function pathFrom(root, written) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, plainPath(written));
    return path === '.' ? '' : path;
}


/***/ })

};
;