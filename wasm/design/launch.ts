/** How to start the command line so that it runs the RTL that a page shows. */
export interface Launch {
  /** The words before the subcommand. */
  readonly program: readonly string[];
  readonly flags: readonly string[];
  /** The folder to start it in, in words, unless any will do. */
  readonly place?: string;
}

export const FROM_CHECKOUT: Launch = {
  program: ['npm', 'run', '-s', 'cli', '--'],
  flags: [],
  place: 'a checkout of Curvescope',
};
