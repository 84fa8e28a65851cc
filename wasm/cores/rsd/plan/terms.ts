/** The names of the reduction's terms and of their words. A test holds them to `rsd_nist_terms`. */

export interface Term {
  /** With its sign: `+ S_{1}`. */
  readonly label: string;
  /** The highest first: the index of a word of the product, a multiple of its top digit E, or `.` for 0. */
  readonly words: readonly string[];
}

const TABLES: Readonly<Record<number, readonly string[]>> = {
  192: ['+S1 . . 7 6 7 6', '+S2 9 8 9 8 . .', '+S3 11 10 11 10 11 10', '+S4 . E . 2E . E'],
  224: [
    '+S1 10 9 8 7 . . .',
    '+S2 . 13 12 11 . . .',
    '+S3 E . . −2E . . E',
    '−D1 13 12 11 10 9 8 7',
    '−D2 . . . . 13 12 11',
  ],
  256: [
    '+S1 15 14 13 12 11 . . .',
    '+S1 15 14 13 12 11 . . .',
    '+S2 2E 15 14 13 12 . . E',
    '+S2 2E 15 14 13 12 . . E',
    '+S3 15 14 . . −2E 10 9 8',
    '+S4 8 13 15 14 13 11 10 9',
    '−D1 10 8 . . 2E 13 12 11',
    '−D2 11 9 . E 15 14 13 12',
    '−D3 12 2E 10 9 8 15 14 13',
    '−D4 13 . 11 10 9 E 15 14',
    '−D5 −E . . . . . . −E',
  ],
};

const TERMS = new Map(
  Object.entries(TABLES).map(([bits, rows]) => [
    Number(bits),
    rows.map((row): Term => {
      const [[sign, letter, index], ...words] = row.split(' ');
      return { label: `${sign} ${letter}_{${index}}`, words };
    }),
  ]),
);

/** In the order in which they are added to the product's low half. */
export function termsOf(bits: number): readonly Term[] {
  return TERMS.get(bits) ?? [];
}
