"use strict";
exports.id = 7657;
exports.ids = [7657];
exports.modules = {

/***/ 7657:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStages: () => (/* binding */ runStages)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/gates/differential-mutation/mutant.ts
var differential_mutation_mutant = __webpack_require__(5085);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/inputs.ts
var inputs = __webpack_require__(1383);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/subjects.ts
var subjects = __webpack_require__(6423);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/witness.ts
var source_witness = __webpack_require__(3732);
// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/lane.ts
var lane = __webpack_require__(8501);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/meter.ts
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

// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/projects.ts + 1 modules
var engine_projects = __webpack_require__(3709);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/crew.ts + 2 modules
var crew = __webpack_require__(5802);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/sitting.ts
/** Stryker's. */
const HIT_FACTOR = 100;
const SPARE_STEPS = 1e7;
const SPARE_MILLISECONDS = { first: 1500, careful: 5000, hint: 10_000 };
/** A control run failed, so what was found with the file in that way cannot be trusted. */
class Unsettled extends Error {
}
const isCaught = ({ failure, ranAway }) => Boolean(failure || ranAway);
/** One batch, on one lane and one test file. */
class Sitting {
    lane;
    file;
    way;
    failedControl;
    #controls = new Map();
    /** A detection, or the tests that passed. A trial that is left out is run again. */
    #results = new Map();
    constructor(lane, file) {
        this.lane = lane;
        this.file = file;
        this.way = { ...file };
    }
    async run(batch) {
        const catches = [];
        for (const trial of batch) {
            const outcome = await this.#mutate(trial, false);
            const isRealmGone = !outcome.probes || outcome.isSpent;
            if (isCaught(outcome))
                catches.push({ trial, outcome });
            else if (outcome.keepsState && !outcome.wasFresh && trial.hits)
                catches.push({ trial, outcome });
            else
                this.#results.set(trial, outcome.ran);
            // The others' controls would need the realm that has just been lost.
            if (isRealmGone && !outcome.wasFresh)
                catches.splice(0, catches.length - Number(catches.at(-1)?.trial === trial));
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
    async #mutate(trial, isCareful, tests = this.#testsOf(trial)) {
        const { name, survey } = this.file;
        const spare = SPARE_MILLISECONDS[trial.hits ? (isCareful ? 'careful' : 'first') : 'hint'];
        const limits = {
            hits: HIT_FACTOR * (trial.hits ?? SPARE_STEPS),
            steps: HIT_FACTOR * (survey?.steps ?? 0) + SPARE_STEPS,
            milliseconds: 2 * (survey?.milliseconds ?? 0) + spare,
        };
        const job = { file: name, mutant: trial.mutant, limits, fresh: isCareful || this.way.isFresh };
        const outcome = await this.lane.run({ ...job, tests });
        // Some titles differ from run to run.
        const isShort = tests && trial.hits && !isCaught(outcome) && outcome.ran.length < tests.length;
        if (!isShort)
            return outcome;
        trial.steps[trial.passed.length].tests = undefined;
        return this.lane.run(job);
    }
    async #control(tests, fresh = this.way.isFresh) {
        const job = { file: this.file.name, tests, fresh };
        const key = JSON.stringify(job);
        const limits = {
            hits: 0,
            steps: Number.MAX_VALUE,
            milliseconds: 10 * (this.file.survey?.milliseconds ?? 0) + 60_000,
        };
        // New realms are alike, so their controls keep. One a batch still runs, in case a mutant has altered files.
        const kept = fresh && this.#controls.size ? this.file.controls.get(key) : undefined;
        const outcome = this.#controls.get(key) ?? kept ?? (await this.lane.run({ ...job, limits }));
        this.#controls.set(key, outcome);
        if (fresh && !isCaught(outcome))
            this.file.controls.set(key, outcome);
        if (!isCaught(outcome))
            return outcome;
        this.failedControl = { ...job, limits };
        throw new Unsettled();
    }
    async #confirm({ trial, outcome }) {
        const { failure, ranAway, ran, probes, isDoubtful, wasFresh, realm } = outcome;
        if (!isCaught(outcome) || !probes || isDoubtful || (ranAway && !trial.hits))
            return false;
        const tests = failure?.test && !this.way.isWhole ? ran : this.#testsOf(trial);
        const control = await this.#control(tests);
        if (tests && control.ran.length < tests.length)
            return false;
        if (!wasFresh && control.realm !== realm)
            return false;
        if (!wasFresh && !ranAway && !(await this.#failsAgain(trial, outcome, tests)))
            return false;
        this.#detect(trial, outcome, control);
        return true;
    }
    /** The first time may have been chance, or state that the run itself cleared up. */
    async #failsAgain(trial, { failure, keepsState }, tests) {
        const again = failure?.test && !keepsState && !this.way.isWhole ? [failure.test] : tests;
        const isRepeat = !trial.hits && !keepsState;
        return isRepeat || isCaught(await this.#mutate(trial, false, again));
    }
    /** In realms of their own, with time to spare. */
    async #runWithCare(trial) {
        const outcome = trial.hits ? await this.#mutate(trial, true) : undefined;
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
    crew;
    trials;
    onProgress;
    #waiting = new Map();
    #lanesAt = new Map();
    constructor(crew, trials, onProgress) {
        this.crew = crew;
        this.trials = trials;
        this.onProgress = onProgress;
    }
    run() {
        for (const trial of this.trials)
            this.#enqueue(trial);
        return this.crew.spread(this.trials.length, (lane) => this.#take(lane));
    }
    #enqueue(trial) {
        const file = trial.steps[trial.passed.length]?.file;
        if (file)
            (0,collections/* addTo */.DN)(this.#waiting, file, trial);
    }
    /** A lane stays with its file, since a change costs a new realm. */
    #take(lane) {
        const lanesAt = (file) => this.#lanesAt.get(file) ?? 0;
        const open = [...this.#waiting].filter(([file, trials]) => trials.length && !(file.isExclusive && lanesAt(file)));
        open.sort(([a, some], [b, others]) => lanesAt(a) - lanesAt(b) || others.length - some.length);
        const [file, trials] = open.find(([{ name }]) => name === lane.file) ?? open[0] ?? [];
        if (!file || !trials)
            return undefined;
        this.#lanesAt.set(file, lanesAt(file) + 1);
        const share = trials.length / (open.length > 1 ? 1 : 2);
        const batch = trials.splice(0, Math.ceil(Math.min(BATCH, share, BATCH_MILLISECONDS / (file.survey?.milliseconds ?? 1))));
        return this.#runBatch(lane, file, batch).finally(() => this.#lanesAt.set(file, lanesAt(file) - 1));
    }
    async #runBatch(lane, file, batch) {
        const sitting = new Sitting(lane, file);
        const isCurrent = () => wayOf(sitting.way) === wayOf(file);
        try {
            const results = await sitting.run(batch);
            if (isCurrent())
                for (const [trial, result] of results)
                    record(trial, result);
        }
        catch (error) {
            if (!(error instanceof Unsettled))
                throw error;
            if (isCurrent())
                await this.#takeMoreCare(sitting, file, isCurrent);
        }
        for (const trial of batch)
            if (!trial.detection)
                this.#enqueue(trial);
        this.onProgress();
    }
    async #takeMoreCare({ lane, failedControl }, file, isCurrent) {
        const outcome = await lane.run({ ...failedControl, fresh: true });
        if (!isCurrent())
            return;
        const likely = outcome.failure ? 'isWhole' : 'isFresh';
        const remedies = this.crew.isCommand ? [] : [likely, 'isExclusive', 'isWhole', 'isFresh'];
        const remedy = [...remedies, 'isExclusive'].find((each) => !file[each]);
        const when = file.survey
            ? 'at times without any mutant, or once one has altered their files'
            : 'before any mutation';
        if (!remedy)
            throw (0,crew/* failingTests */.q)(when, file, outcome);
        file[remedy] = true;
        for (const trial of this.trials.filter(({ detection }) => detection?.file === file)) {
            trial.detection = undefined;
            this.#enqueue(trial);
        }
    }
}
function wayOf({ isFresh, isWhole, isExclusive }) {
    return [isFresh, isWhole, isExclusive].join();
}
function record(trial, result) {
    if (Array.isArray(result))
        trial.passed.push(result);
    else
        trial.detection = result;
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/workshop.ts + 1 modules
var workshop = __webpack_require__(8160);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/session.ts











const SHOWN_TESTS = 3;
const MUTANTS_WORTH_A_LANE = 40;
function runStages(context, state, stages) {
    return workshop/* Workshop */.c.open(context, state, async (workshop) => {
        const orders = stages.flatMap((stage) => stage.orders);
        const subjects = orders.map(({ subject }) => subject);
        workshop.deadline = stages[0]?.deadline ?? 0;
        const placed = await workshop.prepare(subjects, (0,engine_projects/* projectsFor */.KB)(workshop.projects, subjects[0]?.path ?? '')[0]);
        const filled = new Map();
        const entrants = new Map();
        for (const order of orders) {
            const { ids, mutants } = await mutantsOf(state, order.subject, placed.get(order.subject.path) ?? []);
            const witness = new source_witness/* Witness */.ei();
            const projects = (0,engine_projects/* projectsFor */.KB)(workshop.projects, order.subject.path);
            const all = mutants.map((mutant, at) => ({
                id: ids[at],
                mutant,
                order,
                witness,
                projects,
                passed: [],
            }));
            filled.set(order, { mutants, witness });
            entrants.set(order, all.filter(({ mutant }) => mutant.status === 'Pending' && order.wants(mutant)));
        }
        const meter = new Meter([...entrants.values()].flat().length, context.progress);
        for (const { orders, deadline } of stages) {
            if (performance.now() >= deadline)
                break;
            workshop.deadline = deadline;
            await new Round(workshop, meter).run(orders.flatMap((order) => entrants.get(order) ?? []));
        }
        const ambient = workshop.ambientScripts();
        for (const { witness } of filled.values())
            for (const path of ambient)
                witness.addWhole(path);
        return { filled, engines: [...workshop.engines] };
    });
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
/** Takes mutants through the tests of each project that may reach them, and writes their verdicts. */
class Round {
    workshop;
    meter;
    constructor(workshop, meter) {
        this.workshop = workshop;
        this.meter = meter;
    }
    async run(entrants) {
        try {
            for (let open = entrants; open.length; open = open.filter(({ mutant }) => mutant.status === 'Pending')) {
                const project = open[0]?.projects[0];
                if (!project)
                    return;
                const crew = await this.workshop.crewOf(project);
                const due = open.filter(({ projects }) => projects.includes(project));
                await this.#runIn(crew, due).finally(() => {
                    for (const engine of crew.engines)
                        this.workshop.engines.add(engine);
                });
            }
        }
        catch (error) {
            if (!(error instanceof lane/* OutOfTime */.fg))
                throw error;
        }
    }
    async #runIn(crew, entrants) {
        const hinted = entrants.flatMap((entrant) => {
            const hint = entrant.order.hint(entrant.mutant);
            const file = hint && crew.files.get(hint.file);
            return file ? [[entrant, { mutant: entrant.id, steps: [{ file, tests: [hint.test] }], passed: [] }]] : [];
        });
        await this.#try(crew, hinted);
        const rest = entrants.filter(({ mutant }) => !(0,differential_mutation_mutant/* isDetected */.vM)(mutant));
        const related = new Map();
        for (const path of new Set(rest.map(({ order }) => order.subject.path)))
            related.set(path, await crew.related(path));
        await crew.survey([...related.values()].flat(), this.workshop.instruments, Math.ceil(rest.length / MUTANTS_WORTH_A_LANE));
        await this.#try(crew, rest.map((each) => [each, trialOf(each.id, related.get(each.order.subject.path) ?? [])]));
    }
    async #try(crew, pairs) {
        const trials = pairs.map(([, trial]) => trial);
        const isOver = ({ detection, steps, passed, hits }) => Boolean(detection) || (hits !== undefined && passed.length === steps.length);
        try {
            await new Trials(crew, trials, () => this.meter.show(trials.filter(isOver).length)).run();
        }
        finally {
            for (const [entrant, trial] of pairs.filter(([, each]) => isOver(each))) {
                if (trial.detection)
                    this.#detected(crew, entrant, trial.detection);
                else
                    this.#passed(crew, entrant, trial);
            }
        }
    }
    #detected({ isCommand, project }, { mutant, witness }, { status, killer, probes }) {
        const fired = [...new Set(probes)].flatMap((number) => this.workshop.instruments.probes[number] ?? []);
        for (const { path, name } of fired) {
            if ((0,inputs/* isTestCode */.MH)(path))
                witness.addWhole(path);
            else
                witness.add(path, name);
        }
        // A package of the workspace that left no trace may have been loaded from its build output.
        const built = project.uses.filter((folder) => !fired.some(({ path }) => (0,paths/* isWithin */.UO)(folder, path)));
        for (const path of built.length ? this.workshop.state.scripts : []) {
            if (built.some((folder) => (0,paths/* isWithin */.UO)(folder, path)))
                witness.addWhole(path);
        }
        witness.hasEveryTest ||= isCommand;
        this.#settle(mutant, { status, killer, isTraced: probes !== undefined });
    }
    #passed({ project, isCommand }, entrant, { steps, passed }) {
        const { mutant, order } = entrant;
        const named = passed.map((tests, at) => tests.map((test) => (isCommand ? test : `${steps[at]?.file.name}: ${test}`)));
        entrant.passed = [...entrant.passed, ...named.flat()];
        entrant.isReached ||= steps.length > 0;
        entrant.projects = entrant.projects.filter((each) => each !== project);
        if (entrant.projects.length)
            return;
        if (entrant.isReached && !entrant.passed.length) {
            throw new finding/* CannotCheck */.k_(`No test ran for the mutant ${mutant.mutation} of ${(0,differential_mutation_mutant/* idOf */.TH)(order.subject)}, though tests reach it.`);
        }
        const tests = { testCount: entrant.passed.length, tests: entrant.passed.slice(0, SHOWN_TESTS) };
        this.#settle(mutant, entrant.isReached ? { status: 'Survived', ...tests } : { status: 'NoCoverage' });
    }
    #settle(mutant, verdict) {
        Object.assign(mutant, verdict);
        this.meter.done += 1;
    }
}
/** The file with most tests that reach the mutant goes first. Times would make the order differ from run to run. */
function trialOf(mutant, files) {
    const reaching = files.flatMap((file) => {
        const reach = file.survey?.ran.length ? file.survey.reach[mutant] : undefined;
        return reach ? [{ file, tests: reach.tests ?? undefined, hits: reach.hits }] : [];
    });
    reaching.sort((a, b) => (b.tests?.length ?? 0) - (a.tests?.length ?? 0) || (0,finding/* compareText */.n6)(a.file.name, b.file.name));
    return { mutant, steps: reaching, hits: reaching.reduce((sum, { hits }) => sum + hits, 0), passed: [] };
}


/***/ })

};
;