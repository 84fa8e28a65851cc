/** A student's marks as one HTML page that needs no other file. */
import { describeSettings, entryOf, itemsOf, type Graded, type HandIn, type Item } from '#lessons';
import { escapeHtml, renderPrintedProse } from '#lessons/markdown';
import { pointsOf, possibleIn, type Paper } from './gradebook';

const STYLE = `
body { max-width: 44em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h2 { display: flex; justify-content: space-between; gap: 1em; margin-top: 1.5em; padding-top: 1em; border-top: 1px solid #8884; font-size: 1.1em; }
h2 span { white-space: nowrap; }
ul { padding: 0; list-style: none; }
pre { padding: 0.6em; background: #8882; white-space: pre-wrap; }`;

type Render = (text: string, inline?: boolean) => string;

const note = (text: string): string => `<pre>${escapeHtml(text)}</pre>`;

function onQuestion({ step }: Item, graded: Graded, { answers }: HandIn, prose: Render): string[] {
  const { ask, options } = step.question!;
  const typed = entryOf(answers, step.id) ?? '';
  const option = options[Number(typed) - 1];
  const given = option ? prose(option.text, true) : `<code>${escapeHtml(typed)}</code>`;
  return [
    prose(ask.text),
    `<p>Your answer: ${graded.isMissing ? 'none' : given}</p>`,
    graded.right ? `<p>The right answer: ${prose(graded.right, true)}</p>` : '',
  ];
}

function onTask({ step }: Item, { verdict, isMissing }: Graded, prose: Render): string[] {
  const { goal, requirements, trials: count } = step.task!;
  const row = (met: boolean, text: string): string =>
    `<li>${met ? '✓ Met' : '✗ Not met'}: ${text}</li>`;
  const { trials, marks = [] } = verdict ?? {};
  const rows = marks.map(({ met, actual }, index) => {
    const yours = actual
      ? ` Yours: ${escapeHtml(actual.text)}, ${actual.origins.join(' and ')}.`
      : '';
    return row(met, `${prose(requirements[index].label.text, true)}.${yours.replace(', .', '.')}`);
  });
  if (trials)
    rows.unshift(row(!trials.failure, `Right for the edge cases and ${count} random inputs.`));
  const failure = trials?.failure;
  return [
    prose(goal.text),
    isMissing ? '<p>No work was handed in.</p>' : `<ul>${rows.join('')}</ul>`,
    failure ? note(`It fails for ${describeSettings(failure.inputs)}.\n${failure.reason}`) : '',
  ];
}

function sectionOf(item: Item, graded: Graded, handIn: HandIn): string {
  const { step, kind, possible } = item;
  const prose: Render = (text, inline) => renderPrintedProse(text, graded.readings, inline);
  return [
    `<h2>${escapeHtml(step.title)} <span>${graded.points} / ${possible}</span></h2>`,
    ...(kind === 'task' ? onTask(item, graded, prose) : onQuestion(item, graded, handIn, prose)),
    graded.remark ? note(graded.remark) : '',
    prose(step[kind]!.why?.text ?? ''),
  ].join('\n');
}

/** The names of other files are left out: one may be another student's. */
export function feedbackOf({ student, slug, lesson, handIn, graded, remarks }: Paper): string {
  const title = escapeHtml(lesson?.title ?? slug);
  const body = graded
    ? itemsOf(lesson!).map((item, index) => sectionOf(item, graded[index], handIn!))
    : [note(remarks[0])];
  const total = graded ? `: <b>${pointsOf(graded)} of ${possibleIn(lesson!)} points</b>` : '';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
<p>${escapeHtml(student)}${total}</p>
${body.join('\n')}
</html>
`;
}
