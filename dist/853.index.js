"use strict";
exports.id = 853;
exports.ids = [853];
exports.modules = {

/***/ 20853:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   proseFindings: () => (/* binding */ proseFindings)
/* harmony export */ });
/* harmony import */ var _bullets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24752);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64687);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40760);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45481);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20749);
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88979);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30025);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8183);








const VAGUE = /(?<!\p{L})(should|could|may|ideally|it is recommended|debería|podría|idealmente|se recomienda)(?!\p{L})/iu;
const PRD_SECTIONS = {
    'Context and Problem': /context/i,
    Goals: /goals|objetivos/i,
    'Functional Requirements': /(?<!non-?|non )functional req|requerimientos funcionales/i,
    'Non-Functional Requirements': /non.?functional|no funcionales/i,
    'Acceptance Criteria': /acceptance criteria|criterios de acepta/i,
    Dependencies: /dependenc/i,
};
const STRIDE = [
    'Spoofing',
    'Tampering',
    'Repudiation',
    'Information disclosure',
    'Denial of service',
    'Elevation of privilege',
];
const COVERAGES = [
    ['line coverage', 'cobertura de líneas'],
    ['branch coverage', 'cobertura de ramas'],
    ['function coverage', 'cobertura de funciones'],
];
const MIN_COVERAGE = 80;
const MAX_LOOPS = 2;
const SAST_CHECKS = 17;
/** The first ones are rated critical or high. */
const BLOCKING_CHECKS = 13;
const SAST_IDS = Array.from({ length: SAST_CHECKS }, (_, index) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .numberedId */ .s)('F-SAST', String(index + 1)));
const idsOf = (nodes) => nodes.map(({ id }) => id);
const textOf = (lines = []) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .unstyled */ .t)(lines.map(({ text }) => text).join('\n')).toLowerCase();
const isFilled = (section = []) => section.slice(1).some(({ text }) => !(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlaceholder */ .wK)(text));
const lacks = (title) => (document) => !isFilled(document.section(title));
const numberIn = (document, ...names) => Number.parseFloat(document.field(...names) ?? '');
function whose(document, families, isFaulty) {
    return idsOf(families.flatMap((family) => document.defined(family)).filter(({ title = '' }) => isFaulty(title.normalize())));
}
function unmentioned(lines, family, prd) {
    const ids = idsOf(prd?.defined(family) ?? []);
    const found = (0,_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .mentions */ .w)(lines, family, ids);
    return ids.filter((id) => !found.has(id));
}
function blocksOf(document) {
    return (document?.lines ?? []).flatMap(({ heading }, index, lines) => {
        const name = /^block \d+/i.exec(heading?.title ?? '')?.[0];
        return name ? [{ name, lines: (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .sectionAt */ .nD)(lines, index) }] : [];
    });
}
function blocksWithout(label) {
    const opens = ({ text }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .unstyled */ .t)(text)
        .replace(/^[#\s-]+/, '')
        .toLowerCase()
        .startsWith(label);
    return (spec) => blocksOf(spec)
        .filter(({ lines }) => !lines.some(opens))
        .map(({ name }) => name);
}
function unverifiedBlocks(report, { spec }) {
    const named = new Set(textOf(report.lines).match(/block \d+/g));
    return blocksOf(spec)
        .map(({ name }) => name)
        .filter((name) => !named.has(name.toLowerCase()));
}
/** By the last mark that each was given. */
function failedCriteria({ lines }, { prd }) {
    const marks = lines.filter(({ text }) => /✅|❌/.test(text)).reverse();
    const last = (0,_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .mentions */ .w)(marks, 'AC', idsOf(prd?.defined('AC') ?? []));
    return [...last].filter(([, line]) => !lines[line - 1]?.text.includes('✅')).map(([id]) => id);
}
function lowCoverage(document, floor) {
    return COVERAGES.filter((names) => !(numberIn(document, ...names) >= floor)).map(([name]) => name);
}
function loops(id, total) {
    return [
        id,
        `at most ${MAX_LOOPS} loops may pass without a person's decision`,
        (document) => numberIn(document, 'loops since last human decision', total) > MAX_LOOPS,
    ];
}
function marked(document, id, marks) {
    return document.lines.some(({ text }) => text.includes(id) && marks.test(text));
}
const CATALOGUE = {
    prd: [
        [
            'F-PRD-01',
            'a criterion names each requirement',
            (prd) => unmentioned(prd.defined('AC').map(({ title = '' }) => ({ text: title, number: 0 })), 'FR', prd),
        ],
        [
            'F-PRD-03',
            'each non-functional requirement has a number',
            (prd) => whose(prd, ['NFR'], (title) => !/\d/.test(title)),
        ],
        [
            'F-PRD-04',
            'Out of Scope lists something',
            (prd, _, tier) => tier === 'FEATURE' && !(0,_bullets_js__WEBPACK_IMPORTED_MODULE_6__/* .bulletsOf */ .$)(prd.section(/out of scope|fuera de alcance/i) ?? []).length,
        ],
        [
            'F-PRD-05',
            'ids run from 1 without a gap',
            (prd) => _document_js__WEBPACK_IMPORTED_MODULE_2__/* .FAMILIES */ .BU.filter((family) => !isGapless(idsOf(prd.defined(family)), family)),
        ],
        [
            'F-PRD-06',
            'no item says should, could, may or ideally',
            (prd) => whose(prd, _document_js__WEBPACK_IMPORTED_MODULE_2__/* .FAMILIES */ .BU, (title) => VAGUE.test(title)),
        ],
        [
            'F-PRD-08',
            'each section is filled',
            (prd) => Object.entries(PRD_SECTIONS)
                .filter(([, title]) => lacks(title)(prd))
                .map(([name]) => name),
        ],
        [
            'F-PRD-09',
            'each criterion has an EARS form, with SHALL',
            (prd) => whose(prd, ['AC'], (title) => !/\bSHALL\b/.test(title.slice(title.search(/\b(THE|WHEN|WHILE|WHERE|IF)\b/)))),
        ],
        loops('F-PRD-LOOP', 'prd loops'),
    ],
    brief: [
        [
            'brief',
            'each label is filled',
            (brief) => ['Bug', 'Change', 'Regression test', 'Risk'].filter((label) => !brief.field(label.toLowerCase())),
        ],
    ],
    spec: [
        [
            'F-SPEC-03',
            'each non-functional requirement is dealt with',
            (spec, { prd }) => unmentioned(spec.lines, 'NFR', prd),
        ],
        ['F-SPEC-04', 'each block lists its files', blocksWithout('files')],
        ['F-SPEC-05', 'each block has a completion criterion', blocksWithout('completion criterion')],
        ['F-SPEC-06', 'each block lists its tests', blocksWithout('required tests')],
        ['F-SPEC-10', 'each block has error handling', blocksWithout('error handling')],
        ['F-SPEC-11', 'the dependencies are stated', lacks(/dependenc/i)],
        loops('F-SPEC-LOOP', 'spec loops'),
    ],
    fixPlan: [
        ['F-SPEC-11', 'the dependencies are stated', lacks(/dependenc/i)],
        ['F-SPEC-14', 'the tests include a regression test', (plan) => !/regres/.test(textOf(plan.section(/^tests/i)))],
        ['F-SPEC-15', 'there is a rollback plan', lacks(/rollback/i)],
    ],
    threat: [
        [
            'F-TM-01',
            'the analysis covers each STRIDE category',
            (model) => STRIDE.filter((name) => !textOf(model.section(/stride/i)).includes(name.toLowerCase())),
        ],
        ['F-TM-02', 'the trust boundaries are stated', lacks(/trust boundar/i)],
        [
            'F-TM-03',
            'each risk has a mitigation',
            (model) => ((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .tablesOf */ .tI)(model.section(/^risks/i) ?? [])[0] ?? [{ cells: [] }]).some(({ cells }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .isPlaceholder */ .wK)(cells.at(-1) ?? '')),
        ],
        ['F-TM-05', 'the data is classified', lacks(/data classification/i)],
    ],
    tests: [
        [
            'F-TEST-01',
            'the runner and the command are stated',
            (report) => !report.field('runner', 'corredor') || !report.field('command', 'comando'),
        ],
        [
            'F-TEST-02',
            'the counts add up',
            (report) => numberIn(report, 'total') !==
                numberIn(report, 'passed', 'pasaron') +
                    numberIn(report, 'failed', 'fallaron') +
                    numberIn(report, 'skipped', 'omitidos'),
        ],
        [
            'F-TEST-04',
            'coverage reaches the floor',
            (report) => lowCoverage(report, Math.max(MIN_COVERAGE, numberIn(report, 'coverage floor', 'piso de cobertura') || 0)),
        ],
    ],
    sast: [
        [
            'F-SAST-COVERAGE',
            `each of the ${SAST_CHECKS} checks is judged`,
            (report) => SAST_IDS.filter((id) => !marked(report, id, /✅|⚠|❌/)),
        ],
        [
            'F-SAST-VERDICT',
            'a critical or high finding forces BLOCKED',
            (report) => (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .verdictOf */ .Vj)(report, 'sast')?.word === 'PASSED' &&
                SAST_IDS.slice(0, BLOCKING_CHECKS).filter((id) => marked(report, id, /⚠|❌/)),
        ],
    ],
    verify: [
        ['F-VER-01', 'no criterion is left with ❌', failedCriteria],
        ['F-VER-02', 'each block is verified', unverifiedBlocks],
        ['F-VER-03', `coverage is at least ${MIN_COVERAGE}%`, (report) => lowCoverage(report, MIN_COVERAGE)],
        ['F-VER-05', 'the lint result is stated', (report) => !textOf(report.lines).includes('lint')],
    ],
};
function isGapless(ids, family) {
    const numbers = new Set(ids.map((id) => Number.parseInt(id.slice(family.length + 1), 10)));
    return numbers.size > 0 && [...numbers].every((number) => number >= 1 && number <= numbers.size);
}
function proseFindings(documents, tier) {
    return Object.entries(CATALOGUE).flatMap(([kind, checks]) => {
        const document = documents[kind];
        if (!document)
            return [];
        return checks.flatMap(([id, asks, faultsOf]) => {
            const result = faultsOf(document, documents, tier);
            const faults = result === true ? ['this document'] : result || [];
            if (!faults.length)
                return [];
            const message = `DDW asks that ${asks} (${id}). That fails for ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .listed */ .KE)(faults)}.`;
            const fix = "Mend it, and run DDW's validator on the document.";
            return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_4__.rules.ontology.prose, file: document.file, subject: id, size: faults.length, message, fix }];
        });
    });
}


/***/ })

};
;