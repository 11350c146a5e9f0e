"use strict";
exports.id = 1398;
exports.ids = [1398];
exports.modules = {

/***/ 41398:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toolchain: () => (/* binding */ toolchain)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);


/** What projects call the dependencies of their tests, the narrowest first. */
const TEST_GROUPS = ['test', 'tests', 'testing', 'dev'];
const PYTEST_SETTINGS = ['pyproject.toml', 'pytest.ini', 'pytest.toml', 'setup.cfg', 'tox.ini'];
/** pytest-cov and pytest-xdist each leave `coverage run` with no data. */
const NEEDS_PYTEST_COV = /--cov\b|--numprocesses|[\s"']-n[\s=,"']{0,9}(auto|logical|\d)/;
async function toolchain(files) {
    const settings = await files.read(...PYTEST_SETTINGS);
    const isDjango = files.has('manage.py') && !/pytest/.test(settings + (await files.read('requirements.txt')));
    const usesPlugin = !isDjango && NEEDS_PYTEST_COV.test(settings);
    const { run, ...manager } = await managerOf(files, [usesPlugin ? 'pytest-cov' : 'coverage', 'pytest']);
    const coverage = usesPlugin
        ? `${run}python -m pytest --cov --cov-report=xml`
        : `${run}coverage run ${isDjango ? 'manage.py test' : '-m pytest'} && ${run}coverage xml`;
    return { ...manager, testRunner: isDjango ? 'django' : 'pytest', coverage, report: 'coverage.xml' };
}
async function managerOf(files, tools) {
    const [pyproject] = files.hasOwn('pyproject.toml') ? await files.parse('pyproject.toml', readPyproject) : [];
    const { extra, group } = pyproject ?? {};
    const addTools = `pip install ${tools.join(' ')}`;
    const fromPipx = (name, install, run = `${name} run `) => ({
        packageManager: name,
        bootstrap: `pipx install ${name}`,
        install,
        run,
    });
    if (files.has('uv.lock')) {
        const run = `uv run ${tools.map((tool) => `--with ${tool} `).join('')}`;
        return fromPipx('uv', `uv sync${flag('--extra', extra)}${flag('--group', group)}`, run);
    }
    if (files.has('poetry.lock')) {
        return fromPipx('poetry', `poetry install${flag('--extras', extra)} && poetry run ${addTools}`);
    }
    if (files.has('Pipfile'))
        return fromPipx('pipenv', `pipenv install --dev && pipenv run ${addTools}`);
    const isPackage = pyproject?.isPackage || files.hasOwn('setup.py');
    const itself = isPackage ? ` -e ${extra ? `".[${extra}]"` : '.'}` : '';
    const lists = requirementLists(files).map((name) => flag('-r', name));
    return {
        packageManager: 'pip',
        // `--group` is newer than the runner's pip.
        bootstrap: group && 'python -m pip install --upgrade pip',
        install: `python -m ${addTools}${lists.join('')}${flag('--group', group)}${itself}`,
        run: '',
    };
}
function requirementLists({ hasOwn }) {
    const forTests = TEST_GROUPS.flatMap((name) => [
        `requirements-${name}.txt`,
        `requirements_${name}.txt`,
        `${name}-requirements.txt`,
        `requirements/${name}.txt`,
        `${name}/requirements.txt`,
    ]);
    return [...['requirements.txt'].filter(hasOwn), ...forTests.filter(hasOwn).slice(0, 1)];
}
function flag(name, value) {
    return value ? ` ${name} ${value}` : '';
}
function readPyproject(text, path) {
    const testGroupIn = (table) => TEST_GROUPS.find((name) => name in Object(table));
    try {
        const data = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
        return {
            isPackage: 'project' in data || 'build-system' in data,
            extra: testGroupIn(Object(data.project)['optional-dependencies']),
            group: testGroupIn(data['dependency-groups']),
        };
    }
    catch (error) {
        throw error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx ? new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'it is not valid TOML', error.line) : error;
    }
}


/***/ })

};
;