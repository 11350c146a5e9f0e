// The entry of @actions/core also loads an HTTP client, which doubles our start-up. These two modules do not.
import { issueCommand } from '../../node_modules/@actions/core/lib/command.js';
import { issueFileCommand, prepareKeyValueMessage } from '../../node_modules/@actions/core/lib/file-command.js';
import type { Severity } from '../finding.js';
import { plain } from '../report/plain.js';
import { clipped } from '../report/selection.js';

const MESSAGE_LIMIT = 4096;

export interface Annotation {
  severity: Severity;
  title: string;
  /** One or more lines. */
  text: string[];
  file?: string;
  line?: number;
}

export function annotate({ severity, title, text, file, line }: Annotation): void {
  const message = clipped(text.map(plain).join('\n'), MESSAGE_LIMIT);
  issueCommand(severity, { title: plain(title), file: file && plain(file), line }, message);
}

export function setOutput(name: string, value: string | number): void {
  if (process.env.GITHUB_OUTPUT) issueFileCommand('OUTPUT', prepareKeyValueMessage(name, value));
}

export function log(line: string): void {
  process.stdout.write(`gatehouse: ${plain(line)}\n`);
}
