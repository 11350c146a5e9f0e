"use strict";
exports.id = 651;
exports.ids = [651];
exports.modules = {

/***/ 651:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    layer: {
        id: 'arch/layer',
        severity: 'error',
        summary: 'A file imports from a layer that its own layer may not import.',
        help: 'A layer that reaches past its boundary can no longer be changed or tested alone. Declare what it needs as an ' +
            'interface in its own layer and have the other layer supply it, or move the code to a layer that both may import.',
    },
    cycle: {
        id: 'arch/cycle',
        severity: 'error',
        summary: 'An import closes a cycle, or adds an edge to one.',
        help: 'What a cycle joins can only be loaded, understood and tested together, and may see one another half ' +
            'initialised. Move what both sides need into a module that imports neither, or pass it in as an argument.',
    },
    weakCycle: {
        id: 'arch/weak-cycle',
        severity: 'warning',
        summary: "An import closes a cycle through a deferred import, a package's own subpackage or an `__init__.py`.",
        help: 'Such a cycle is often meant: a lazy route, or a package that wires up its parts. It still ties the code ' +
            'together, and one through an `__init__.py` fails or not by which module Python loads first. ' +
            '`architecture.count_in_cycles` makes it block.',
    },
    unresolved: {
        id: 'arch/unresolved',
        severity: 'warning',
        summary: 'An import looks internal and names no file in the repository.',
        help: 'No layer or cycle rule can judge it. Correct the path, or commit the file. An alias that only a bundler knows ' +
            'needs a `paths` entry in tsconfig.json or jsconfig.json. Waive an import of generated code. Blocks under `strict`.',
    },
    testImport: {
        id: 'arch/test-import',
        severity: 'warning',
        summary: 'Production code imports a file that counts as test code.',
        help: 'That file ships with the product, yet no gate scores or mutates it. Move what the product needs out of the ' +
            'test folder. If the importer only serves tests, move the importer there.',
    },
    unreadable: {
        id: 'arch/unreadable',
        severity: 'error',
        summary: 'A file could not be read, so its rules were not checked.',
        help: 'Mend the syntax or the encoding. It only warns for a test, for an untouched file that imports lead to, and for a file ' +
            'of a layer that is written in a language whose imports Gatehouse does not read.',
    },
    forbiddenPattern: {
        id: 'arch/forbidden-pattern',
        severity: 'error',
        summary: 'A line matches a pattern that the policy forbids.',
        help: "Rewrite the line. The rule's `reason` says what the project wants in its place.",
    },
    naming: {
        id: 'arch/naming',
        severity: 'error',
        summary: "A file's name does not match the pattern for its place.",
        help: 'Rename the file, and update what imports it.',
    },
    fileSize: {
        id: 'arch/file-size',
        severity: 'error',
        summary: 'A file has more lines than the limit.',
        help: 'Move one of its jobs to a file of its own. A file that was too long already fails only when it grows.',
    },
    idleRule: {
        id: 'arch/idle-rule',
        severity: 'warning',
        summary: "A rule's paths match no source file.",
        help: 'The rule checks nothing. Globs start at the root of the project: correct them, or delete the rule.',
    },
    cruiser: {
        id: 'arch/dependency-cruiser',
        severity: 'error',
        summary: "An import or a file breaks a rule of the project's dependency-cruiser config.",
        help: "The finding has that rule's own severity, its name as the subject, and its comment as the fix.",
    },
    cruiserSkipped: {
        id: 'arch/dependency-cruiser-skipped',
        severity: 'notice',
        summary: 'A rule or option of the dependency-cruiser config could not be honoured.',
        help: 'It needs installed packages or a kind of import that Gatehouse does not read. Keep running dependency-cruiser ' +
            'for it. For an option, or a rule that would block, this warns, and blocks under `strict`.',
    },
    duplicate: {
        id: 'arch/duplicate',
        severity: 'warning',
        summary: 'The change adds a copy of code that stands elsewhere.',
        help: 'A fix to one copy will miss the other. Share the code. `duplication.block` makes this fail the gate.',
    },
};


/***/ })

};
;