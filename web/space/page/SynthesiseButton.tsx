import { Cpu, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DesignPoint } from '#space';
import { Button } from '#ui';
import { awaitingSynthesis, useSynthesisOf } from '../data/syntheses';
import { SynthesisNotice } from '../panel/SynthesisNotice';
import type { Space } from './space';

interface SynthesiseButtonProps {
  readonly space: Space;
  readonly points: readonly DesignPoint[];
  readonly label: string;
}

/** Synthesises those of the designs that need it, smallest first, until it is stopped. */
export function SynthesiseButton({ space, points, label }: SynthesiseButtonProps): ReactNode {
  const { sources, canSynthesise } = space;
  const { syntheses } = space.measured;
  const [asked, setAsked] = useState<readonly string[]>([]);
  const wanted = points
    .filter(({ key }) => asked.includes(key))
    .sort((a, b) => a.cost.lut6 - b.cost.lut6);
  const running = useSynthesisOf(wanted, sources);
  const left = new Set(awaitingSynthesis(syntheses, points).map(({ key }) => key));
  if (!canSynthesise) return null;
  return (
    <>
      {running && (
        <Button icon={Square} onClick={() => setAsked([])}>
          Stop synthesis ({left.size} left)
        </Button>
      )}
      {!running && left.size > 0 && (
        <Button icon={Cpu} onClick={() => setAsked(points.map(({ key }) => key))}>
          {label} ({left.size})
        </Button>
      )}
      <SynthesisNotice points={points} syntheses={syntheses} sources={sources} />
    </>
  );
}
