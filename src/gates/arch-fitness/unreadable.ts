import { extensionOf } from '../../change/paths.js';
import { conventionalRole } from '../../code/roles.js';
import type { Draft, Unreadable } from '../../finding.js';
import { rules } from './rules.js';

const WITHOUT_IMPORTS = new Set(['sh', 'bash', 'zsh', 'ps1', 'sql']);

/** Never inherited: whatever the change put in the file went unchecked. */
export function unreadable({ file, line, problem }: Unreadable): Draft {
  return {
    rule: rules.unreadable,
    file,
    line,
    message: `The rules could not be checked: ${problem}.`,
    fix: 'Mend the file. If it is a template or generated, list it under generated.paths.',
    identity: '',
    unverifiable: conventionalRole(file) === 'test',
  };
}

/** For a file that a layer rule covers, in a language whose imports we do not read. */
export function unparsed(file: string): Draft[] {
  if (WITHOUT_IMPORTS.has(extensionOf(file))) return [];
  const message = `The imports of .${extensionOf(file)} files are not read, so this file's layer was not checked.`;
  return [{ rule: rules.unreadable, file, message, fix: 'Have a person check what it imports.', unverifiable: true }];
}
