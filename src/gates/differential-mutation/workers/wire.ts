import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';

/** JSON, one message a line. */
export interface Wire {
  send: (message: unknown) => void;
  /** Nothing once the other side has gone. */
  receive: <T>() => Promise<T | undefined>;
}

export function wireOf(socket: Socket): Wire {
  const input = createInterface({ input: socket });
  const lines = input.on('error', () => input.close())[Symbol.asyncIterator]();
  return {
    send: (message) => socket.write(`${JSON.stringify(message)}\n`),
    receive: async () => {
      const { value } = await lines.next().catch(() => ({ value: undefined }));
      return value && JSON.parse(value);
    },
  };
}
