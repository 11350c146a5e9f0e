import { pullRequest } from '../support/repo.js';
import { act, describeAct, workflowOf } from './harness.js';

describeAct('under act', () => {
  test('the root action judges the working tree with no event file, and comments only when asked', async () => {
    const repo = pullRequest({}, { 'notes.txt': '' }).write({ 'AGENTS.md': '' });
    const steps = [
      { uses: 'OWNER/gatehouse@v1', id: 'root' },
      { run: 'echo "root ${{ steps.root.outputs.verdict }} ${{ steps.root.outputs.warnings }}"' },
      { uses: 'OWNER/gatehouse@v1', with: { comment: 'always' } },
    ];
    const state = { pulls: [{ number: 7, state: 'open', head: { sha: repo.head } }] };
    const { code, log, comments } = await act(repo, workflowOf(steps), { state });
    expect(log).toContain('| root pass 1');
    expect([code, comments.map(({ body }) => body)]).toEqual([0, [expect.stringContaining('AGENTS.md')]]);
  });
});
