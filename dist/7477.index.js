"use strict";
exports.id = 7477;
exports.ids = [7477];
exports.modules = {

/***/ 27477:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSpec: () => (/* binding */ readSpec)
});

// EXTERNAL MODULE: ./node_modules/@cucumber/gherkin/dist/index.js + 15 modules
var dist = __webpack_require__(74975);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/process/markdown.ts
var markdown = __webpack_require__(40760);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
;// CONCATENATED MODULE: ./src/process/gherkin/page.ts
const GHERKIN_FENCE = /^(gherkin|feature|cucumber)$/;
/** A Markdown file, and where its Gherkin is. */
class Page {
    lines;
    keywords;
    /** Those that hold Gherkin. */
    fences;
    /** The `Feature:` line that counts, or 0. */
    featureLine;
    constructor(lines, keywords) {
        this.lines = lines;
        this.keywords = keywords;
        const fences = new Set(lines.flatMap(({ fence }) => fence ?? []));
        this.fences = new Set([...fences].filter((fence) => this.#isGherkin(fence)));
        const features = lines.filter((line) => (!line.fence || this.fences.has(line.fence)) && this.titleOf(line) === 'feature');
        // A title such as "# Feature: Checkout" or "**Feature:** Checkout" may stand above the real one.
        this.featureLine = (features.find((line) => !line.heading && !isBold(line)) ?? features[0])?.number ?? 0;
    }
    /** A keyword may be written as a heading, or in bold. */
    titleOf(line) {
        return line && this.keywords.titleOf(bareTitle(line));
    }
    /** The line as a step, without a bullet or bold marks; nothing if it does not open as one. */
    stepOf(line) {
        const bare = (line?.text.trim() ?? '').replace(/^[-*] +/, '').replace(/^\*\*([^*]+)\*\*/, '$1');
        return this.keywords.isStep(bare) ? bare : undefined;
    }
    below({ number }) {
        return this.lines[number];
    }
    /** The next line that is not blank. */
    textBelow({ number }) {
        let index = number;
        while (this.lines[index]?.text.trim() === '')
            index++;
        return this.lines[index];
    }
    /** A fence that names no language counts when it opens as Gherkin does, and is not a step's doc string. */
    #isGherkin({ language, start, end }) {
        if (language)
            return GHERKIN_FENCE.test(language);
        if (this.stepOf(this.lines[start - 2]))
            return false;
        const content = this.lines.slice(start, end - 1);
        const first = content.find(({ text }) => !/^\s*([#@]|$)/.test(text));
        return this.titleOf(first) !== undefined && content.some((line) => this.stepOf(line));
    }
}
/** Without a heading's hashes, and without bold marks round its keyword or round all of it. */
function bareTitle({ text }) {
    return text
        .replace(/^[\s#]+/, '')
        .replace(/^(\*\*|__)(.+?)\1/, '$2')
        .trimEnd();
}
function isBold({ text }) {
    return /^[\s#]*(\*\*|__)/.test(text);
}
/** The line without backticks, if it holds tags and at most a comment. */
function tagsOf({ text }) {
    const bare = text.replaceAll('`', '').trim();
    const words = bare.split(/\s#/)[0].split(/\s/).filter(Boolean);
    return words.length && words.every((word) => /^@./.test(word)) ? bare : undefined;
}

;// CONCATENATED MODULE: ./src/process/gherkin/sieve.ts


/** Decides line by line what is Gherkin. A subclass knows one way of putting that in Markdown. */
class Sieve {
    page;
    headings = [];
    /** The first line of each run of steps or examples that stands in no scenario. */
    strays = [];
    /** `title`: a scenario or background has begun, and has no step yet. `table`: rows of examples may follow. */
    state = 'outside';
    previous = 'blank';
    #inDocString = false;
    constructor(page) {
        this.page = page;
    }
    /** What the parser gets for the line. */
    sift(line) {
        if (this.#inDocString) {
            this.#inDocString = !line.text.trim().startsWith('"""');
            return line.text;
        }
        const kept = this.keep(line);
        this.#inDocString = (!line.fence || this.page.fences.has(line.fence)) && kept.trim().startsWith('"""');
        const isBreak = !line.text.trim() || line.heading || line.fence?.start === line.number;
        this.previous = kept.trim() ? 'gherkin' : isBreak ? 'blank' : 'prose';
        return kept;
    }
    title(line, title) {
        if (title === 'examples' && this.state === 'outside') {
            this.strays.push(line.number);
            return '';
        }
        this.state = title === 'examples' ? 'table' : title === 'feature' || title === 'rule' ? 'outside' : 'title';
        // Each fence may repeat the feature's line.
        return title === 'feature' && line.number !== this.page.featureLine ? '' : bareTitle(line);
    }
    noteHeading({ heading, number }) {
        if (heading)
            this.headings.push({ level: heading.level, text: (0,markdown/* unstyled */.t)((0,markdown/* cleaned */.L0)(heading.title)), line: number });
    }
    /** For a line outside any scenario. A description may well open with "When", so only a plain case counts. */
    noteStray(line) {
        const { page } = this;
        const step = page.stepOf(line);
        if (!step || isSentence(step) || this.previous === 'prose' || line.number < page.featureLine)
            return;
        const next = page.below(line);
        const endsThere = !next?.text.trim() || next.fence?.end === next.number || page.titleOf(next) || tagsOf(next);
        if (page.stepOf(next) || (endsThere && page.keywords.isGivenOrThen(step)))
            this.strays.push(line.number);
    }
}
function isSentence(text) {
    return /[.?!。]$/.test(text);
}

;// CONCATENATED MODULE: ./src/process/gherkin/fenced.ts


/** Scenarios in `gherkin` fences, with prose between. */
class FencedSieve extends Sieve {
    keep(line) {
        const { fence, number } = line;
        if (!fence)
            return this.#between(line);
        return this.page.fences.has(fence) && number !== fence.start && number !== fence.end ? this.#inside(line) : '';
    }
    /** In a scenario, everything is for the parser to judge. */
    #inside(line) {
        const trimmed = line.text.trim();
        const title = this.page.keywords.titleOf(trimmed);
        if (title)
            return this.title(line, title);
        if (this.state !== 'outside' || !this.page.featureLine || /^[#@]/.test(trimmed))
            return line.text;
        this.noteStray(line);
        return '';
    }
    #between(line) {
        const title = this.page.titleOf(line);
        if (title && (line.number === this.page.featureLine || this.#headsSteps(line)))
            return this.title(line, title);
        this.noteHeading(line);
        const tags = tagsOf(line);
        return tags && this.#leadsToGherkin(line) ? tags : '';
    }
    /** The title stands outside, and its steps in the fence below. */
    #headsSteps(line) {
        const next = this.page.textBelow(line);
        return !!next?.fence && this.page.fences.has(next.fence) && !!this.page.stepOf(this.page.textBelow(next));
    }
    #leadsToGherkin(line) {
        const next = this.page.textBelow(line);
        if (!next)
            return false;
        if (next.fence)
            return this.page.fences.has(next.fence) && !this.#headsSteps(line);
        return !!(tagsOf(next) ?? this.page.titleOf(next));
    }
}

;// CONCATENATED MODULE: ./src/process/gherkin/keywords.ts


const TITLES = ['feature', 'rule', 'background', 'scenario', 'scenarioOutline', 'examples'];
const LANGUAGE = /^[ \t]*#[ \t]*language[ \t]*:[ \t]*([\w-]+)[ \t]*$/m;
/** The keywords of one of Gherkin's languages. The methods take a trimmed line. */
class Keywords {
    language;
    outlines;
    #titles;
    #steps;
    #givenOrThen;
    /** The language is the one that the text's `# language:` line names, or English. */
    constructor(text, path) {
        const header = LANGUAGE.exec(text);
        this.language = header?.[1] ?? 'en';
        const dialect = Object.hasOwn(dist/* dialects */.O9, this.language) ? dist/* dialects */.O9[this.language] : undefined;
        if (!dialect) {
            const line = text.slice(0, header?.index).split('\n').length;
            throw new finding/* Unreadable */.IO(path, `Gherkin has no language "${this.language}"`, line);
        }
        const { given, when, then, and, but, scenarioOutline } = dialect;
        const words = (list) => list.filter((word) => word !== '* ');
        this.outlines = scenarioOutline;
        this.#titles = new Map(TITLES.flatMap((title) => dialect[title].map((word) => [word, title])));
        this.#givenOrThen = words([...given, ...then]);
        this.#steps = words([...given, ...when, ...then, ...and, ...but]);
    }
    titleOf(line) {
        const colon = line.indexOf(':');
        return colon < 0 ? undefined : this.#titles.get(line.slice(0, colon));
    }
    /** Less `* `, which in Markdown is as likely a bullet. */
    isStep(line) {
        return this.#steps.some((word) => line.startsWith(word));
    }
    isGivenOrThen(line) {
        return this.#givenOrThen.some((word) => line.startsWith(word));
    }
}

;// CONCATENATED MODULE: ./src/process/gherkin/unfenced.ts


/** How far below "Example:" its first step may be. */
const DESCRIPTION_LINES = 20;
/** Gherkin and prose side by side. Whatever is not plainly Gherkin is skipped. */
class UnfencedSieve extends Sieve {
    #docString;
    #lastStep = '';
    keep(line) {
        const { page } = this;
        const { number, text, heading, fence } = line;
        if (fence)
            return this.#fenced(line, fence);
        const title = page.titleOf(line);
        if (title && this.#isTitle(line, title))
            return this.title(line, title);
        if (heading && text.startsWith('#') && (heading.level > 1 || number < page.featureLine)) {
            this.noteHeading(line);
            this.state = 'outside';
            return '';
        }
        const tags = tagsOf(line);
        if (tags)
            return this.#leadsToTitle(line) ? tags : '';
        if (text.trimStart().startsWith('#'))
            return number > page.featureLine ? text : '';
        return text.trim() ? this.#body(line) : '';
    }
    /** Directly below a step, a fence is its doc string. */
    #fenced({ number, text }, fence) {
        const followsStep = this.state === 'steps' && this.page.stepOf(this.page.lines[number - 2]);
        if (number === fence.start && followsStep && /^\s*```(?!`)/.test(text))
            this.#docString = fence;
        return fence === this.#docString ? text : '';
    }
    #isTitle(line, title) {
        const { page } = this;
        const { number, text, heading } = line;
        if (title === 'feature')
            return number === page.featureLine || !text.trimStart().startsWith('#');
        if (number < page.featureLine)
            return false;
        const next = page.textBelow(line)?.text.trim() ?? '';
        // "# Scenario: ..." above more comments is a scenario that was commented out.
        if (text.trimStart().startsWith('#') && (!heading || (heading.level === 1 && next.startsWith('#'))))
            return false;
        if (isBold(line))
            return this.#isBoldTitle(line, title);
        // Prose opens with "Examples:", "Example:" or "Background:" too, and a comment with "Rule:".
        if (title === 'examples')
            return next.startsWith('|') || (this.state === 'steps' && this.previous === 'gherkin');
        if (title === 'rule')
            return heading?.level !== 1;
        return (title !== 'background' && !bareTitle(line).startsWith('Example:')) || this.#hasSteps(line);
    }
    /** A label in bold is as often prose, so it counts only where Gherkin follows. */
    #isBoldTitle(line, title) {
        if (title === 'rule')
            return this.#leadsToTitle(line);
        if (title !== 'examples')
            return this.#hasSteps(line);
        return this.state !== 'outside' && !!this.page.textBelow(line)?.text.trim().startsWith('|');
    }
    #hasSteps(title) {
        const start = (this.page.textBelow(title)?.number ?? Infinity) - 1;
        for (const line of this.page.lines.slice(start, start + DESCRIPTION_LINES)) {
            const step = this.page.stepOf(line);
            if (step && (/^\s/.test(line.text) || line.number === start + 1 || !isSentence(step)))
                return true;
            if (!line.text.trim() || this.page.titleOf(line))
                break;
        }
        return false;
    }
    #leadsToTitle(line) {
        const next = this.page.textBelow(line);
        return !!next && (next.text.trimStart().startsWith('#') || !!(tagsOf(next) ?? this.page.titleOf(next)));
    }
    #body(line) {
        const trimmed = line.text.trim();
        const isAttached = this.state === 'steps' && this.previous === 'gherkin';
        if (trimmed.startsWith('|') && (isAttached || this.state === 'table')) {
            // Markdown's line below the header is no row.
            return /^[\s:|-]+$/.test(trimmed) && trimmed.includes('--') ? '#' : line.text;
        }
        if (trimmed.startsWith('"""') && this.state === 'steps')
            return line.text;
        if (this.state === 'outside' || this.state === 'table') {
            this.noteStray(line);
            if (this.previous === 'blank')
                this.state = 'outside';
            return '';
        }
        const step = this.page.stepOf(line) ?? (trimmed.startsWith('* ') && this.previous === 'gherkin' ? trimmed : '');
        if (!step || this.#isProse(line))
            return '';
        this.state = 'steps';
        this.#lastStep = line.text.trimEnd();
        return step;
    }
    /** A paragraph may open a line with "When" or "And". A step that follows one is set like the steps before it. */
    #isProse({ text }) {
        if (this.previous === 'gherkin' || /^\s/.test(text))
            return false;
        if (this.state === 'title')
            return this.previous === 'prose' && isSentence(text.trimEnd());
        return (this.previous === 'prose' ||
            /^\s/.test(this.#lastStep) ||
            isSentence(text.trimEnd()) !== isSentence(this.#lastStep));
    }
}

;// CONCATENATED MODULE: ./src/process/gherkin/extract.ts





/** Cucumber's own Markdown matcher reads none of the styles that people write, so we feed its classic one. */
function extractGherkin(written, path) {
    // Pasted from a web page, a keyword may be followed by a no-break space. One in a step's text is data.
    const text = written.replace(/^([ \t\u00a0]*\S+)\u00a0/gm, '$1 ');
    const keywords = new Keywords(text, path);
    const lines = (0,markdown/* splitVerbatim */.TJ)(text, path);
    if (!/\.(md|markdown)$/i.test(path))
        return { lines, keywords, headings: [], strays: [] };
    const page = new Page((0,markdown/* linesOf */.Dx)(lines), keywords);
    const sieve = page.fences.size ? new FencedSieve(page) : new UnfencedSieve(page);
    return {
        lines: page.lines.map((line) => sieve.sift(line)),
        keywords,
        headings: sieve.headings,
        strays: sieve.strays,
    };
}

;// CONCATENATED MODULE: ./src/process/gherkin/spec.ts





/** What stands above many scenarios is copied to each, so a short file could grow without bound. */
const MAX_INHERITED = 200_000;
/** A `.feature` file, or Gherkin in Markdown, in any language. Use through `derive`. Throws `Unreadable`. */
function readSpec(text, path) {
    const { lines, keywords, headings, strays } = extractGherkin(text, path);
    const { feature, comments: all } = parse(lines.join('\n'), keywords.language, path);
    const comments = all.map(({ text, location }) => ({
        text: (0,markdown/* cleaned */.L0)(text)
            .replace(/^[\s#]+/, '')
            .trim(),
        line: location.line,
    }));
    if (!feature)
        return { background: [], scenarios: [], comments, strays };
    const byLine = new Map(comments.map((comment) => [comment.line, comment]));
    const above = headingTracker(headings);
    const written = text.split('\n');
    let inherited = 0;
    const scenarioOf = (scenario, rule) => {
        const { name, location, steps, keyword } = scenario;
        const examples = scenario.examples.flatMap(rowsOf);
        const tags = [feature, ...(rule ? [rule] : []), scenario, ...scenario.examples].flatMap((each) => each.tags);
        const needsRows = scenario.examples.length > 0 || (keywords.outlines.includes(keyword) && steps.some(hasPlaceholder));
        const [over, ruleBackground] = [above(location.line), backgroundOf(rule?.children.slice(0, 1) ?? [])];
        inherited += over.reduce((sum, { text }) => sum + text.length / 10, tags.length + ruleBackground.length);
        if (inherited > MAX_INHERITED) {
            throw new finding/* Unreadable */.IO(path, `its scenarios inherit more than ${MAX_INHERITED} tags, links and steps`, location.line);
        }
        const own = commentsAbove(location.line, written, byLine);
        const from = Math.min(scenario.tags[0]?.location.line ?? location.line, own[0]?.line ?? location.line);
        return {
            name,
            line: location.line,
            tags: tags.map((tag) => ({ text: tag.name, line: tag.location.line })),
            comments: own,
            commentedOut: commentedOut(from, location.line, byLine, keywords),
            headings: over,
            ruleBackground,
            steps: steps.map(stepOf),
            examples,
            exampleRows: scenario.examples.flatMap(placesOf),
            runs: steps.length > 0 && (!needsRows || examples.length > 0),
        };
    };
    const scenarios = feature.children.flatMap(({ scenario, rule }) => (rule?.children ?? [{ scenario }]).flatMap((child) => (child.scenario ? [scenarioOf(child.scenario, rule)] : [])));
    return { name: feature.name, background: backgroundOf(feature.children), scenarios, comments, strays };
}
function parse(source, language, path) {
    try {
        const parser = new dist/* Parser */.iX(new dist/* AstBuilder */.s6(() => ''), new dist/* GherkinClassicTokenMatcher */.Ig(language));
        parser.stopAtFirstError = true;
        return parser.parse(source);
    }
    catch (error) {
        const [, line, said = (0,finding/* messageOf */.bD)(error)] = /\((\d+):\d+\): (.*)/.exec((0,finding/* messageOf */.bD)(error)) ?? [];
        throw new finding/* Unreadable */.IO(path, `invalid Gherkin (${inPlainWords(said)})`, line ? Number(line) : undefined);
    }
}
function inPlainWords(said) {
    const [, expected, found = ''] = /^expected: (.*?), got '(.*)'$/.exec(said) ?? [];
    if (!expected)
        return said;
    return `"${(0,wording/* brief */.dh)(found)}" ${expected.includes('#FeatureLine') ? 'comes before any `Feature:` line' : 'cannot stand here'}`;
}
function hasPlaceholder({ text }) {
    return /<[^<>]+>/.test(text);
}
function stepOf({ keyword, text, location, docString, dataTable }) {
    const table = dataTable?.rows.map(({ cells }) => cells.map(({ value }) => value));
    return { keyword: keyword.trim(), text, line: location.line, docString: docString?.content, table };
}
function backgroundOf(children) {
    return children.flatMap(({ background }) => background?.steps.map(stepOf) ?? []);
}
function rowsOf({ tableHeader, tableBody }) {
    return tableBody.map(({ cells }) => Object.fromEntries(cells.map(({ value }, column) => [tableHeader?.cells[column]?.value, value])));
}
function placesOf({ tableHeader, tableBody }) {
    const columns = tableHeader?.cells.map(({ value }) => value) ?? [];
    return tableBody.map(({ location }) => ({ line: location.line, columns }));
}
/** Tags and blank lines may stand between. */
function commentsAbove(line, written, comments) {
    const found = [];
    for (let at = line - 1; at > 0; at--) {
        const comment = comments.get(at);
        if (comment)
            found.push(comment);
        else if (!/^\s*(`?@|$)/.test(written[at - 1]))
            break;
    }
    return found.reverse();
}
function commentedOut(from, line, comments, keywords) {
    let hasStep = false;
    for (let to = line - 1; to >= from; to--) {
        const text = comments.get(to)?.text ?? '';
        if (hasStep && keywords.titleOf(text)?.startsWith('scenario'))
            return { from, to };
        hasStep ||= keywords.isStep(text);
    }
    return undefined;
}
/** To be asked for rising lines. */
function headingTracker(headings) {
    let open = [];
    let next = 0;
    return (line) => {
        for (let heading = headings[next]; heading && heading.line < line; heading = headings[++next]) {
            const { level } = heading;
            open = [...open.filter((each) => each.level < level), heading];
        }
        return open.map(({ text, line }) => ({ text, line }));
    };
}


/***/ })

};
;