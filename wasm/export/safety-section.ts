/** What a datasheet says of the guard and of the clear. */
import type { Safeguards } from '#design';
import { displayName } from '#math';
import type { Guarding } from './guarding';
import { guardAreaOf } from './point-check';

const count = (value: number): string => value.toLocaleString('en');

function ownCheckItems({ curve, verify }: Safeguards, checkCycles: number): string[] {
  const point = verify ? ', or if the core finds its point off the curve' : '';
  return [
    `**Operands are checked.** If one has not been written since the last reset or clear${point}, \`done_o\` rises with \`error_o\` and \`infinity_o\`, and the result reads as 0. The check adds ${checkCycles} cycles to those below.`,
    `The curve is ${displayName(curve)}, and is built in.${verify ? ' A clear leaves some of the public numbers of a verification in the RAM, where they cannot be read.' : ''}`,
  ];
}

function checkItems(safeguards: Safeguards, checkCycles: number): string[] {
  if (safeguards.coreChecks) return ownCheckItems(safeguards, checkCycles);
  const { curve, secretPorts, spareConstant, checks } = safeguards;
  const isOwnModule = secretPorts.includes('k_i');
  const further =
    (checks?.points ?? 1) > 1
      ? ' Each further point, if the processors are given their own, takes about as many.'
      : '';
  return [
    `**The point is checked.** A k·P starts only if its point is on the curve${isOwnModule ? '' : ', and if all of its operands have been written since the last reset or clear'}. Otherwise \`done_o\` rises with \`error_o\` and \`infinity_o\`, and the result reads as 0. The check adds ${count(checkCycles)} cycles to those below.${further}`,
    isOwnModule
      ? `The curve is ${displayName(curve)}.`
      : `The check uses the curve's constants as you write them to the core.` +
        (spareConstant
          ? ` The core takes no ${spareConstant}, so that is the one of ${displayName(curve)} after a reset or a clear. For another, write it as an operand, with \`write_constant_i\` in place of \`write_i\`.`
          : ''),
  ];
}

function guardItems(safeguards: Safeguards, checkCycles: number): string[] {
  const { secretPorts } = safeguards;
  return [
    ...checkItems(safeguards, checkCycles),
    `**Secrets stay inside.** \`${secretPorts[0]}\` reads as 0. So does every result while the core is busy, and whatever an earlier k·P has left in its registers.`,
    'Whoever can write to the bus is trusted, and can use a scalar that is still there. The hardware does not check the order of a point; the driver does. Nothing here defends against power analysis or injected faults.',
  ];
}

export function safetySection({ safeguards, checkCycles, wipe }: Guarding): string {
  const items = [
    ...(safeguards ? guardItems(safeguards, checkCycles) : []),
    `**Clear.** \`clear_i\` stops the core and overwrites its registers and memories, by having it work on fixed, public inputs. That takes about ${count(wipe.cycles)} cycles, during which \`available_o\` is low and strobes are lost. Afterwards, write every operand again. A reset alone wipes nothing.`,
    '**Interrupt.** With `irq_enable_i` set, the pin `irq_o` is high from the end of an operation or a clear until `irq_acknowledge_i`.',
  ];
  return items.map((item) => `- ${item}`).join('\n');
}

/** Apart from the core's own costs, which the papers' figures compare with. */
export function guardCosts({ safeguards }: Guarding): string {
  if (!safeguards) return '';
  const { lut6, flipFlops } = guardAreaOf(safeguards);
  return `The guard, with its check and its clear, adds an estimated ${count(lut6)} 6-input LUTs and ${count(flipFlops)} flip-flops. \`make synth-guard\` synthesises it.\n`;
}
