/** What an export needs of a k·P core: how to guard its ports, and how firmware drives them. */
import type { Curve } from '#math';
import type { Pins } from '#sim';
import type { Literal } from './descriptor';
import type { Settings } from './parameters';

/** A text names a number of the field's width in the driver: `k`, `x`, `y`, or one of the core's own. */
export type FirmwareValue = number | bigint | string;

/** Each call becomes a statement of the C driver. */
export interface Firmware {
  write(port: string, value: FirmwareValue): void;
  /** Fills the port from the host's source of random bits. */
  writeRandom(port: string): void;
  read(port: string, into: string): void;
  strobe(port: string): void;
  waitFor(port: string): void;
  /** For a byte-wide port: the lowest byte first, and the strobe after each. */
  sendBytes(port: string, strobe: string, value: FirmwareValue): void;
  receiveBytes(port: string, strobe: string, into: string): void;
  /**
   * Waits for the end of a k·P, and gives up on an error or on the point at infinity.
   * @param isResult false on the way to the result, where infinity means that the point is unfit.
   */
  waitForPoint(isResult?: boolean): void;
}

export interface Safeguards {
  readonly curve: Curve;
  /** In rtl/export/guard/. For a port `p_i` of the core, its `core_p_o` takes the host's place. */
  readonly guard: {
    readonly module: string;
    readonly parameters: Readonly<Record<string, Literal>>;
  };
  /** The inputs through which a scalar passes. */
  readonly secretPorts: readonly string[];
  /** The curve's constant that the check needs and the core does not take. */
  readonly spareConstant?: 'a' | 'b';
  /** The most points that one start has checked, and their basis. */
  readonly checks?: { readonly points: number; readonly inNormalBasis: boolean };
  /** The core has its curve built in and checks its point, so the guard does not. */
  readonly coreChecks?: boolean;
  /** Of the guard and the wiper, for each bit of the field, as `make synth-guard` finds it. */
  readonly area: { readonly lut6: number; readonly flipFlops: number };
  /** Inputs of a k·P that overwrites all that any other writes, if not the default ones. */
  readonly wipeInputs?: Settings;
  /** Operations that a clear runs as well, for registers that k·P leaves alone. */
  readonly alsoWipedBy?: readonly string[];
  /** Replaces `x` and `y` by `k` times that point; for X25519, `x` alone. */
  multiply(firmware: Firmware, rtl: Pick<Pins, 'constant'>): void;
  /** Reads 1 into `verdict` if `r` and `s` sign `hash` for the key `x`, `y`. */
  verify?(firmware: Firmware, rtl: Pick<Pins, 'constant'>): void;
}

/** The parameters that tell a guard its field and its curve. */
export function curveLiterals({ field, a, b }: Curve): Record<string, Literal> {
  const { bits: width, modulus } = field;
  return {
    M: width,
    Modulus: { value: modulus, width: width + 1 },
    A: { value: a, width },
    B: { value: b, width },
  };
}

export const flagLiteral = (isOn: boolean): Literal => ({ value: BigInt(isOn), width: 1 });
