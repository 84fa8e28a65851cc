import { createECDH } from 'node:crypto';
import { loadCore } from '#cores';
import { configure, simulate, type Hardware, type Settings } from '#design';
import { opensslName, type Curve, type Point } from '#math';
import { Model, Recorder, type Sources } from '#sim';
import { buildModel, compilationOf, lint, readSources, synthesiseDesign } from '#tools';

export const sources = readSources();

/** Settings in which a bigint stands for its hex. */
type TestSettings = Record<string, string | number | bigint>;

export async function configureCore(id: string, settings: TestSettings = {}, rtl = sources) {
  const asText = Object.entries(settings).map(([name, value]) => [
    name,
    typeof value === 'bigint' ? value.toString(16) : value,
  ]);
  return configure(await loadCore(id), Object.fromEntries(asText) as Settings, rtl);
}

export function modelBytes(hardware: Hardware, rtl: Sources = sources) {
  return buildModel(hardware, rtl);
}

export async function runCore(id: string, settings: TestSettings = {}, rtl = sources) {
  const configuration = await configureCore(id, settings, rtl);
  const bytes = await modelBytes(configuration.design.hardware(), rtl);
  return { configuration, ...(await simulate(configuration, bytes)) };
}

export async function synthesiseCore(id: string, settings: TestSettings = {}) {
  const { core, parameters } = await configureCore(id, settings);
  return synthesiseDesign(core, parameters, sources);
}

/** The pins of a bare module, which needs `clk_i` and `rst_ni`. `generate` can give a wrapper. */
export async function runModule(hardware: Hardware, rtl = sources) {
  return new Recorder(await Model.load(await modelBytes(hardware, rtl)), hardware.strobes);
}

export async function lintOfHardware(hardware: Hardware) {
  return lint(await compilationOf(hardware, sources));
}

/** k·G from OpenSSL, for any k. */
export function opensslMultiple(curve: Curve, k: bigint): Point {
  const scalar = k % curve.order!;
  if (scalar === 0n) return null;
  const ecdh = createECDH(opensslName(curve));
  const digits = 2 * Math.ceil(curve.field.bits / 8);
  ecdh.setPrivateKey(scalar.toString(16).padStart(digits, '0'), 'hex');
  const coordinates = ecdh.getPublicKey('hex').slice(2);
  return {
    x: BigInt(`0x${coordinates.slice(0, digits)}`),
    y: BigInt(`0x${coordinates.slice(digits)}`),
  };
}
