import { memo, type ReactNode } from 'react';
import { SvgRichText } from '#ui';
import styles from './Picture.module.css';
import { firstThatFits, shorten, SMALLEST_TEXT, type Type } from './text-width';

interface LabelProps extends Type {
  readonly x: number;
  /** The middle of the line. */
  readonly y: number;
  /** One text is cut short to fit the room. Of a list, the first that fits is shown, or none. */
  readonly text: string | readonly string[];
  readonly room?: number;
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly muted?: boolean;
  readonly className?: string;
}

/** From the middle of a line of capitals to its baseline. */
const BASELINE_EM = 0.35;

/** SVG text that never outgrows its room. */
export const Label = memo(function Label({
  x,
  y,
  text,
  room = Infinity,
  anchor = 'start',
  muted,
  className,
  ...type
}: LabelProps): ReactNode {
  const shown =
    typeof text === 'string' ? shorten(text, room, type) : firstThatFits(text, room, type);
  if (!shown) return null;
  const size = type.size ?? SMALLEST_TEXT;
  const classes = [muted && styles.muted, type.strong && styles.strong, type.mono && styles.mono];
  return (
    <text
      x={x}
      y={y + size * BASELINE_EM}
      fontSize={size}
      textAnchor={anchor}
      className={[...classes, className].filter(Boolean).join(' ') || undefined}
    >
      <SvgRichText text={shown} />
    </text>
  );
});
