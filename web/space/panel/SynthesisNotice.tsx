import type { ReactNode } from 'react';
import { Boundary } from '#draw';
import { ToolsOffer } from '#pages/workbench';
import type { Sources } from '#sim';
import type { DesignPoint } from '#space';
import { Button, Notice } from '#ui';
import { forgetSynthesis, type Syntheses } from '../data/syntheses';

interface SynthesisNoticeProps {
  readonly points: readonly DesignPoint[];
  readonly syntheses: Syntheses;
  readonly sources: Sources;
}

/** Says why synthesis failed for the first of these designs for which it did, or offers the tools. */
export function SynthesisNotice({ points, syntheses, sources }: SynthesisNoticeProps): ReactNode {
  for (const point of points) {
    const synthesis = syntheses[point.key];
    if (synthesis?.state !== 'failed') continue;
    const retry = <Button onClick={() => forgetSynthesis(sources, point)}>Try again</Button>;
    return (
      <Notice tone="warning" actions={retry}>
        Synthesis failed, so {point.whyNoEstimate ? 'there is no figure' : 'the estimate stands'}.
        <pre tabIndex={0}>{synthesis.reason}</pre>
      </Notice>
    );
  }
  if (!points.some(({ key }) => syntheses[key]?.state === 'unavailable')) return null;
  return (
    <Boundary quiet>
      <ToolsOffer>These figures can be synthesised in your browser.</ToolsOffer>
    </Boundary>
  );
}
