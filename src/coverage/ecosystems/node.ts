import { parseJson } from '../../code/languages/javascript/imports/json.js';
import type { ProjectFiles, Toolchain } from '../toolchain.js';

interface Manager {
  name: string;
  install: string;
  exec: string;
}

/** The first whose file is there is taken. */
const MANAGERS: (Manager & { lock: string })[] = [
  { lock: 'pnpm-lock.yaml', name: 'pnpm', install: 'pnpm install --frozen-lockfile', exec: 'pnpm exec' },
  { lock: '.yarnrc.yml', name: 'yarn', install: 'yarn install --immutable', exec: 'yarn' },
  { lock: 'yarn.lock', name: 'yarn', install: 'yarn install --frozen-lockfile', exec: 'yarn' },
  { lock: 'bun.lock', name: 'bun', install: 'bun install --frozen-lockfile', exec: 'bunx' },
  { lock: 'bun.lockb', name: 'bun', install: 'bun install --frozen-lockfile', exec: 'bunx' },
  { lock: 'package-lock.json', name: 'npm', install: 'npm ci', exec: 'npx' },
];
const UNLOCKED: Manager = { name: 'npm', install: 'npm install', exec: 'npx' };
export const NODE_LOCKS = MANAGERS.map(({ lock }) => lock);

const RUNNERS = ['vitest', 'jest', 'mocha', 'ava'];
const SCRIPTED_RUNNER =
  /\b(vitest|jest|mocha|ava|(?:bun|react-scripts|craco)(?= test)|node(?=[^&|;]{0,500} --test\b))\b/;
const DELEGATION = /\b(turbo|nx|lerna|workspaces)\b|\s(-ws|--recursive|--filter)\b|\bpnpm( -\S+| run){0,5} -r\b/;

interface Manifest {
  scripts: Record<string, unknown>;
  /** Its dependencies, and the runners that it has settings for. */
  tools: string[];
  isWorkspace: boolean;
  /** Such as `pnpm@10.3.0`. */
  pinnedManager?: string;
}

export function readManifest(text: string, path: string): Manifest {
  const data = parseJson(text, path);
  const dependencies = [data.dependencies, data.devDependencies].flatMap((group) => Object.keys(group ?? {}));
  return {
    scripts: Object(data.scripts),
    tools: [...dependencies, ...RUNNERS.filter((runner) => runner in data)],
    isWorkspace: 'workspaces' in data,
    // It goes into a command, so nothing but a plain version is taken.
    pinnedManager: /^[a-z]+@\d+\.\d+\.\d+(-[\w.]+)?/.exec(String(data.packageManager))?.[0],
  };
}

export function namesTests({ scripts, tools }: Manifest): boolean {
  return 'test' in scripts || RUNNERS.some((runner) => tools.includes(runner));
}

/** One package, with the manifests above it. */
interface Package extends Pick<Manifest, 'scripts' | 'tools'> {
  manager: Manager;
  testScript: string;
}

export async function toolchain(files: ProjectFiles): Promise<Toolchain> {
  const manifests = await files.parse('package.json', readManifest);
  const { scripts, isWorkspace } = manifests[0] as Manifest;
  const manager = MANAGERS.find(({ lock }) => files.has(lock)) ?? UNLOCKED;
  const tools = manifests.flatMap((manifest) => manifest.tools);
  const own: Package = { manager, scripts, tools, testScript: String(scripts.test ?? '') };
  const testRunner = runnerOf(own);
  const buildScript = ['pretest', 'build'].find((name) => name in scripts);
  const add = `${manager.name} add -D${rootFlag(manager, files, isWorkspace)}`;
  const provider = `@vitest/coverage-v8@$(node -p "require('vitest/package.json').version")`;
  return {
    packageManager: manager.name,
    testRunner,
    bootstrap: bootstrapOf(manager, manifests),
    install: manager.install,
    build: buildScript && `${manager.name} run ${buildScript}`,
    addition: testRunner === 'vitest' && !vitestProvider(own) ? `${add} ${provider}` : undefined,
    coverage: coverageCommand(own, testRunner),
    report: 'coverage/lcov.info',
  };
}

/** A script that hands over to the packages of a workspace has no runner of its own. */
function runnerOf({ testScript, tools }: Package): string | undefined {
  const scripted = SCRIPTED_RUNNER.exec(testScript)?.[1];
  return scripted ?? (DELEGATION.test(testScript) ? undefined : tools.find((tool) => RUNNERS.includes(tool)));
}

function coverageCommand(own: Package, runner = ''): string {
  const { name, exec } = own.manager;
  const script = `${name} run test`;
  const pretest = 'pretest' in own.scripts ? `${name} run pretest && ` : '';
  if (runner === 'bun') return `${pretest}bun test --coverage --coverage-reporter=lcov`;
  if (['jest', 'react-scripts', 'craco'].includes(runner)) {
    const flags = '--coverage --coverageReporters=lcovonly';
    // The script may hold flags that the tests need. Ours reach jest only if it is the last command.
    if (own.testScript.split(/[&|;]/).at(-1)?.includes(runner))
      return `${script}${name === 'npm' ? ' --' : ''} ${flags}`;
    return `${pretest}${exec} ${runner}${runner === 'jest' ? '' : ' test'} ${flags}`;
  }
  // Around nyc, c8 would measure the instrumented code.
  if (/\bnyc\b/.test(own.testScript)) return `${script} && ${exec} nyc report --reporter=lcovonly`;
  if (runner !== 'vitest') return `npx --yes c8 --reporter=lcovonly ${script}`;
  const provider = vitestProvider(own) ?? 'v8';
  return `${pretest}${exec} vitest run --coverage --coverage.provider=${provider} --coverage.reporter=lcovonly`;
}

function vitestProvider({ tools }: Package): string | undefined {
  return ['v8', 'istanbul'].find((provider) => tools.includes(`@vitest/coverage-${provider}`));
}

/** Without it, pnpm and Yarn 1 refuse to add to the root of a workspace. */
function rootFlag({ name }: Manager, { has, hasOwn }: ProjectFiles, isWorkspace: boolean): string {
  if (name === 'pnpm') return hasOwn('pnpm-workspace.yaml') ? ' -w' : '';
  return name === 'yarn' && !has('.yarnrc.yml') && isWorkspace ? ' -W' : '';
}

/** Corepack is gone from Node 25 on, so only Yarn, whose later versions are not on npm, relies on it. */
function bootstrapOf({ name }: Manager, manifests: Manifest[]): string | undefined {
  if (name === 'npm') return undefined;
  const pinned = manifests.map(({ pinnedManager }) => pinnedManager).find((each) => each?.startsWith(`${name}@`));
  if (name !== 'yarn') return `npm install --global ${pinned ?? name}`;
  // The runner has Yarn 1.
  return pinned && 'corepack enable';
}
