/** The stages that a story's workers go through, in order. */
export const WORK_STAGES = [
  { id: 'red', label: 'Red', worker: 'red-worker', follows: [] },
  { id: 'scaffold', label: 'Scaffold', worker: 'scaffolder', follows: ['red'] },
  { id: 'green', label: 'Green', worker: 'green-worker', follows: ['red', 'scaffold'] },
  { id: 'review', label: 'Review', worker: 'structural-reviewer', follows: ['green'] },
];
