import { FORMATS, type Reporter } from '../../report/formats.js';
import { GATES, optionsOf } from '../../suite/gates.js';
import { gatesNamed } from '../../suite/request.js';
import { EXIT_CODES, runSuite } from '../../suite/run.js';
import { type Command, choice } from '../command.js';

const formats = Object.keys(FORMATS);

export const command: Command = {
  words: '[GATE...]',
  options: [
    { name: 'format', type: 'string', value: formats.join('|'), description: 'How to print the report' },
    { name: 'policy', type: 'string', value: 'base|head', description: 'With head, try out an edit to the policy' },
    ...optionsOf(GATES),
  ],
  async run({ words, options, terminal, request }) {
    const load = FORMATS[choice('format', options.format, formats)] as () => Promise<Reporter>;
    const [report, { render }] = await Promise.all([runSuite({ ...request, gates: gatesNamed(words) }), load()]);
    terminal.out(await render(report, terminal));
    return EXIT_CODES[report.verdict];
  },
};
