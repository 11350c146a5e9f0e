"use strict";
exports.id = 6171;
exports.ids = [6171,8776,5655];
exports.modules = {

/***/ 46171:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _process_agenda_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21855);
/* harmony import */ var _process_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24553);
/* harmony import */ var _process_survey_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90287);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80206);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65655);
/* harmony import */ var _suite_governing_policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50917);
/* harmony import */ var _suite_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86901);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3567);









const FORMATS = ['text', 'json'];
const command = {
    words: '',
    options: [{ name: 'format', type: 'string', value: FORMATS.join('|'), description: 'How to print it' }],
    async run({ options, terminal, request }) {
        const format = (0,_command_js__WEBPACK_IMPORTED_MODULE_8__/* .choice */ .Y)('format', options.format, FORMATS);
        const surveys = await (0,_suite_run_js__WEBPACK_IMPORTED_MODULE_7__/* .withChange */ .vz)({ ...request, options: { all: true } }, async (change) => (0,_process_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .survey */ .F)({ change, policy: (await (0,_suite_governing_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .governingPolicy */ .G)(change)).policy }));
        if (format === 'json') {
            const items = surveys.flatMap(({ methodology, items }) => items.map((item) => ({ methodology, ...statusOf(item) })));
            terminal.out(`${JSON.stringify({ schema: 1, items }, null, 2)}\n`);
            return 0;
        }
        const paint = (0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__.painter)(terminal.colour);
        const blocks = surveys.flatMap(({ methodology, items }) => [
            paint('bold', `${methodology}: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(items.length, 'work item')}`),
            ...items.map((item) => linesOf(item, paint).join('\n')),
        ]);
        terminal.out(`${blocks.join('\n\n') || _process_agenda_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_METHODOLOGY */ .c4}\n`);
        return 0;
    },
};
function statusOf({ item, status, stages, complete, gaps, finished }) {
    return {
        id: item.id,
        status,
        stage: stages.findLast(({ id }) => complete.includes(id))?.label,
        complete,
        gaps: gaps.map(({ rule, file, line = 1, message }) => ({ rule: rule.id, file, line, message })),
        next: gaps[0]?.fix ?? (finished ? undefined : 'No stage is missing, so it can be merged.'),
    };
}
function linesOf(surveyed, paint) {
    const { id, status, stage, gaps, next } = statusOf(surveyed);
    const about = [status, stage && `reached ${stage}`].filter(Boolean).join(', ');
    // The pipeline shows the stages that have no record.
    const shown = gaps.filter(({ rule, file }) => rule !== 'handoff/incomplete' || file !== surveyed.item.file);
    return [
        `${paint('bold', (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(id))}  ${paint('dim', (0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(about))}`.trimEnd(),
        ...(surveyed.stages.length ? (0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__.exhibitLines)({ ...(0,_process_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .pipelineOf */ .g)(surveyed), title: 'stages' }, paint) : []),
        ...(surveyed.notes ?? []).flatMap((text) => (0,_report_text_js__WEBPACK_IMPORTED_MODULE_5__.exhibitLines)({ kind: 'note', text }, paint)),
        ...shown.map(({ file, line, message }) => `  ${paint('red', 'gap')} ${paint('cyan', `${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(file)}:${line}`)}  ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(message)}`),
        ...(next ? [`  ${paint('dim', 'next:')} ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(next)}`] : []),
    ];
}


/***/ }),

/***/ 78776:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ merge),
/* harmony export */   i: () => (/* binding */ toPolicy),
/* harmony export */   readSettings: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77934);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93238);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78706);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67732);
/* harmony import */ var _tidy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77528);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17766);







async function readSettings(change, snapshot) {
    const layers = await Promise.all((0,_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .findSources */ .I)(change, snapshot).map((source) => readLayer(snapshot, source)));
    const problems = layers.flatMap((layer) => layer.problems);
    return {
        files: layers.flatMap((layer) => [layer.file, layer.realFile ?? []].flat()),
        data: problems.length ? {} : layers.map((layer) => layer.data).reduce(merge, {}),
        problems,
        placeOf(keys) {
            const layer = layers.findLast(({ data }) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(data, keys) !== undefined) ?? layers.at(-1);
            return { file: layer?.file ?? _sources_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_FILE */ .C, line: layer?.lineOf(keys) ?? 1 };
        },
    };
}
/** `overrides` holds flags and action inputs, already validated. */
function toPolicy(settings, overrides = {}) {
    return valibot__WEBPACK_IMPORTED_MODULE_6__/* .parse */ .qgA(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .policySchema */ .wh, merge(settings, overrides));
}
async function readLayer(snapshot, { file, folder, pick }) {
    try {
        // The parser loads while git reads.
        const [{ parseYaml }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8915)]).then(__webpack_require__.bind(__webpack_require__, 98915)), snapshot.read(file)]);
        const { data: written, lineOf } = await snapshot.derive(file, parseYaml);
        const whole = written ?? {};
        const data = (0,_tidy_js__WEBPACK_IMPORTED_MODULE_4__/* .tidied */ .G)(pick && (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(whole) ? pick(whole) : whole);
        // Another tool's file may hold keys that are none of ours.
        const faults = [...(0,_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .misshapen */ .rt)(data).filter(({ unknown }) => !(unknown && pick)), ...(0,_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .invalidValues */ .ev)(data)];
        const problems = faults.map(({ keys, message }) => ({ file, line: lineOf(keys), message }));
        problems.sort((a, b) => a.line - b.line);
        const realFile = await snapshot.realPath(file);
        return { file, realFile, data: problems.length ? {} : anchored(data, folder), problems, lineOf };
    }
    catch (error) {
        if (!(error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
            throw error;
        return { file, data: {}, problems: [{ file, line: error.line ?? 1, message: error.problem }], lineOf: () => 1 };
    }
}
/** Makes the globs of a file in a subfolder relative to the repository. */
function anchored(value, folder) {
    if (folder && Array.isArray(value))
        return value.map((each) => anchored(each, folder));
    if (!folder || !(0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value))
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
        merged[key] = (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(old) && (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value) ? merge(old, value) : value;
    }
    return merged;
}


/***/ }),

/***/ 67732:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ POLICY_FILE),
/* harmony export */   I: () => (/* binding */ findSources)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93238);


const POLICY_FILE = '.github/gatehouse.yml';
/** Later rows win. */
const SOURCES = [
    { names: ['.crap-analyzer.json'], pick: ({ threshold }) => ({ quality_thresholds: { crap_max: threshold } }) },
    { names: [_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0], root: _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestRoot */ .e8, pick: _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestSettings */ .t8 },
    { names: [POLICY_FILE, '.github/gatehouse.yaml'] },
];
function findSources(change, snapshot) {
    return SOURCES.flatMap((source) => {
        const folders = source.root ? [source.root(change, snapshot) ?? ''] : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)(change.scope);
        const places = folders.flatMap((folder) => source.names.map((name) => ({ folder, file: (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(folder, name) })));
        const place = places.find(({ file }) => snapshot.has(file)) ?? (source.pick ? undefined : inOtherCase(snapshot, places));
        return place ? [{ ...source, ...place }] : [];
    });
}
/** On macOS and Windows, nothing tells a user that `Gatehouse.YML` is another name. */
function inOtherCase(snapshot, places) {
    const candidates = [...snapshot.entries.keys()].filter((path) => /gatehouse\.ya?ml$/i.test(path));
    return places.flatMap(({ folder, file }) => candidates.filter((path) => path.toLowerCase() === file.toLowerCase()).map((path) => ({ folder, file: path })))[0];
}


/***/ }),

/***/ 17766:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zm: () => (/* binding */ spellKeys),
/* harmony export */   ev: () => (/* binding */ invalidValues),
/* harmony export */   rt: () => (/* binding */ misshapen)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77934);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19876);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78706);
/* harmony import */ var _tidy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77528);




function spellKeys(keys) {
    return keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}
function invalidValues(data) {
    return (valibot__WEBPACK_IMPORTED_MODULE_3__/* .safeParse */ .xLC(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .policySchema */ .wh, data).issues ?? []).map((issue) => {
        const keys = (issue.path ?? []).map(({ key }) => key);
        return { keys, message: `${spellKeys(keys) || 'the file'} ${complaint(issue)}` };
    });
}
const EXCERPT = 80;
const KINDS = { Array: 'a list', Object: 'a map', string: 'text', number: 'a number' };
function complaint({ message, expected, received, input }) {
    if (input === undefined)
        return 'is missing';
    const found = typeof input === 'object' ? '' : `, not ${received.slice(0, EXCERPT)}`;
    // Ours are written to follow the key; valibot's own start with "Invalid".
    if (!message.startsWith('Invalid'))
        return message + found;
    const choices = (expected ?? '').replace(/^\(|\)$/g, '').split(' | ');
    const wanted = choices.map((each) => KINDS[each] ?? each.replace('>=', 'at least ').replace('<=', 'at most '));
    return `must be ${wanted.join(' or ')}${found}`;
}
/** valibot passes over unknown keys, and takes a list for a map. */
function misshapen(data, node = _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .policyNode */ .fK, keys = []) {
    const { entries, item } = node.wrapped ?? node;
    if (item && Array.isArray(data))
        return data.flatMap((each, index) => misshapen(each, item, [...keys, index]));
    if (entries && Array.isArray(data)) {
        return [{ keys, message: `${spellKeys(keys) || 'the file'} must be a map, not a list` }];
    }
    if (!entries || !(0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(data))
        return [];
    return Object.entries(data).flatMap(([key, value]) => {
        const here = [...keys, key];
        if (Object.hasOwn(entries, key))
            return misshapen(value, entries[key], here);
        const message = `unknown key "${spellKeys(here)}". ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(key, Object.keys(entries))}`;
        return { keys: here, message, unknown: !Object.hasOwn(entries, (0,_tidy_js__WEBPACK_IMPORTED_MODULE_2__/* .plainKey */ .y)(key)) };
    });
}


/***/ }),

/***/ 90287:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _policy_waivers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12827);
/* harmony import */ var _agenda_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21855);
/* harmony import */ var _checks_complete_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84952);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24553);





/** Every methodology of the head, with all its items. For `gatehouse status` and `gatehouse init`. */
async function survey(context) {
    return Promise.all((await (0,_agenda_js__WEBPACK_IMPORTED_MODULE_2__/* .detect */ .o0)(context)).map((each) => surveyOne(context, each)));
}
async function surveyOne(context, { name, root, reader }) {
    const { head } = context.change;
    const isWaived = (0,_policy_waivers_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverFinder */ .fb)(context.policy.waivers);
    const items = await Promise.all((await reader.items(head)).map(async (item) => {
        const judged = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeProgress */ .$)(context, head, { reader, item, standing: 'finished' });
        return {
            ...judged,
            finished: await reader.isFinished(item),
            complete: (0,_checks_complete_js__WEBPACK_IMPORTED_MODULE_3__/* .completeStages */ .pK)(judged),
            gaps: gapsOf(judged, isWaived),
        };
    }));
    const labels = new Map(items.flatMap(({ stages }) => stages.map(({ id, label }) => [id, label])));
    const stages = [...labels].map(([id, label]) => {
        const due = items.filter((item) => item.finished && item.stages.some((stage) => stage.id === id));
        return { id, label, completed: due.filter(({ complete }) => complete.includes(id)).length, of: due.length };
    });
    const usual = stages.filter(({ completed, of }) => completed * 2 >= of).map(({ id }) => id);
    return { methodology: name, root, items, stages, settings: reader.settingsFor?.(usual) ?? {} };
}
function gapsOf({ stages, findings }, isWaived) {
    // A gap of no stage, such as an unreadable file, comes first.
    const rank = ({ subject }) => stages.findIndex(({ id }) => id === subject);
    return findings
        .filter(({ rule, severity = rule.severity, unverifiable }) => severity === 'error' && !unverifiable)
        .filter(({ rule, file, subject }) => !isWaived({ rule: rule.id, file, subject }))
        .sort((a, b) => rank(a) - rank(b) || (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.file, b.file));
}


/***/ }),

/***/ 26900:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   lz: () => (/* binding */ policyFirst),
/* harmony export */   pq: () => (/* binding */ countOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

function countOf(findings, severity) {
    return findings.filter((finding) => finding.severity === severity).length;
}
/** Being inherited or waived says more than the severity. */
function kindOf({ inherited, waived, severity }) {
    if (inherited)
        return 'inherited';
    return waived ? 'waived' : severity;
}
function findingsOf(report) {
    return report.gates.flatMap((gate) => gate.findings);
}
/** Such as "2 errors, 1 inherited". Empty when there is nothing to count. */
function tally(findings) {
    const [errors, warnings, inherited, waived] = ['error', 'warning', 'inherited', 'waived'].map((kind) => findings.filter((finding) => kindOf(finding) === kind).length);
    return [
        errors && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(errors, 'error'),
        warnings && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(warnings, 'warning'),
        inherited && `${inherited} inherited`,
        waived && `${waived} waived`,
    ]
        .filter(Boolean)
        .join(', ');
}
/** What concerns the policy heads a report for people. */
function policyFirst(gates) {
    return gates.toSorted((a, b) => Number(b.gate === 'policy') - Number(a.gate === 'policy'));
}


/***/ }),

/***/ 65655:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exhibitLines: () => (/* binding */ exhibitLines),
/* harmony export */   painter: () => (/* binding */ painter),
/* harmony export */   render: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80206);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26900);




const VERDICTS = {
    pass: { mark: '✓', style: 'green', word: 'Passed' },
    fail: { mark: '✗', style: 'red', word: 'Failed' },
    error: { mark: '!', style: 'magenta', word: 'Could not check' },
    skipped: { mark: '-', style: 'dim', word: 'Nothing to check' },
};
const SEVERITIES = { error: 'red', warning: 'yellow', notice: 'dim' };
const DIFF_STYLES = { '+': 'green', '-': 'red' };
const INHERITED_SHOWN = 10;
function painter(colour) {
    return (style, text) => (colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text);
}
function render(report, { colour = false } = {}) {
    const paint = painter(colour);
    const { style, word } = VERDICTS[report.verdict];
    const [first, ...others] = report.gates;
    // What stops every gate is said once.
    if (first?.verdict === 'error' && others.length && others.every(({ reason }) => reason === first.reason)) {
        return `${paint(style, `${word}:`)} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(first.reason ?? '')}\n`;
    }
    const scope = report.scope ? ` in ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(report.scope)}` : '';
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)((0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .findingsOf */ .WX)(report));
    const last = paint('bold', paint(style, word + scope)) + (counts ? `: ${counts}` : '');
    const blocks = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .policyFirst */ .lz)(report.gates).map((gate) => gateLines(gate, paint));
    // A gate with more than its one line is set off by single blank lines.
    const lines = blocks.flatMap((block) => (block.length > 1 ? ['', ...block, ''] : block));
    const text = [...lines, '', last].join('\n').replace(/\n{3,}/g, '\n\n');
    return `${text.trimStart()}\n`;
}
function gateLines(gate, paint) {
    const { mark, style } = VERDICTS[gate.verdict];
    const about = gate.reason ?? gate.summary;
    const inherited = gate.findings.filter((finding) => finding.inherited);
    const hidden = inherited.length - INHERITED_SHOWN;
    return [
        `${paint(style, mark)} ${paint('bold', gate.gate)} ${paint(style, gate.verdict)}${about ? `  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(about)}` : ''}`,
        ...gate.findings.filter((finding) => !finding.inherited).flatMap((finding) => findingLines(finding, paint)),
        ...inherited.slice(0, INHERITED_SHOWN).flatMap((finding) => findingLines(finding, paint)),
        ...(hidden > 0 ? [paint('dim', `  and ${hidden} more inherited; --format json lists them`)] : []),
        ...(gate.repaired ? [paint('green', `  repaired ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(gate.repaired.length, 'finding')} of the base`)] : []),
        ...(gate.exhibits ?? []).flatMap((exhibit) => exhibitLines(exhibit, paint)),
    ];
}
function findingLines(finding, paint) {
    const { severity, inherited, waived, file, line, rule, message, fix, diff } = finding;
    const label = paint(SEVERITIES[severity], (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(finding));
    const head = `  ${label} ${paint('cyan', `${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(file)}:${line}`)}  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(message)} ${paint('dim', `[${rule}]`)}`;
    if (inherited)
        return [head];
    if (waived)
        return [head, `    ${paint('dim', 'reason:')} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(waived)}`];
    const changes = (diff?.split('\n') ?? []).map((each) => `    │ ${paint(DIFF_STYLES[each[0] ?? ''] ?? 'dim', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(each))}`);
    return [head, ...changes, `    ${paint('dim', 'fix:')} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(fix)}`];
}
function exhibitLines(exhibit, paint) {
    if (exhibit.kind === 'note')
        return [`  │ ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(exhibit.text)}`];
    const title = paint('bold', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(exhibit.title));
    if (exhibit.kind === 'pipeline') {
        return [
            `  │ ${title}: ${exhibit.steps.map(({ label, state }) => `${_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .STEP_MARKS */ .Sr[state]} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(label)}`).join(' → ')}`,
        ];
    }
    const rows = [exhibit.columns, ...exhibit.rows].map((row) => row.map(_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj));
    const widths = exhibit.columns.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
    const aligned = rows.map((row) => row
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join('  ')
        .trimEnd());
    return [title, ...aligned].map((row) => `  │ ${row}`);
}


/***/ }),

/***/ 50917:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ governingPolicy)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/change/approval.ts
var change_approval = __webpack_require__(59777);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/policy/schema.ts + 5 modules
var schema = __webpack_require__(78706);
// EXTERNAL MODULE: ./src/policy/validate.ts
var validate = __webpack_require__(17766);
;// CONCATENATED MODULE: ./src/policy/loosening.ts


function loosenings(before, after) {
    return compare(schema/* policyNode */.fK, before, after, []);
}
function compare(node, before, after, keys, around) {
    if (node.looser)
        return node.looser(before, after, around).map((words) => ({ keys, words: `${(0,validate/* spellKeys */.Zm)(keys)} ${words}` }));
    return Object.entries((node.wrapped ?? node).entries ?? {}).flatMap(([key, child]) => compare(child, before?.[key], after?.[key], [...keys, key], before));
}

// EXTERNAL MODULE: ./src/policy/manifest.ts
var manifest = __webpack_require__(93238);
// EXTERNAL MODULE: ./src/policy/read.ts
var read = __webpack_require__(78776);
// EXTERNAL MODULE: ./src/suite/rules.ts
var rules = __webpack_require__(79699);
;// CONCATENATED MODULE: ./src/suite/governing-policy.ts








/** A broken file can have a problem on every line. */
const PROBLEMS_LISTED = 10;
/** The policy that judges a change: the base's, unless a person approved the head's. */
async function governingPolicy(change, overrides = {}) {
    const [base, head] = await Promise.all([(0,read.readSettings)(change, change.trusted), (0,read.readSettings)(change, change.head)]);
    const { isApproved, findings, error } = await judgeEdit(change, base, head);
    const settings = isApproved ? head : base;
    return { policy: (0,read/* toPolicy */.i)(settings.data, overrides), settings, findings, error };
}
async function judgeEdit(change, base, head) {
    const [broken] = base.problems;
    if (broken && head.problems.length)
        throw new finding/* CannotCheck */.k_(`The policy is broken. ${listed(head.problems)}`);
    if (broken) {
        const message = `The base's policy is broken (${broken.message}), so this change is judged on the defaults.`;
        const fix = 'Nothing: the repaired policy applies once this is merged.';
        return { findings: [{ rule: rules/* policyRules */.c.repaired, file: broken.file, message, fix }] };
    }
    if (head.problems.length) {
        // A DAE manifest is the work under review, so a broken one fails. Broken settings of ours cannot be checked.
        const ours = head.problems.filter(({ file }) => !file.endsWith(manifest/* MANIFEST */.e0));
        const error = ours.length ? `This change breaks the policy. ${listed(ours)}` : undefined;
        return { findings: head.problems.map(invalid), error };
    }
    return (0,external_node_util_.isDeepStrictEqual)(base.data, head.data) ? { findings: [] } : judgeLoosening(change, base, head);
}
async function judgeLoosening(change, base, head) {
    const before = (0,read/* toPolicy */.i)(base.data);
    const loosened = loosenings(before, (0,read/* toPolicy */.i)(head.data));
    if (!loosened.length)
        return { findings: [] };
    const drafts = (severity, outcome, fix) => loosened.map(({ keys, words }) => {
        const place = head.placeOf(keys);
        // A setting that was deleted has no place in the head.
        const edited = change.touches(place.file) ? place : { file: base.placeOf(keys).file };
        return { rule: rules/* policyRules */.c.loosened, severity, ...edited, message: `Looser policy: ${words}. ${outcome}`, fix };
    });
    const holdsCode = change.everyFile.some(({ path, basePath = path }) => (0,roles/* isSourceFile */.c8)(path) || (0,roles/* isSourceFile */.c8)(basePath));
    if (!holdsCode)
        return { findings: drafts('warning', 'It applies once this is merged.', 'Have a person confirm it.') };
    const refused = drafts('error', 'It comes beside code and no person has approved it, so it does not apply.', 'Undo it, move it to a pull request of its own, or have a person with write access approve this one.');
    const watched = (path) => base.files.includes(path) || head.files.includes(path) || (0,roles/* isSourceFile */.c8)(path);
    try {
        const approval = await (0,change_approval/* standingApproval */.A)(change, before.approve_by_comment, watched);
        if (!approval)
            return { findings: refused };
        return {
            isApproved: true,
            findings: drafts('warning', `${approval.login} approved it, so it applies.`, 'Nothing.'),
        };
    }
    catch (error) {
        if (!(error instanceof finding/* CannotCheck */.k_))
            throw error;
        return { findings: refused, error: error.message };
    }
}
function invalid({ file, line, message }) {
    return { rule: rules/* policyRules */.c.invalid, file, line, message: sentence(message), fix: 'Correct this line.' };
}
function listed(problems) {
    const first = problems
        .slice(0, PROBLEMS_LISTED)
        .map(({ file, line, message }) => `${file}:${line}: ${sentence(message)}`);
    const more = problems.length - first.length;
    return (more ? [...first, `And ${more} more.`] : first).join(' ');
}
function sentence(message) {
    return /[.?]$/.test(message) ? message : `${message}.`;
}


/***/ })

};
;