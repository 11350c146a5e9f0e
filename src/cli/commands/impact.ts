import { impactOf } from '../../process/dae/ir-impact.js';
import { plain } from '../../report/plain.js';
import { SHARED_OPTIONS } from '../../suite/gates.js';
import { governingPolicy } from '../../suite/governing-policy.js';
import { withChange } from '../../suite/run.js';
import { type Command, choice } from '../command.js';

const FORMATS = ['text', 'json'];

export const command: Command = {
  words: '',
  options: [
    { name: 'format', type: 'string', value: FORMATS.join('|'), description: 'How to print the list' },
    ...SHARED_OPTIONS.filter(({ name }) => name === 'base'),
  ],
  async run({ options, terminal, request }) {
    const format = choice('format', options.format, FORMATS);
    const impact = await withChange(request, async (change) =>
      impactOf({ change, policy: (await governingPolicy(change)).policy }),
    );
    if ('why' in impact) request.progress(`Every scenario may be affected: ${impact.why}.`);
    const { scenarios } = impact;
    if (format === 'json') terminal.out(`${JSON.stringify(scenarios, null, 2)}\n`);
    else if (scenarios === 'ALL') terminal.out('ALL\n');
    else for (const { spec, line, scenario } of scenarios) terminal.out(`./${plain(`${spec}:${line} ${scenario}`)}\n`);
    return 0;
  },
};
