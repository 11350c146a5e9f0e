import { CannotCheck } from '../../finding.js';
import type { Command } from '../command.js';

export const command: Command = {
  words: '',
  options: [],
  run: () => Promise.reject(new CannotCheck('This command is not built yet.')),
};
