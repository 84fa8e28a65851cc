import type { Paper } from '#design';

export const PAPER: Paper = {
  authors: 'K. Järvinen and J. Skyttä',
  title: 'On Parallelization of High-Speed Processors for Elliptic Curve Cryptography',
  year: 2008,
};
