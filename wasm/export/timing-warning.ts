/** What the first lines of a datasheet and of a driver say about a core whose time may give the key away. */
import { loadAllCores } from '#cores';
import {
  secretOperation,
  tryParameters,
  whyNoEstimate,
  type Core,
  type Design,
  type Parameters,
} from '#design';
import { CUSTOM_CURVE_NAMES } from '#input';
import type { Sources } from '#sim';

/** Of our cores' default designs on this curve, the one of fewest cycles whose k·P takes constant time. */
async function constantTimeDesign(
  parameters: Parameters,
  sources: Sources,
): Promise<string | undefined> {
  const names = 'poly' in parameters ? CUSTOM_CURVE_NAMES : ['curve'];
  const problem = Object.fromEntries(names.map((name) => [name, parameters[name]]));
  const candidates = (await loadAllCores()).flatMap((core) => {
    const resolved = tryParameters(core.parameters, problem);
    const kp = resolved && secretOperation(core.design(resolved, sources).operations);
    return kp?.timing === 'constant'
      ? { id: core.id, cycles: kp.predictCycles!().cycles.mean }
      : [];
  });
  const best = candidates.sort((a, b) => a.cycles - b.cycles).at(0);
  const flags = names.map((name) => `--${name} ${parameters[name]}`).join(' ');
  return best && `curvescope export ${best.id} ${flags}`;
}

export async function timingWarning(
  core: Core,
  design: Design,
  parameters: Parameters,
  sources: Sources,
): Promise<string | undefined> {
  const kp = secretOperation(design.operations);
  // A module without a `done` has a fixed latency. Of any other edited or new RTL, nothing is known.
  const timing = design.handshake || !whyNoEstimate(core, sources) ? kp?.timing : undefined;
  if (!kp || timing === 'constant') return undefined;
  const isKnown = timing === 'data-dependent' || kp.timing === 'data-dependent';
  const fault = isKnown
    ? 'The timing of this core depends on the key, so do not use it with a secret scalar.'
    : 'The timing of this core may depend on the key: it has not been shown to be constant.';
  const other = await constantTimeDesign(parameters, sources);
  return `${fault} ${other ? `For secrets, use the constant-time design: ${other}` : 'Curvescope has no constant-time design for this curve.'}`;
}
