/** For a design whose model the hosted site does not ship. */
import { useEffect, useState, type ReactNode } from 'react';
import type { Parameters } from '#design';
import { connect, useBackend } from '#engine';
import { CopyField, ToolsOffer } from '#pages/workbench';
import {
  describeParameters,
  nearestOf,
  pick,
  runCommand,
  selectParameters,
  trackWork,
  useSession,
} from '#state';
import { Button } from '#ui';
import { useSketchId } from './use-editing';

export default function NeedsTools(): ReactNode {
  const wanted = useSession((session) => session.configuration);
  const [nearest, setNearest] = useState<Parameters | null>(null);
  const [isSketch, canBuild] = [useSketchId() !== null, useBackend()?.canBuild];
  useEffect(() => {
    if (!wanted) return;
    const shipped = connect().then((backend) => backend.shipped(wanted.core.id));
    void trackWork(shipped.then((all) => setNearest(nearestOf(wanted.parameters, all ?? []))));
  }, [wanted]);
  if (isSketch || !wanted) return <ToolsOffer>Your design is built in this browser.</ToolsOffer>;

  const differences = nearest && pick(nearest, (name) => nearest[name] !== wanted.parameters[name]);
  const more = nearest && (
    <Button
      title={`It has ${describeParameters(wanted.core, differences!)}`}
      onClick={() => selectParameters(nearest)}
    >
      Open the nearest model
    </Button>
  );
  return (
    <>
      <ToolsOffer more={more}>
        <b>
          This model is not shipped with this site
          {canBuild ? ', but your browser can build it' : ''}.
        </b>
      </ToolsOffer>
      {!canBuild && (
        <CopyField label="Run it in a checkout of Curvescope" text={runCommand(wanted)} />
      )}
    </>
  );
}
