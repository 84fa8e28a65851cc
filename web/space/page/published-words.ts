/** Published results in the reader's words. */
import type { Core, Paper, PublishedFigures, PublishedResult } from '#design';
import { describeFigure, PUBLISHED_FIGURES } from '#space';
import { formatFigure, problemWords } from '../data/wording';

export interface CoreResult {
  readonly core: Core;
  readonly result: PublishedResult;
}

export function shortAuthors({ authors }: Paper): string {
  const names = authors.replace(/ et al\.?/, ', ').split(/, | and /);
  const surnames = names.map((name) => name.split(' ').at(-1));
  return names.length > 2 || surnames.includes('')
    ? `${surnames[0]} et al.`
    : surnames.join(' and ');
}

export function designersOf({ quotedFrom, paper }: PublishedResult): string {
  return quotedFrom ?? shortAuthors(paper);
}

export function sourceOf({ paper, where }: PublishedResult): string {
  return `${shortAuthors(paper)}, ${where}`;
}

export function problemLabel({ core, result }: CoreResult): string {
  return problemWords({ core, parameters: result.settings });
}

export function figureWords(figures: PublishedFigures): string {
  return PUBLISHED_FIGURES.flatMap((id) => {
    const value = figures[id];
    return value === undefined ? [] : `${formatFigure(value, 5)} ${describeFigure(id).unit}`;
  }).join(', ');
}

/** "2,480 cycles follow from the paper's formula …; the printed 226 are for a scalar of 2 bits." */
export function derivationWords({
  derived,
  printed,
  printedFor,
}: PublishedResult): string | undefined {
  if (!derived) return undefined;
  const follows = `The ${figureWords({ cycles: derived.figures.cycles })} follow from ${derived.basis}.`;
  return printedFor
    ? `${follows} The printed ${figureWords({ cycles: printed.cycles })} are for ${printedFor}.`
    : follows;
}
