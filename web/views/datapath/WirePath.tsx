import type { ReactNode } from 'react';
import styles from './Datapath.module.css';
import type { Direction, Position } from './layout';

const CORNER = 5;
const ARROW = 7;

function toward([x, y]: Position, [targetX, targetY]: Position): string {
  const length = Math.hypot(targetX - x, targetY - y);
  const share = length && Math.min(CORNER, length / 2) / length;
  return `${x + (targetX - x) * share},${y + (targetY - y) * share}`;
}

function rounded(corners: readonly Position[]): string {
  return corners
    .map((corner, index) => {
      if (index === 0) return `M${corner}`;
      if (index === corners.length - 1) return `L${corner}`;
      return `L${toward(corner, corners[index - 1])}Q${corner} ${toward(corner, corners[index + 1])}`;
    })
    .join('');
}

interface WirePathProps {
  readonly name: string;
  readonly route: readonly Position[];
  readonly direction: Direction;
  readonly active: boolean;
}

export function WirePath({ name, route, direction, active }: WirePathProps): ReactNode {
  const [x, y] = route[route.length - 1];
  const down = direction === 'down';
  const neck: Position = down ? [x, y - ARROW + 1] : [x - ARROW + 1, y];
  return (
    <g className={styles.wire} data-wire={name} data-active={active}>
      <path fill="none" d={rounded([...route.slice(0, -1), neck])} />
      <path
        className={styles.tip}
        d={`M${x},${y}${down ? `l-4,${-ARROW}h8` : `l${-ARROW},-4v8`}z`}
      />
    </g>
  );
}
