"use strict";
exports.id = 8018;
exports.ids = [8018];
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

/***/ 79718:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ withFolder),
/* harmony export */   e: () => (/* binding */ entrust)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




// No handler of ours runs after `kill -9`, but our end of a pipe always closes. This program waits for that.
const KEEPER = `
const charges = new Set();
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => { const [verb, charge] = JSON.parse(line); charges[verb](charge); })
  .on('close', () => {
    for (const pid of charges) {
      if (typeof pid !== 'number') continue;
      if (process.platform === 'win32') require('node:child_process').spawnSync('taskkill', ['/T', '/F', '/PID', pid]);
      else try { process.kill(-pid, 'SIGKILL'); } catch {}
    }
    for (const folder of charges) {
      if (typeof folder === 'string') require('node:fs').rmSync(folder, { recursive: true, force: true, maxRetries: 9 });
    }
  });`;
let keeper;
function startKeeper() {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, ['-e', KEEPER], {
        cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(),
        env: { PATH: process.env.PATH },
        detached: true,
        windowsHide: true,
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    child.unref();
    return child.stdin.on('error', () => { }).unref();
}
/** Has a process group ended, or a folder removed, however we end. Returns the function that calls that off. */
function entrust(charge) {
    const tell = (verb) => {
        keeper ??= startKeeper();
        keeper.write(`${JSON.stringify([verb, charge])}\n`);
    };
    tell('add');
    return () => tell('delete');
}
/** Lends an empty folder, which is removed afterwards even if we are killed. */
async function withFolder(use, parent = (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()) {
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(parent, 'gatehouse-')));
    const release = entrust(folder);
    try {
        return await use(folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true, force: true, maxRetries: 9 });
        release();
    }
}


/***/ }),

/***/ 32846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ PNP_MAP),
/* harmony export */   l: () => (/* binding */ adoptPlugNPlay)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _change_disk_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93751);




const PNP_MAP = '.pnp.cjs';
// A virtual path counts the folders to go up from `.yarn`, in place of naming them.
const OUTSIDE = /(?<="packageLocation": ")(?:(\.\/\.yarn\/__virtual__\/[^/]+\/)([2-9]|\d\d)\/|(?=\.\.\/))([^"]*)/g;
/**
 * Yarn's Plug'n'Play has no `node_modules`, and finds its cache by paths from the project's folder.
 * Points the tree's copy of that map at the cache again, and returns the variables that make Node use it.
 */
function adoptPlugNPlay(root, dir) {
    const [map, loader] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, PNP_MAP), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, '.pnp.loader.mjs')];
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(map))
        return {};
    const moved = (from, path) => `${(0,_change_disk_path_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, from), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, from, path))}/`;
    const relocate = (_, virtual, depth, path) => {
        if (!virtual)
            return moved('', path);
        const steps = moved('.yarn', '../'.repeat(Number(depth)) + path).split('../');
        return `${virtual}${steps.length - 1}/${steps.at(-1)}`;
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(map, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(map, 'utf8').replace(OUTSIDE, relocate));
    const flags = [`--require ${JSON.stringify(map)}`, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(loader) ? `--loader ${(0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(loader)}` : ''];
    return { NODE_OPTIONS: flags.join(' ').trim() };
}


/***/ }),

/***/ 18018:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withTree: () => (/* binding */ withTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/disk-path.ts
var disk_path = __webpack_require__(93751);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var change_snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/scratch/ignored.ts





const PACKAGES = 'node_modules';
/** Tools write to these, so the tree starts its own. */
const CACHE = /^\.(cache|vite|vite-temp|vitest|tmp|stryker-tmp)$/;
/** A larger folder, such as a virtual environment or a compiler's output, is linked and not copied, unless a build may write to it. */
const COPY_LIMIT = { files: 5000, bytes: 100 * 2 ** 20 };
/** What git ignores in the working tree. A folder is listed by its name alone. */
async function listIgnored(root) {
    const listing = await (0,git/* git */.$Y)(root, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
    return (0,git/* fields */.OA)(listing).map((path) => path.replace(/\/$/, ''));
}
/** Brings what no snapshot holds from the working tree into `dir`: packages, build output and submodules. */
async function carryIgnored(snapshot, dir, mayBuild) {
    const roots = { from: external_node_fs_.realpathSync.native(snapshot.store.root), to: dir };
    const installed = snapshot.paths
        .filter((path) => (0,paths/* nameOf */.Vb)(path) === 'package.json')
        .map((path) => (0,paths/* pathIn */.lW)((0,paths/* folderOf */.yS)(path), PACKAGES));
    const submodules = [...snapshot.entries.keys()].filter((path) => !snapshot.has(path));
    for (const path of new Set([...installed, ...submodules, ...(await listIgnored(roots.from))])) {
        const move = { from: (0,external_node_path_.join)(roots.from, path), to: (0,external_node_path_.join)(dir, path) };
        if (!(0,external_node_fs_.existsSync)(move.from) || snapshot.has((0,paths/* folderOf */.yS)(path)))
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(move.to), { recursive: true });
        if (mayBuild || (0,paths/* nameOf */.Vb)(path) === PACKAGES || isSmall(move.from, { ...COPY_LIMIT }))
            copy(move, roots);
        else
            ignored_link(move, roots);
    }
}
function within({ from, to }, name) {
    return { from: (0,external_node_path_.join)(from, name), to: (0,external_node_path_.join)(to, name) };
}
function copy(move, roots) {
    const { from, to } = move;
    const stats = (0,external_node_fs_.lstatSync)(from);
    if (from.endsWith(external_node_path_.sep + PACKAGES))
        linkPackages(move, roots);
    else if (stats.isSymbolicLink())
        ignored_link(move, roots);
    else if (stats.isFile() && !(0,external_node_fs_.existsSync)(to))
        (0,external_node_fs_.copyFileSync)(from, to, external_node_fs_.constants.COPYFILE_FICLONE);
    else if (stats.isDirectory()) {
        (0,external_node_fs_.mkdirSync)(to, { recursive: true });
        for (const name of (0,external_node_fs_.readdirSync)(from))
            if (name !== '.git' && !CACHE.test(name))
                copy(within(move, name), roots);
    }
}
/** One link a package, so that a workspace's own packages lead into the tree and not to the user's files. */
function linkPackages(move, roots) {
    if (!(0,external_node_fs_.statSync)(move.from, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,external_node_fs_.mkdirSync)(move.to, { recursive: true });
    for (const name of (0,external_node_fs_.readdirSync)(move.from)) {
        if (name.startsWith('@') || name === '.bin')
            linkPackages(within(move, name), roots);
        else if (!CACHE.test(name))
            ignored_link(within(move, name), roots);
    }
}
function ignored_link({ from, to }, roots) {
    if (!(0,external_node_fs_.existsSync)(from) || (0,external_node_fs_.lstatSync)(to, { throwIfNoEntry: false }))
        return;
    const real = external_node_fs_.realpathSync.native(from);
    const inner = (0,disk_path/* pathFrom */.Iw)(roots.from, real);
    const isOurs = real !== from && !(0,disk_path/* leadsOut */.qm)(inner) && !inner.split('/').includes(PACKAGES);
    makeLink(isOurs ? (0,external_node_path_.join)(roots.to, inner) : real, to, real);
}
/** `model` is a file or folder like the target, which may not be there yet. */
function makeLink(target, place, model = target) {
    // Windows lets few users link a file.
    const isCopied = process.platform === 'win32' && (0,external_node_fs_.statSync)(model, { throwIfNoEntry: false })?.isFile();
    if (isCopied)
        (0,external_node_fs_.copyFileSync)(model, place);
    else
        (0,external_node_fs_.symlinkSync)(target, place, 'junction');
}
function isSmall(path, allowance) {
    const stats = (0,external_node_fs_.lstatSync)(path);
    allowance.files -= 1;
    allowance.bytes -= stats.size;
    if (allowance.files < 0 || allowance.bytes < 0)
        return false;
    if (!stats.isDirectory())
        return true;
    return (0,external_node_fs_.readdirSync)(path).every((name) => name === PACKAGES || isSmall((0,external_node_path_.join)(path, name), allowance));
}

// EXTERNAL MODULE: ./src/scratch/keeper.ts
var keeper = __webpack_require__(79718);
// EXTERNAL MODULE: ./src/scratch/plug-n-play.ts
var plug_n_play = __webpack_require__(32846);
;// CONCATENATED MODULE: ./src/scratch/tree.ts









const BATCH = 500;
const EXECUTABLE = '100755';
const LFS_POINTER = 'version https://git-lfs';
const UNSAFE_PATH = /(^|[/\\])(\.\.|\.git)([/\\]|$)/i;
/** Lends a tree that holds the snapshot and reaches what is installed or built in the working tree. */
function withTree(snapshot, use, { mayBuild = false } = {}) {
    return (0,keeper/* withFolder */.Z)(async (aside) => {
        const dir = (0,external_node_path_.join)(aside, 'tree');
        const temp = (0,external_node_path_.join)(aside, 'tmp');
        for (const folder of [dir, temp])
            (0,external_node_fs_.mkdirSync)(folder);
        await lendHistory(snapshot.store.root, dir);
        await writeEntries(snapshot, dir);
        await carryIgnored(snapshot, dir, mayBuild);
        const env = {
            PATH: [(0,external_node_path_.join)(dir, 'node_modules', '.bin'), (0,external_node_path_.dirname)(process.execPath), process.env.PATH].join(external_node_path_.delimiter),
            TMPDIR: temp,
            TEMP: temp,
            TMP: temp,
            ...(0,plug_n_play/* adoptPlugNPlay */.l)(snapshot.store.root, dir),
        };
        const write = (path, content) => {
            // Whoever is reading the tree sees the old file or the new one.
            const [draft, file] = [(0,external_node_path_.join)(aside, 'draft'), (0,external_node_path_.join)(dir, path)];
            writeFile(draft, content, snapshot.entries.get(path)?.mode);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
            (0,external_node_fs_.renameSync)(draft, file);
        };
        return use({ dir, aside, env, write });
    });
}
/** Tests may ask git about their project. A clone has the commits, and none of the settings that hold credentials. */
async function lendHistory(root, dir) {
    await (0,git/* gitAnswer */.Hr)(dir, ['clone', '--quiet', '--shared', '--no-checkout', '--template=', '--', root, '.']);
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, '.git')))
        return;
    await Promise.all([(0,git/* gitAnswer */.Hr)(dir, ['read-tree', 'HEAD']), (0,git/* gitAnswer */.Hr)(dir, ['remote', 'remove', 'origin'])]);
}
async function writeEntries(snapshot, dir) {
    const entries = [...snapshot.entries].filter(([path, { mode }]) => mode !== change_snapshot/* SUBMODULE */.NG && !UNSAFE_PATH.test(path));
    const files = entries.filter(([, { mode }]) => mode !== change_snapshot/* LINK */.ps);
    for (let at = 0; at < files.length; at += BATCH) {
        await Promise.all(files.slice(at, at + BATCH).map(([path, entry]) => writeEntry(snapshot, dir, path, entry)));
    }
    // Last, so that no file is written through one.
    for (const [path] of entries.filter(([, { mode }]) => mode === change_snapshot/* LINK */.ps)) {
        const target = (await snapshot.bytes(path)).toString();
        const place = external_node_path_.posix.join(external_node_path_.posix.dirname(path), target);
        if ((0,external_node_path_.isAbsolute)(target) || UNSAFE_PATH.test(place) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, path)))
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(dir, path)), { recursive: true });
        makeLink((0,external_node_path_.join)(dir, place), (0,external_node_path_.join)(dir, path));
    }
}
async function writeEntry(snapshot, dir, path, { mode }) {
    const checkedOut = (0,external_node_path_.join)(snapshot.store.root, path);
    const bytes = await snapshot.bytes(path).catch((error) => {
        if (error instanceof finding/* Unreadable */.IO)
            return undefined;
        throw error;
    });
    writeFile((0,external_node_path_.join)(dir, path), bytes ?? '', mode);
    // Of an oversized file, and of one in Git LFS, only the checkout has the content.
    const isElsewhere = !bytes || bytes.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER;
    if (!isElsewhere || !(0,external_node_fs_.existsSync)(checkedOut) || (0,disk_path/* linkOnTheWay */.KH)(snapshot.store.root, checkedOut))
        return;
    (0,external_node_fs_.copyFileSync)(checkedOut, (0,external_node_path_.join)(dir, path));
}
function writeFile(file, content, mode) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, content, { mode: mode === EXECUTABLE ? 0o755 : 0o644 });
}


/***/ })

};
;