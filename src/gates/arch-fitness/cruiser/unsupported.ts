import type { Draft } from '../../../finding.js';
import { rules } from '../rules.js';
import type { Config, CruiserRule } from './config.js';

/** These need installed packages, or a kind of import that our graph does not hold. */
const CONDITIONS = [
  'license',
  'licenseNot',
  'exoticallyRequired',
  'exoticRequire',
  'exoticRequireNot',
  'preCompilationOnly',
];
const NEVER_GIVEN =
  /^(deprecated|npm-bundled|localmodule|jsdoc.*|amd-.*|exotic-require|pre-compilation-only|triple-slash-.+-.+)$/;
const NOT_TOLD_APART = /^aliased-/;
const OPTIONS = ['webpackConfig', 'exoticRequireStrings', 'detectJSDocImports', 'maxDepth', 'focus', 'reaches'];

function obstacleOf({ scope, to = {} }: CruiserRule): string | undefined {
  if (scope === 'folder') return 'scope: folder';
  const [wanted = [], unwanted = []] = [to.dependencyTypes, to.dependencyTypesNot] as (string[] | undefined)[];
  const type =
    wanted.find((each) => NEVER_GIVEN.test(each)) ?? [...wanted, ...unwanted].find((each) => NOT_TOLD_APART.test(each));
  return type ? `the dependency type ${type}` : CONDITIONS.find((condition) => condition in to);
}

/** The rules that our graph can answer, and a finding for each rule and option that it cannot. */
export function honoured(config: Config, file: string): { config: Config; skipped: Draft[] } {
  const skipped: Draft[] = [];
  const skip = (subject: string, message: string, blocks: boolean): void => {
    const fix = 'Keep running dependency-cruiser for it, and waive this finding.';
    skipped.push({ rule: rules.cruiserSkipped, file, message, fix, subject, unverifiable: blocks });
  };
  const kept = (list: CruiserRule[] | undefined): CruiserRule[] | undefined =>
    list?.filter((rule) => {
      const obstacle = obstacleOf(rule);
      const message = `The rule ${rule.name} was not checked: Gatehouse cannot judge ${obstacle}.`;
      if (obstacle) skip(rule.name, message, rule.severity !== 'warn' && rule.severity !== 'info');
      return !obstacle;
    });
  for (const option of OPTIONS.filter((each) => config.options?.[each])) {
    skip(option, `The option ${option} was not applied, so the rules saw the graph without it.`, true);
  }
  const { allowed, ...rest } = config;
  // With one of its rules left out, the list would forbid what that rule allows.
  const isWhole = allowed && kept(allowed)?.length === allowed.length;
  return {
    config: {
      ...rest,
      forbidden: kept(config.forbidden),
      required: kept(config.required),
      ...(isWhole && { allowed }),
    },
    skipped,
  };
}
