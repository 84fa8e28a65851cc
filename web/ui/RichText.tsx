import { Fragment, type ReactNode } from 'react';
import { scriptRuns } from './script-runs';

const TAGS = { normal: Fragment, sub: 'sub', super: 'sup' } as const;

/** A label with real subscripts and superscripts. */
export function RichText({ text }: { text: string }): ReactNode {
  return scriptRuns(text).map((run, index) => {
    const Tag = TAGS[run.script];
    return <Tag key={index}>{run.text}</Tag>;
  });
}

const SCRIPT_SCALE = 0.75;
const OFFSETS_EM = { normal: 0, sub: 0.25, super: -0.38 };

/** The same inside an SVG `<text>`. It shifts by `dy`, as Firefox ignores `baseline-shift`. */
export function SvgRichText({ text }: { text: string }): ReactNode {
  const runs = scriptRuns(text);
  // Most labels are plain, and an element less in each shows in a picture of hundreds.
  if (runs.every(({ script }) => script === 'normal')) return text;
  return runs.map((run, index) => {
    const scale = run.script === 'normal' ? 1 : SCRIPT_SCALE;
    const shift = OFFSETS_EM[run.script] - OFFSETS_EM[runs[index - 1]?.script ?? 'normal'];
    return (
      <tspan key={index} dy={`${shift / scale}em`} fontSize={`${scale}em`}>
        {run.text}
      </tspan>
    );
  });
}
