/** The cycle limit cannot end a loop inside one cycle, and a slow model takes hours to reach it. */
const STALL_SECONDS = 60;
const RUN_MINUTES = 20;

export class RunWatchdog {
  /** Only ever rejects. */
  readonly expired: Promise<never>;
  private silentSeconds = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor() {
    // Ticks are counted, so that a computer's sleep does not pass for a hang.
    let seconds = 0;
    this.expired = new Promise((_, reject) => {
      this.timer = setInterval(() => {
        if (++this.silentSeconds > STALL_SECONDS)
          reject(
            new Error(
              `It was stopped after ${STALL_SECONDS} s in one cycle. Look for a loop that never ends.`,
            ),
          );
        if (++seconds > RUN_MINUTES * 60)
          reject(new Error(`It was stopped at its limit of ${RUN_MINUTES} minutes.`));
      }, 1000);
    });
  }

  hear(): void {
    this.silentSeconds = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
