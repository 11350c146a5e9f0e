const MILLISECONDS_BETWEEN_LINES = 5000;

/** Tells whoever waits how far the mutants are. */
export class Meter {
  done = 0;
  readonly #start = performance.now();
  #shown = this.#start;

  constructor(
    private readonly total: number,
    private readonly progress: (line: string) => void,
  ) {
    if (total) progress(`Mutants to run: ${total}`);
  }

  /** `more` are finished and not yet in `done`. */
  show(more: number): void {
    const [now, done] = [performance.now(), this.done + more];
    if (!done || now - this.#shown < MILLISECONDS_BETWEEN_LINES) return;
    this.#shown = now;
    const seconds = Math.ceil(((now - this.#start) / done / 1000) * (this.total - done));
    const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    this.progress(`Mutants run: ${done} of ${this.total}, about ${left} left`);
  }
}
