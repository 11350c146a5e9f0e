const MILLISECONDS_BETWEEN_LINES = 5000;

/** Tells whoever waits how far the mutants are. */
export class Meter {
  done = 0;
  /** The pace is measured from here, since starting up says nothing about it. */
  #first?: { time: number; done: number };
  #shown = performance.now();

  constructor(
    private readonly total: number,
    private readonly progress: (line: string) => void,
  ) {
    if (total) progress(`Mutants to run: ${total}`);
  }

  /** `more` are finished and not yet in `done`. */
  show(more: number): void {
    const [time, done] = [performance.now(), this.done + more];
    this.#first ??= { time, done };
    if (done <= this.#first.done || time - this.#shown < MILLISECONDS_BETWEEN_LINES) return;
    this.#shown = time;
    const pace = (time - this.#first.time) / (done - this.#first.done);
    const seconds = Math.ceil((pace * (this.total - done)) / 1000);
    const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    this.progress(`Mutants run: ${done} of ${this.total}, about ${left} left`);
  }
}
