import type { Hardware } from '#design';
import { clockingOf } from '#design/own';
import { fieldParameters, RECURSION_MODULES } from '#lib';
import type { Unit } from './plan';

export function hardwareOf({ field, multiplier, cascade, handshake }: Unit): Hardware {
  const parameters = fieldParameters(field);
  if (handshake.does === 'sqr')
    return { top: 'field_square', parameters, clocking: clockingOf(handshake) };
  const { repeated, generate } = multiplier;
  const common = { opaque: RECURSION_MODULES, repeated, generate };
  if (handshake.does === 'mul') return { ...common, top: 'field_multiplier', parameters };
  return {
    ...common,
    top: 'field_inverter',
    parameters: { ...parameters, Cascade: cascade, Latency: multiplier.latency },
  };
}
