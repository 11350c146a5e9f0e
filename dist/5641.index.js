"use strict";
exports.id = 5641;
exports.ids = [5641];
exports.modules = {

/***/ 95641:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStages: () => (/* binding */ runStages)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/gates/differential-mutation/mutant.ts
var differential_mutation_mutant = __webpack_require__(15085);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/subjects.ts
var subjects = __webpack_require__(16423);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/witness.ts
var source_witness = __webpack_require__(81351);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/progress.ts
const MILLISECONDS_BETWEEN_LINES = 5000;
/** Tells whoever waits how far the mutants are. */
class Meter {
    total;
    progress;
    done = 0;
    /** The pace is measured from here, since starting up says nothing about it. */
    #first;
    #shown = performance.now();
    constructor(total, progress) {
        this.total = total;
        this.progress = progress;
        if (total)
            progress(`Mutants to run: ${total}`);
    }
    /** `more` are finished and not yet in `done`. */
    show(more) {
        const [time, done] = [performance.now(), this.done + more];
        this.#first ??= { time, done };
        if (done <= this.#first.done || time - this.#shown < MILLISECONDS_BETWEEN_LINES)
            return;
        this.#shown = time;
        const pace = (time - this.#first.time) / (done - this.#first.done);
        const seconds = Math.ceil((pace * (this.total - done)) / 1000);
        const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
        this.progress(`Mutants run: ${done} of ${this.total}, about ${left} left`);
    }
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/projects.ts + 2 modules
var engine_projects = __webpack_require__(72426);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/lane.ts
var lane = __webpack_require__(98501);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/test-order.ts

/** Rough costs, in calls and loop turns. Unlike times, they give the same order in every run. */
const COST = { loadingFile: 50_000, declaringTest: 200, runningTest: 1000 };
const QUICK_TEST_MILLISECONDS = 25;
/** So many tests that reach a mutant have an even chance of detecting it. */
const TESTS_FOR_EVEN_CHANCE = 3;
/** The files that reach a mutant, the one most likely to detect it for its cost first. */
function trialOf(mutant, files) {
    const steps = files.flatMap((file) => {
        const { survey } = file;
        const reach = survey?.ran.length ? survey.reach[mutant] : undefined;
        if (!survey || !reach)
            return [];
        return [
            {
                file,
                tests: reach.tests ?? undefined,
                hits: reach.hits,
                slowness: slownessOf(survey),
                cost: costOfKill(survey, reach),
            },
        ];
    });
    steps.sort((a, b) => a.slowness - b.slowness || a.cost - b.cost || (0,finding/* compareText */.n6)(a.file.name, b.file.name));
    return { mutant, steps, hits: steps.reduce((sum, { hits }) => sum + hits, 0), passed: [] };
}
/** Only the clock shows tests that wait for a process or a server. All quick tests count as 0. */
function slownessOf({ ran, testMilliseconds = 0 }) {
    return Math.max(0, Math.floor(Math.log2(testMilliseconds / ran.length / QUICK_TEST_MILLISECONDS)));
}
function costOfKill({ ran, steps }, { tests }) {
    const count = (tests ?? ran).length;
    const cost = COST.loadingFile + ran.length * COST.declaringTest + count * (COST.runningTest + steps / ran.length);
    return cost / (count / (count + TESTS_FOR_EVEN_CHANCE));
}

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/batch.ts
/** Stryker's. */
const HIT_FACTOR = 100;
const SPARE_HITS = 1e5;
const SPARE_STEPS = 1e7;
const SPARE_MILLISECONDS = { first: 1500, careful: 5000, hint: 10_000, control: 60_000 };
/** A control run failed, so what was found with the file in that way cannot be trusted. */
class ControlFailed extends Error {
}
const isHint = ({ hits }) => hits === undefined;
const isCaught = ({ failure, ranAway }) => Boolean(failure || ranAway);
/** One busy test file must not let an endless loop run long in all the others. */
function hitLimit({ hits = Infinity, steps, passed }) {
    const here = steps[passed.length]?.hits ?? SPARE_STEPS;
    return Math.min(HIT_FACTOR * hits, HIT_FACTOR * here + SPARE_HITS);
}
/** Trials that share a lane, a test file and their control runs. */
class Batch {
    lane;
    file;
    isAlone;
    way;
    failedControl;
    /** A mutant failed the same tests once and passed them once. */
    wasErratic = false;
    #controls = new Map();
    /** A detection, or the tests that passed. A trial that is left out is run again. */
    #results = new Map();
    constructor(lane, file, 
    /** No other lane can be in its way. */
    isAlone) {
        this.lane = lane;
        this.file = file;
        this.isAlone = isAlone;
        this.way = { ...file };
    }
    async run(trials) {
        let catches = [];
        for (const trial of trials) {
            const outcome = await this.#mutate(trial, false);
            // The earlier catches' controls would need the realm that has just been lost, so they are run again.
            if ((!outcome.probes || outcome.isSpent) && !outcome.wasFresh)
                catches = [];
            // State from an earlier run may have let the mutant pass.
            const isInDoubt = outcome.keepsState && !outcome.wasFresh && !isHint(trial);
            if (isCaught(outcome) || isInDoubt)
                catches.push({ trial, outcome });
            else
                this.#results.set(trial, outcome.ran);
        }
        const unsure = [];
        for (const each of catches)
            if (!(await this.#confirm(each)))
                unsure.push(each.trial);
        for (const trial of unsure)
            await this.#runWithCare(trial);
        return this.#results;
    }
    #testsOf({ steps, passed }) {
        return this.way.isWhole ? undefined : steps[passed.length]?.tests;
    }
    #jobFor(tests, fresh) {
        const { name, survey, isUndivided } = this.way;
        return { file: name, tests, fresh, parts: tests && !isUndivided ? survey?.parts : undefined };
    }
    async #mutate(trial, isCareful, tests = this.#testsOf(trial)) {
        const { survey } = this.file;
        const spare = SPARE_MILLISECONDS[isHint(trial) ? 'hint' : isCareful ? 'careful' : 'first'];
        const limits = {
            hits: hitLimit(trial),
            steps: HIT_FACTOR * (survey?.steps ?? 0) + SPARE_STEPS,
            milliseconds: 2 * (survey?.milliseconds ?? 0) + spare,
        };
        const job = { ...this.#jobFor(tests, isCareful || this.way.isFresh), mutant: trial.mutant, limits };
        const divided = await this.lane.run(job);
        if (isHint(trial) || isCaught(divided))
            return divided;
        // A test may check less without the files that were left out.
        const outcome = job.parts ? await this.lane.run({ ...job, parts: undefined }) : divided;
        if (isCaught(outcome))
            this.#distrust(job);
        // Some titles differ from run to run.
        if (!tests || outcome.ran.length >= tests.length)
            return outcome;
        trial.steps[trial.passed.length].tests = undefined;
        return this.lane.run({ ...job, tests: undefined, parts: undefined });
    }
    /** Runs tests without a mutant, or recalls how that went. */
    async #unmutated(tests, fresh = this.way.isFresh) {
        const milliseconds = 10 * (this.file.survey?.milliseconds ?? 0) + SPARE_MILLISECONDS.control;
        const job = { ...this.#jobFor(tests, fresh), limits: { hits: 0, steps: Number.MAX_VALUE, milliseconds } };
        const key = JSON.stringify([tests, fresh, Boolean(job.parts)]);
        // New realms are alike, so their controls keep. One a batch still runs, in case a mutant has altered files.
        const kept = fresh && this.#controls.size ? this.file.controls.get(key) : undefined;
        const outcome = this.#controls.get(key) ?? kept ?? (await this.lane.run(job));
        this.#controls.set(key, outcome);
        if (fresh && !isCaught(outcome))
            this.file.controls.set(key, outcome);
        return { job, outcome };
    }
    /** The same, for tests that must pass. */
    async #control(tests, fresh) {
        const { job, outcome } = await this.#unmutated(tests, fresh);
        return isCaught(outcome) ? this.#distrust(job) : outcome;
    }
    #distrust(job) {
        this.failedControl = job;
        throw new ControlFailed();
    }
    async #confirm({ trial, outcome }) {
        const { probes, isDoubtful, ranAway } = outcome;
        if (!isCaught(outcome) || !probes || isDoubtful || (ranAway && isHint(trial)))
            return false;
        return (await this.#confirmByKiller(trial, outcome)) || this.#confirmByAll(trial, outcome);
    }
    /** The failed test alone is the cheapest proof, and the one that later edits are least likely to void. */
    async #confirmByKiller(trial, { failure, ran, ranAway, keepsState }) {
        if (!failure?.test || ran.length < 2 || ranAway || keepsState || this.way.isWhole)
            return false;
        const { outcome: control } = await this.#unmutated([failure.test]);
        if (isCaught(control) || !control.ran.length)
            return false;
        const again = await this.#mutate(trial, false, [failure.test]);
        const isAlike = again.realm === control.realm || (again.wasFresh && control.wasFresh);
        if (!isAlike || again.failure?.test !== failure.test || again.isDoubtful)
            return false;
        this.#detect(trial, again, control);
        return true;
    }
    async #confirmByAll(trial, outcome) {
        const { failure, ranAway, ran, wasFresh, realm, keepsState } = outcome;
        const tests = failure?.test && !this.way.isWhole ? ran : this.#testsOf(trial);
        const control = await this.#control(tests);
        if (tests && control.ran.length < tests.length)
            return false;
        if (!wasFresh && control.realm !== realm)
            return false;
        // Then the control may have loaded fewer files than the mutant's run did.
        const isDivided = Boolean(this.#jobFor(tests, false).parts);
        // One failure may be chance, another lane, or state that the run itself cleared up. A hint's test has killed before.
        const isEnough = ranAway || (wasFresh && this.isAlone && !isDivided) || (isHint(trial) && !keepsState);
        if (!isEnough && !isCaught(await this.#mutate(trial, false, tests))) {
            this.wasErratic = true;
            return false;
        }
        this.#detect(trial, outcome, control);
        return true;
    }
    /** In realms of their own, with time to spare. */
    async #runWithCare(trial) {
        const outcome = isHint(trial) ? undefined : await this.#mutate(trial, true);
        if (outcome && isCaught(outcome))
            this.#detect(trial, outcome, await this.#control(this.#testsOf(trial), true));
        else
            this.#results.set(trial, outcome?.ran ?? []);
    }
    #detect(trial, { ranAway, failure, probes }, control) {
        const { file } = this;
        this.#results.set(trial, {
            status: ranAway ? 'Timeout' : 'Killed',
            file,
            killer: failure?.test && !ranAway ? { file: file.name, test: failure.test } : undefined,
            probes: probes && [...probes, ...(control.probes ?? [])],
        });
    }
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/pool.ts + 4 modules
var pool = __webpack_require__(11477);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/trials.ts



/** Mutants that share their control runs. */
const BATCH = 12;
/** A slow file gets smaller batches, so that little is lost when time runs out. */
const BATCH_MILLISECONDS = 12_000;
/**
 * Runs trials until each is detected or out of steps. A failure counts only once the same tests have passed without
 * the mutant, afterwards and in the same realm. Where they do not, the file is run in a slower and safer way.
 */
class Trials {
    pool;
    trials;
    onProgress;
    #waiting = new Map();
    #lanesAt = new Map();
    constructor(pool, trials, onProgress) {
        this.pool = pool;
        this.trials = trials;
        this.onProgress = onProgress;
    }
    run() {
        for (const trial of this.trials)
            this.#enqueue(trial);
        const [sample] = this.#waiting.keys();
        return this.pool.spread(this.trials.length, sample, (lane) => this.#take(lane));
    }
    #enqueue(trial) {
        const file = trial.steps[trial.passed.length]?.file;
        if (file)
            (0,collections/* addTo */.DN)(this.#waiting, file, trial);
    }
    /** A lane stays with its file, since a change costs a new realm. */
    #take(lane) {
        const lanesAt = (file) => this.#lanesAt.get(file) ?? 0;
        const running = [...this.#lanesAt.keys()].filter(lanesAt);
        if (running.some(({ isExclusive }) => isExclusive))
            return undefined;
        const open = [...this.#waiting].filter(([file, trials]) => trials.length && !(file.isExclusive && running.length));
        open.sort(([a, some], [b, others]) => lanesAt(a) - lanesAt(b) || others.length - some.length);
        const [file, trials] = open.find(([{ name }]) => name === lane.file) ?? open[0] ?? [];
        if (!file || !trials)
            return undefined;
        this.#lanesAt.set(file, lanesAt(file) + 1);
        const share = trials.length / (open.length > 1 ? 1 : 2);
        const taken = trials.splice(0, Math.ceil(Math.min(BATCH, share, BATCH_MILLISECONDS / (file.survey?.milliseconds ?? 1))));
        return this.#runBatch(lane, file, taken).finally(() => this.#lanesAt.set(file, lanesAt(file) - 1));
    }
    async #runBatch(lane, file, trials) {
        const isAlone = this.pool.size === 1 || file.isExclusive || file.survey?.isSelfContained;
        const batch = new Batch(lane, file, isAlone === true);
        const isCurrent = () => wayOf(batch.way) === wayOf(file);
        try {
            const results = await batch.run(trials);
            // Another lane may have been in its way.
            if (batch.wasErratic && !file.isExclusive && this.pool.size > 1)
                this.#runAgain(file, 'isExclusive');
            if (isCurrent())
                for (const [trial, result] of results)
                    record(trial, result);
        }
        catch (error) {
            if (!(error instanceof ControlFailed))
                throw error;
            if (isCurrent())
                await this.#takeMoreCare(batch, file, isCurrent);
        }
        for (const trial of trials)
            if (!trial.detection)
                this.#enqueue(trial);
        this.onProgress();
    }
    async #takeMoreCare({ lane, failedControl }, file, isCurrent) {
        if (failedControl?.parts)
            return this.#runAgain(file, 'isUndivided');
        const outcome = await lane.run({ ...failedControl, fresh: true });
        if (!isCurrent())
            return;
        const likely = file.survey?.isSelfContained ? 'isExclusive' : outcome.failure ? 'isWhole' : 'isFresh';
        const remedies = this.pool.isCommand ? [] : [likely, 'isExclusive', 'isWhole', 'isFresh'];
        const remedy = remedies.find((each) => !file[each]);
        const when = file.survey
            ? 'at times without any mutant, or once one has altered their files'
            : 'before any mutation';
        if (!remedy)
            throw (0,pool/* failingTests */.q)(when, file, outcome);
        this.#runAgain(file, remedy);
    }
    /** Throws away what the file has detected so far. */
    #runAgain(file, remedy) {
        file[remedy] = true;
        for (const trial of this.trials.filter(({ detection }) => detection?.file === file)) {
            trial.detection = undefined;
            this.#enqueue(trial);
        }
    }
}
function wayOf({ isFresh, isWhole, isExclusive, isUndivided }) {
    return [isFresh, isWhole, isExclusive, isUndivided].join();
}
function record(trial, result) {
    if (Array.isArray(result))
        trial.passed.push(result);
    else
        trial.detection = result;
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/round.ts






const SHOWN_TESTS = 3;
const MUTANTS_WORTH_A_LANE = 40;
/** Takes mutants through the tests of each project that may reach them, and writes their verdicts. */
class Round {
    bed;
    meter;
    constructor(bed, meter) {
        this.bed = bed;
        this.meter = meter;
    }
    async run(candidates) {
        try {
            for (let open = candidates; open.length; open = open.filter(({ mutant }) => (0,differential_mutation_mutant/* isPending */.mm)(mutant))) {
                const project = open[0]?.projects[0];
                if (!project)
                    return;
                const pool = await this.bed.pools.of(project);
                const due = open.filter(({ projects }) => projects.includes(project));
                await this.#runIn(pool, due);
            }
        }
        catch (error) {
            if (!(error instanceof lane/* OutOfTime */.fg))
                throw error;
        }
    }
    async #runIn(pool, candidates) {
        pool.wake(lanesFor(candidates));
        const hinted = candidates.flatMap((candidate) => {
            const hint = candidate.order.hint(candidate.mutant);
            const file = hint && pool.files.get(hint.file);
            return file ? [[candidate, { mutant: candidate.id, steps: [{ file, tests: [hint.test] }], passed: [] }]] : [];
        });
        await this.#try(pool, hinted);
        const rest = candidates.filter(({ mutant }) => !(0,differential_mutation_mutant/* isDetected */.vM)(mutant));
        const related = new Map();
        for (const path of new Set(rest.map(({ order }) => order.subject.path)))
            related.set(path, await pool.related(this.bed.state, path));
        try {
            await pool.survey([...related.values()].flat(), this.bed.instruments, lanesFor(rest));
        }
        catch (error) {
            return this.#fallBack(pool, error);
        }
        await this.#try(pool, rest.map((each) => [each, trialOf(each.id, related.get(each.order.subject.path) ?? [])]));
    }
    /** Tests that fail in our worker may pass under their own command. If not, the worker names the failure best. */
    async #fallBack({ isCommand, project }, error) {
        if (isCommand || !(error instanceof lane/* FailingTests */._O))
            throw error;
        const pool = await this.bed.pools.fallBack(project);
        await pool.survey([...pool.files.values()], this.bed.instruments).catch(() => {
            throw error;
        });
    }
    async #try(pool, pairs) {
        const trials = pairs.map(([, trial]) => trial);
        const isOver = ({ detection, steps, passed, hits }) => Boolean(detection) || (hits !== undefined && passed.length === steps.length);
        try {
            await new Trials(pool, trials, () => this.meter.show(trials.filter(isOver).length)).run();
        }
        finally {
            if (trials.length)
                for (const engine of pool.engines)
                    this.bed.engines.add(engine);
            for (const [candidate, trial] of pairs.filter(([, each]) => isOver(each))) {
                if (trial.detection)
                    this.#detected(pool, candidate, trial.detection);
                else
                    this.#passed(pool, candidate, trial);
            }
        }
    }
    #detected({ isOneFile, project }, { mutant, witness }, { status, killer, probes }) {
        const fired = [...new Set(probes)].flatMap((number) => this.bed.instruments.probes[number] ?? []);
        for (const { path, name, isWhole } of fired) {
            if (isWhole)
                witness.addWhole(path);
            else
                witness.add(path, name);
        }
        // A package of the workspace that left no trace may have been loaded from its build output.
        const built = project.uses.filter((folder) => !fired.some(({ path }) => (0,paths/* isWithin */.UO)(folder, path)));
        for (const path of built.length ? this.bed.state.scripts : []) {
            if (built.some((folder) => (0,paths/* isWithin */.UO)(folder, path)))
                witness.addWhole(path);
        }
        witness.hasEveryTest ||= isOneFile;
        this.#settle(mutant, { status, killer, isTraced: probes !== undefined });
    }
    #passed({ project, isOneFile }, candidate, { steps, passed }) {
        const { mutant, order } = candidate;
        const named = passed.map((tests, at) => tests.map((test) => (isOneFile ? test : `${steps[at]?.file.name}: ${test}`)));
        candidate.passed = [...candidate.passed, ...named.flat()];
        candidate.isReached ||= steps.length > 0;
        candidate.projects = candidate.projects.filter((each) => each !== project);
        if (candidate.projects.length)
            return;
        if (candidate.isReached && !candidate.passed.length) {
            throw new finding/* CannotCheck */.k_(`No test ran for the mutant ${mutant.mutation} of ${(0,differential_mutation_mutant/* idOf */.TH)(order.subject)}, though tests reach it.`);
        }
        const tests = { testCount: candidate.passed.length, tests: candidate.passed.toSorted().slice(0, SHOWN_TESTS) };
        this.#settle(mutant, candidate.isReached ? { status: 'Survived', ...tests } : { status: 'NoCoverage' });
    }
    #settle(mutant, verdict) {
        Object.assign(mutant, verdict);
        this.meter.done += 1;
    }
}
function lanesFor(candidates) {
    return Math.ceil(candidates.length / MUTANTS_WORTH_A_LANE);
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/test-bed.ts + 3 modules
var test_bed = __webpack_require__(48000);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/session.ts








function runStages(context, state, stages) {
    return test_bed/* TestBed */.G.open(context, state, async (bed) => {
        const orders = stages.flatMap((stage) => stage.orders);
        const subjects = orders.map(({ subject }) => subject);
        bed.deadline = stages[0]?.deadline ?? 0;
        const [first] = (0,engine_projects/* projectsFor */.KB)(bed.projects, subjects[0]?.path ?? '');
        const placed = await bed.prepare(subjects, first, detailFor(context, subjects));
        const filled = new Map();
        const candidates = new Map();
        for (const order of orders) {
            const { ids, mutants } = await mutantsOf(state, order.subject, placed.get(order.subject.path) ?? []);
            const witness = new source_witness/* Witness */.ei();
            const projects = (0,engine_projects/* projectsFor */.KB)(bed.projects, order.subject.path);
            const all = mutants.map((mutant, at) => ({
                id: ids[at],
                mutant,
                order,
                witness,
                projects,
                passed: [],
            }));
            filled.set(order, { mutants, witness });
            candidates.set(order, all.filter(({ mutant }) => (0,differential_mutation_mutant/* isPending */.mm)(mutant) && order.wants(mutant)));
        }
        const meter = new Meter([...candidates.values()].flat().length, context.progress);
        for (const { orders, deadline } of stages) {
            if (performance.now() >= deadline)
                break;
            bed.deadline = deadline;
            await new Round(bed, meter).run(orders.flatMap((order) => candidates.get(order) ?? []));
        }
        const ambient = bed.ambientScripts();
        for (const { witness } of filled.values())
            for (const path of ambient)
                witness.addWhole(path);
        return { filled, engines: [...bed.engines] };
    });
}
/**
 * Which scripts get a probe in each function, at the cost of parsing them. A manifest needs that everywhere.
 * Otherwise it only serves to stop a loop that a mutant has made endless, which is likely to lie nearby.
 */
function detailFor({ options }, subjects) {
    const folders = new Set(subjects.map(({ path }) => (0,paths/* folderOf */.yS)(path)));
    return (path) => Boolean(options.update || options.shard) || folders.has((0,paths/* folderOf */.yS)(path));
}
async function mutantsOf(state, subject, placed) {
    const body = await subjects/* Body */.n.of(state.snapshot, subject);
    const keyOf = body.keyer();
    const own = placed.flatMap(({ id, location: { start, end }, mutatorName, replacement, status }) => {
        const place = { line: start.line + 1, column: start.column + 1, endLine: end.line + 1, endColumn: end.column + 1 };
        const key = keyOf(place, mutatorName);
        return key ? [{ id, mutant: { key, replacement, status: status ?? 'Pending', reused: false } }] : [];
    });
    return { ids: own.map(({ id }) => id), mutants: body.locate(own.map(({ mutant }) => mutant)) };
}


/***/ })

};
;