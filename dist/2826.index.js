"use strict";
exports.id = 2826;
exports.ids = [2826];
exports.modules = {

/***/ 67252:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   nw: () => (/* binding */ digestsOf),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54012);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26900);


const KINDS = ['error', 'warning', 'notice', 'waived', 'inherited', 'repaired'];
const MOST_ENTRIES = 1000;
const TEXT_LIMIT = 1000;
const REASON_LIMIT = 3000;
const MOST_STEPS = 20;
function digestsOf(report, link) {
    return report.gates.map(({ gate, verdict, reason, summary, findings, repaired = [], exhibits = [] }) => {
        const ofKind = (kind) => kind === 'repaired' ? repaired : findings.filter((finding) => (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(finding) === kind);
        const about = reason ?? summary;
        return {
            gate,
            part: report.scope,
            verdict,
            about: about && (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .c)(about, REASON_LIMIT),
            lists: byKind((kind) => listingOf(ofKind(kind), kind, link)),
            exhibits,
            cut: 0,
        };
    });
}
function totalOf({ counts }) {
    return Object.values(counts).reduce((sum, count) => sum + count, 0);
}
/** Keeps `most` errors, and half as many of everything else. */
function shortened(digest, most) {
    const fewer = Math.ceil(most / 2);
    const exhibits = digest.exhibits
        .slice(0, fewer)
        .map((exhibit) => (exhibit.kind === 'table' ? { ...exhibit, rows: exhibit.rows.slice(0, fewer) } : exhibit));
    const lists = byKind((kind) => {
        const { shown, counts } = digest.lists[kind];
        return { shown: shown.slice(0, kind === 'error' ? most : fewer), counts };
    });
    return { ...digest, lists, exhibits, cut: digest.cut + rowsOf(digest.exhibits) - rowsOf(exhibits) };
}
function rowsOf(exhibits) {
    return exhibits.reduce((sum, exhibit) => sum + (exhibit.kind === 'table' ? exhibit.rows.length : 1), 0);
}
function byKind(make) {
    return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)]));
}
function listingOf(findings, kind, link) {
    const counts = {};
    for (const { rule } of findings)
        counts[rule] = (counts[rule] ?? 0) + 1;
    const shown = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .inTurns */ .g)(findings)
        .slice(0, MOST_ENTRIES)
        .map((finding) => {
        const { rule, file, line, message, fix, waived, diff, loop } = finding;
        const entry = { rule, file, line, message: (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .c)(message, TEXT_LIMIT), url: link?.(finding, kind) };
        if (kind === 'inherited' || kind === 'repaired')
            return entry;
        return {
            ...entry,
            advice: (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .c)(waived ?? fix, TEXT_LIMIT),
            diff: diff && (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .c)(diff, TEXT_LIMIT),
            loop: loop && loop.length <= MOST_STEPS ? loop : undefined,
        };
    });
    return { shown, counts };
}


/***/ }),

/***/ 72826:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  COMMENT: () => (/* binding */ COMMENT),
  SUMMARY: () => (/* binding */ SUMMARY),
  fitted: () => (/* binding */ fitted),
  render: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/suite/verdicts.ts
var verdicts = __webpack_require__(25116);
// EXTERNAL MODULE: ./src/report/digest.ts
var report_digest = __webpack_require__(67252);
// EXTERNAL MODULE: ./src/report/selection.ts
var selection = __webpack_require__(54012);
// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
;// CONCATENATED MODULE: ./src/report/markdown/exhibits.ts


const STYLES = [
    'classDef done fill:#dafbe1,stroke:#1a7f37,color:#1f2328',
    'classDef open fill:#ffebe9,stroke:#cf222e,color:#1f2328',
    'classDef optional fill:#f6f8fa,stroke:#8c959f,color:#59636e,stroke-dasharray:4',
];
const COMPACT = '%%{init: {"flowchart": {"rankSpacing": 20, "padding": 8}}}%%';
function table(columns, rows) {
    return [columns, columns.map(() => ':--'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function exhibitText(exhibit) {
    if (exhibit.kind === 'note')
        return `ℹ️ ${(0,markdown_escape/* prose */.CS)(exhibit.text)}`;
    if (exhibit.kind === 'pipeline') {
        const steps = exhibit.steps.map((step) => `${plain/* STEP_MARKS */.Sr[step.state]} ${(0,markdown_escape/* prose */.CS)(step.label)}`);
        return `${titleOf(exhibit)}: ${steps.join(' → ')}`;
    }
    const rows = exhibit.rows.map((row) => row.map(markdown_escape/* prose */.CS));
    return `${titleOf(exhibit)}\n\n${table(exhibit.columns.map(markdown_escape/* prose */.CS), rows)}`;
}
function titleOf({ title }) {
    return `<i>${(0,markdown_escape/* prose */.CS)(title)}</i>`;
}
function isUnfinished(exhibit) {
    return exhibit.kind === 'pipeline' && exhibit.steps.some(({ state }) => state === 'open');
}
function pipelinePicture(pipeline) {
    const nodes = pipeline.steps.map(({ label: name, state }, at) => {
        const text = state === 'optional' ? name : `${plain/* STEP_MARKS */.Sr[state]} ${name}`;
        return `n${at}(${(0,markdown_escape/* label */.Pf)(text)}):::${state}`;
    });
    return `${titleOf(pipeline)}\n\n${flowchart([nodes.join(' --> '), ...STYLES])}`;
}
function loopPicture(loop) {
    return flowchart([[...loop.map((unit, at) => `n${at}(${(0,markdown_escape/* label */.Pf)(unit)})`), 'n0'].join(' --> ')]);
}
function flowchart(lines) {
    return ['```mermaid', COMPACT, 'flowchart LR', ...lines, '```'].join('\n');
}

;// CONCATENATED MODULE: ./src/report/markdown/findings.ts




/** How many entries stay in view. One with a diff takes the room of several. */
const UNFOLDED = 10;
const DIFF_ROOM = 5;
const MOST_PICTURES = 2;
function folded(title, body) {
    return [`<details><summary>${title}</summary>`, ...body, '</details>'].join('\n\n');
}
/** The first few in view, the others folded, and a count of those that are left out. */
function openList(listing, kind) {
    const inView = listing.shown.some(({ diff }) => diff) ? UNFOLDED / DIFF_ROOM : UNFOLDED;
    const [first, others] = [listing.shown.slice(0, inView), listing.shown.slice(inView)];
    const drawn = first.filter(({ loop }) => loop).slice(0, MOST_PICTURES);
    const more = others.length ? folded(`${others.length} more`, [items(others, kind)]) : '';
    return [items(first, kind, drawn), more, leftOut(listing)];
}
function flatList(listing, kind) {
    return [items(listing.shown, kind), leftOut(listing)];
}
function items(entries, kind, drawn = []) {
    const sorted = entries.toSorted((a, b) => (0,finding/* compareText */.n6)(a.file, b.file) || a.line - b.line);
    const lines = sorted.map((entry, at) => {
        const { file, line, url, message, rule, diff, loop = [] } = entry;
        const head = `- ${(0,markdown_escape/* link */.nf)((0,markdown_escape/* code */.aY)(`${file}:${line}`), url)} · ${(0,markdown_escape/* prose */.CS)(message)} <sub>${(0,markdown_escape/* prose */.CS)(rule)}</sub>`;
        const picture = drawn.includes(entry) ? loopPicture(loop).split('\n') : [];
        return [head + adviceAt(sorted, at, kind), ...(diff ? (0,markdown_escape/* block */.om)(diff, 'diff') : []), ...picture].join('\n  ');
    });
    return lines.join('\n');
}
/** Neighbours with the same advice have it once, on the first of them. */
function adviceAt(entries, at, kind) {
    const advice = entries[at]?.advice;
    if (!advice || advice === entries[at - 1]?.advice)
        return '';
    let more = 0;
    while (entries[at + more + 1]?.advice === advice)
        more++;
    const reach = more ? `, also for the next${more > 1 ? ` ${more}` : ''}` : '';
    return `<br>**${kind === 'waived' ? 'Reason' : 'Fix'}${reach}:** ${(0,markdown_escape/* prose */.CS)(advice)}`;
}
function leftOut(listing) {
    const missing = (0,report_digest/* totalOf */.e6)(listing) - listing.shown.length;
    if (!missing)
        return '';
    const byRule = Object.entries(listing.counts)
        .map(([rule, count]) => ({ rule, left: count - listing.shown.filter((entry) => entry.rule === rule).length }))
        .filter(({ left }) => left > 0)
        .sort((a, b) => b.left - a.left);
    const named = byRule.map(({ rule, left }) => `${left} ${(0,markdown_escape/* code */.aY)(rule)}`).join(', ');
    return `${missing} more ${missing === 1 ? 'is' : 'are'} left out: ${named}.`;
}

;// CONCATENATED MODULE: ./src/report/markdown/page.ts







const VERDICTS = {
    pass: { mark: '✅', word: 'passed' },
    fail: { mark: '❌', word: 'failed' },
    error: { mark: '⛔', word: 'could not check' },
    skipped: { mark: '➖', word: 'skipped' },
};
const FOLDS = [
    ['repaired', (count) => `🎉 This change repairs ${(0,finding/* plural */.LS)(count, 'finding')}`],
    ['notice', (count) => (0,finding/* plural */.LS)(count, 'notice')],
    ['waived', (count) => (0,finding/* plural */.LS)(count, 'waived finding')],
    ['inherited', (count) => `${(0,finding/* plural */.LS)(count, 'inherited finding')}, which the base has too`],
];
const ORDER = ['policy', ...finding/* GATE_NAMES */.rn];
const CELL_LIMIT = 200;
const page_MOST_PICTURES = 2;
/** The verdict and a row a gate, then what to fix, worst first. What asks for no action is folded. */
function page(unsorted, footer) {
    const digests = unsorted
        .filter(({ gate, verdict }) => gate !== 'policy' || verdict !== 'skipped')
        .sort((a, b) => ORDER.indexOf(a.gate) - ORDER.indexOf(b.gate) || (0,finding/* compareText */.n6)(a.part ?? '', b.part ?? ''));
    const policies = digests.filter(({ gate }) => gate === 'policy');
    const gates = digests.filter(({ gate }) => gate !== 'policy');
    const parts = [
        headline(digests),
        table(['', 'Gate', 'Result', 'Summary'], digests.map(row)),
        ...section('Policy', policies.flatMap(policyLists)),
        ...section('Could not check', reasons(digests)),
        ...section('To fix', lists(gates, 'error')),
        ...section('Warnings', lists(gates, 'warning')),
        ...FOLDS.map(([kind, title]) => fold(digests, kind, title)),
        details(gates),
        footer && `<sub>${footer}</sub>`,
    ];
    return `${parts.filter(Boolean).join('\n\n')}\n`;
}
function headline(digests) {
    const verdict = (0,verdicts/* worstOf */.h)(digests.map((digest) => digest.verdict));
    const { mark, word } = VERDICTS[verdict];
    const gates = digests.filter((digest) => digest.verdict === verdict && digest.gate !== 'policy').length;
    // Other jobs may have yet to report, so the count is part of the verdict.
    const said = verdict === 'skipped' ? 'nothing to check' : `${gates ? (0,finding/* plural */.LS)(gates, 'gate') : 'the policy'} ${word}`;
    return `## ${mark} Gatehouse: ${[said, counted(digests, ['error', 'warning'])].filter(Boolean).join(', ')}`;
}
function total(digests, kind) {
    return digests.reduce((sum, { lists }) => sum + (0,report_digest/* totalOf */.e6)(lists[kind]), 0);
}
function counted(digests, kinds) {
    return kinds
        .map((kind) => ({ kind, count: total(digests, kind) }))
        .filter(({ count }) => count)
        .map(({ kind, count }) => (kind.endsWith('ed') ? `${count} ${kind}` : (0,finding/* plural */.LS)(count, kind)))
        .join(', ');
}
function nameOf(digest) {
    return `**${(0,markdown_escape/* prose */.CS)(digest.gate)}**${partOf(digest)}`;
}
function headingOf(digest) {
    return `#### ${(0,markdown_escape/* prose */.CS)(digest.gate)}${partOf(digest)}`;
}
function partOf({ part }) {
    return part ? ` ${(0,markdown_escape/* code */.aY)((0,selection/* clipped */.c)(part, CELL_LIMIT))}` : '';
}
function row(digest) {
    const { verdict } = digest;
    const { mark, word } = VERDICTS[verdict];
    const counts = counted([digest], report_digest/* KINDS */.GW);
    const result = verdict === 'fail' ? counts : [word, counts].filter(Boolean).join(', ');
    const warns = verdict === 'pass' && total([digest], 'warning') > 0;
    return [warns ? '⚠️' : mark, nameOf(digest), result, (0,markdown_escape/* prose */.CS)(summaryOf(digest).cell)];
}
/** A row holds one sentence. The reason of an error has a section of its own. */
function summaryOf({ verdict, about = '' }) {
    if (verdict === 'error')
        return { cell: '' };
    const cell = (0,selection/* clipped */.c)(about.split(/\. |\n/)[0] ?? '', CELL_LIMIT);
    return { cell, whole: cell === about ? undefined : about };
}
function section(title, body) {
    return body.some(Boolean) ? [`### ${title}`, ...body] : [];
}
function policyLists({ lists }) {
    return [...openList(lists.error, 'error'), ...openList(lists.warning, 'warning')];
}
/** What stops every gate is said once. */
function reasons(digests) {
    const stopped = digests.filter(({ verdict }) => verdict === 'error');
    return [...new Set(stopped.map(({ about }) => about))].map((about = '') => {
        const names = stopped.filter((digest) => (digest.about ?? '') === about).map(nameOf);
        const [first = '', ...output] = about.trim().split('\n');
        const quoted = output.length ? (0,markdown_escape/* block */.om)(output.join('\n'), 'text') : [];
        return [`${names.join(', ')}: ${(0,markdown_escape/* prose */.CS)(first)}`, ...quoted].join('\n');
    });
}
function lists(digests, kind) {
    return having(digests, kind).flatMap((digest) => [
        headingOf(digest),
        ...(kind === 'error' ? pictured(digest).map(pipelinePicture) : []),
        ...openList(digest.lists[kind], kind),
    ]);
}
function having(digests, kind) {
    return digests.filter((digest) => (0,report_digest/* totalOf */.e6)(digest.lists[kind]));
}
/** A pipeline is drawn where it shows why its gate failed. */
function pictured(digest) {
    return (0,report_digest/* totalOf */.e6)(digest.lists.error) ? digest.exhibits.filter(isUnfinished).slice(0, page_MOST_PICTURES) : [];
}
function fold(digests, kind, title) {
    const body = having(digests, kind).flatMap((digest) => [nameOf(digest), ...flatList(digest.lists[kind], kind)]);
    return body.length ? folded(title(total(digests, kind)), body.filter(Boolean)) : '';
}
function details(digests) {
    const body = digests.flatMap((digest) => {
        const drawn = pictured(digest);
        const { whole } = summaryOf(digest);
        const texts = [
            ...(whole ? [exhibitText({ kind: 'note', text: whole })] : []),
            ...digest.exhibits.filter((exhibit) => !drawn.includes(exhibit)).map(exhibitText),
            ...(digest.cut ? [`${(0,finding/* plural */.LS)(digest.cut, 'more row is', 'more rows are')} left out.`] : []),
        ];
        return texts.length ? [headingOf(digest), ...texts] : [];
    });
    return body.length ? folded('Details', body) : '';
}

;// CONCATENATED MODULE: ./src/report/markdown.ts




/** GitHub's limits. A comment's is in characters, so counting bytes is on the safe side. */
const COMMENT = { bytes: 65_536, entries: 30 };
const SUMMARY = { bytes: 1024 * 1024, entries: 1000 };
function render(report) {
    return fitted((0,report_digest/* digestsOf */.nw)(report), COMMENT);
}
/** The fullest page that fits. `header` gets what the page shows, and what it returns counts against the room. */
function fitted(digests, room, footer = '', header = (_) => '') {
    let kept = digests.toSorted((a, b) => verdicts/* WORST_FIRST */.v.indexOf(a.verdict) - verdicts/* WORST_FIRST */.v.indexOf(b.verdict));
    for (let most = room.entries;; most >>= 1) {
        const shown = kept.map((digest) => (0,report_digest/* shortened */.vI)(digest, most));
        const dropped = digests.length - kept.length;
        const notes = [dropped && `${(0,finding/* plural */.LS)(dropped, 'more gate')} did not fit`, footer].filter(Boolean);
        const text = header(shown) + page(shown, notes.join(' · '));
        if (Buffer.byteLength(text) <= room.bytes)
            return text;
        // A matrix of hundreds of jobs fills the page with its rows alone.
        if (most === 0)
            kept = kept.slice(0, kept.length >> 1);
    }
}


/***/ }),

/***/ 19587:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Pf: () => (/* binding */ label),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   om: () => (/* binding */ block)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80206);

/** Outside code, GitHub makes a mention, a reference, a link, an emoji or a formula of a word with one of these. */
const LIVE = /@|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?:mailto|xmpp):/i;
/** Renders as nothing, and keeps its neighbours apart. */
const BREAK = '<!-- -->';
/** Prose that renders as it was written, on one line. Only `code` in backticks keeps its meaning. */
function prose(text) {
    const pieces = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text)
        .trim()
        .split(/(?<=^|[\s(])`([^`]+)`(?=$|[\s).,:;?!'])/);
    return pieces.map((piece, at) => (at % 2 ? code(piece) : words(piece, at > 0, at < pieces.length - 1))).join('');
}
/** Two spans that touch would be read as one. */
function words(text, afterCode, beforeCode) {
    const written = text.replace(/\S+/g, (word) => (LIVE.test(word) ? code(word) : inert(word)));
    const [open, close] = [afterCode && written.startsWith('`'), beforeCode && written.endsWith('`')];
    return (open ? BREAK : '') + written + (close ? BREAK : '');
}
function inert(word) {
    return word.replace(/[&<>`]/g, entity).replace(/[\\*_[\]|~]/g, '\\$&');
}
/** Safe in a table's cell and in a link's text too. */
function code(text) {
    const line = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text);
    if (!/[`|<]|^\s|\s$|^$/.test(line))
        return `\`${line}\``;
    // Markdown is still read inside the tag, and an address is found even when it is written in entities.
    return `<code>${line.replace(/[!-/:-@[-`{-~]/g, entity).replaceAll(entity('@'), `$&${BREAK}`)}</code>`;
}
function entity(mark) {
    return `&#${mark.codePointAt(0)};`;
}
/** Quoted, so that no line of it starts a line of a log, where `::` would be a command. */
function block(text, language) {
    const lines = text
        .trimEnd()
        .split('\n')
        .map((line) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(line.replaceAll('\t', '  ')));
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return [fence + language, ...lines, fence].map((line) => `> ${line}`);
}
function link(text, url) {
    return url && /^https?:\/\/[\w.:/%?=#~-]+$/.test(url) ? `[${text}](${url})` : text;
}
/** A node's text in a Mermaid diagram. */
function label(text) {
    return `"${(0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text).replace(/[^\p{L}\p{N} ./✓✗-]/gu, (mark) => `#${mark.codePointAt(0)};`) || ' '}"`;
}


/***/ }),

/***/ 54012:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ clipped),
/* harmony export */   g: () => (/* binding */ inTurns)
/* harmony export */ });
/** Takes one finding of each rule in turn, so that a list which is cut short still shows every kind of fault. */
function inTurns(findings) {
    const seen = new Map();
    const numbered = findings.map((finding) => {
        const turn = seen.get(finding.rule) ?? 0;
        seen.set(finding.rule, turn + 1);
        return { finding, turn };
    });
    return numbered.sort((a, b) => a.turn - b.turn).map(({ finding }) => finding);
}
/** At most `limit` UTF-16 units, and never half a character. */
function clipped(text, limit) {
    return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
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


/***/ })

};
;