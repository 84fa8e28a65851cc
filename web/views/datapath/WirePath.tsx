import type { ReactNode } from 'react';
import styles from './Datapath.module.css';
import type { Position } from './layout';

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
  readonly active: boolean;
}

export function WirePath({ name, route, active }: WirePathProps): ReactNode {
  const [[fromX, fromY], [x, y]] = route.slice(-2);
  const [dx, dy] = [Math.sign(x - fromX), Math.sign(y - fromY)];
  const neck: Position = [x - dx * ARROW, y - dy * ARROW];
  return (
    <g className={styles.wire} data-wire={name} data-active={active}>
      <path fill="none" d={rounded([...route.slice(0, -1), neck])} />
      <path
        className={styles.tip}
        d={`M${neck}m${4 * dy},${4 * dx}l${-8 * dy},${-8 * dx}L${x},${y}z`}
      />
    </g>
  );
}
