import { loadCore } from '#cores';
import {
  fingerprintOf,
  generatedFiles,
  isVerilog,
  resolveParameters,
  type Core,
  type Hardware,
  type Parameters,
} from '#design';
import type { Sources } from '#sim';

const logicOf = (hardware: Hardware): unknown[] => [
  hardware.parameters,
  Object.values(generatedFiles(hardware)).map(fingerprintOf),
];

/** The design of ours whose model serves a variant, if it changes only comments or run-time programs in listings. */
export async function originalWithSameHardware(
  variant: Core,
  parameters: Parameters,
  sources: Sources,
): Promise<{ coreId: string; parameters: Parameters } | null> {
  const { own } = variant;
  if (own?.kind !== 'variant') return null;
  if (Object.entries(own.files).some(([path, text]) => isVerilog(path) && text !== sources[path]))
    return null;
  const base = await loadCore(own.base);
  const ours = resolveParameters(base.parameters, parameters);
  const [changed, original] = [variant.design(parameters, sources), base.design(ours, sources)].map(
    (design) =>
      JSON.stringify(logicOf(design.hardware()), (_, value) =>
        typeof value === 'bigint' ? String(value) : value,
      ),
  );
  return changed === original ? { coreId: base.id, parameters: ours } : null;
}
