import { describe, expect, it } from 'vitest';
import { parseCourse, proseOf } from '#lessons';
import { readLessons } from '#serve';
import { renderProse } from '#lessons/markdown';
import { parseProgress } from './progress';

describe('prose', () => {
  const readings = new Map([['cycles', { text: '1,346', format: 'dec', origins: ['simulated'] }]]);

  it('has figures filled in, in text and in mathematics', () => {
    expect(renderProse('{{cycles}}', readings, true)).toBe(
      '<span data-figure="dec" title="simulated">1,346</span>',
    );
    expect(renderProse('$t = {{cycles}}$', readings)).toContain('t = {1{,}346}');
    expect(renderProse('{{lut6}}', readings)).toContain('pending');
  });

  it('keeps HTML, scripts and prices as text', () => {
    const html = renderProse('<img src=x onerror=f()> [a](javascript:f()) $5 or $6', readings);
    expect(html).not.toMatch(/<img|<a |katex/);
  });

  it('of every lesson and term typesets without an error', () => {
    const { lessons, terms } = parseCourse(readLessons());
    const pieces = [
      ...lessons.flatMap(({ steps }) => steps.flatMap(proseOf)),
      ...terms.map(({ definition }) => definition),
    ];
    expect(pieces.length).toBeGreaterThan(100);
    for (const { text, place } of pieces) {
      const html = renderProse(text, new Map());
      expect(html, `${place.file}:${place.line}`).not.toMatch(/katex-error|#cc0000|\$|\{\{[a-z]/);
    }
  });
});

it('progress keeps what makes sense of a damaged record', () => {
  for (const junk of [null, 7, 'text', []]) expect(parseProgress(junk)).toEqual({});
  expect(parseProgress({ one: { step: -1, solved: ['Task'] }, two: null })).toMatchObject({
    one: { step: 0, answers: {}, solved: ['Task'] },
    two: { step: 0, answers: {}, solved: [] },
  });
});
