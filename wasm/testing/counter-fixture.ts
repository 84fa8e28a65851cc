/** A small design whose every cycle is known in closed form, for runs of any length. */
import type { Hardware } from '#design';
import { Model, Recorder, type RecorderOptions } from '#sim';
import { modelBytes } from './cores';

export const RING_BITS = 1141;
export const PULSE_PERIOD = 4099;
const SEED = 0xdeadbeefcafen;

const RTL = `
module counter_fixture (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        load_i,
  input  logic [47:0] seed_i,
  input  logic [31:0] limit_i,
  output logic        done_o
);
  logic [31:0] count_q;
  logic [12:0] slow_q;
  logic [2:0] lane_q[2];
  logic pulse;
  logic [${RING_BITS - 1}:0] ring_q;
  assign pulse = slow_q == 13'd${PULSE_PERIOD - 1};
  assign done_o = count_q == limit_i;
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      count_q <= '0;
      slow_q <= '0;
      ring_q <= '0;
      lane_q[0] <= '0;
      lane_q[1] <= '0;
    end else begin
      count_q <= count_q + 1;
      slow_q <= pulse ? '0 : slow_q + 1'b1;
      ring_q <= load_i ? ${RING_BITS}'(seed_i) : {ring_q[${RING_BITS - 2}:0], ring_q[${RING_BITS - 1}]};
      lane_q[0] <= count_q[2:0];
      lane_q[1] <= count_q[7:5];
    end
  end
endmodule
`;

const HARDWARE: Hardware = {
  top: 'counter_fixture',
  generate: () => ({ 'counter_fixture.sv': RTL }),
  strobes: ['load_i'],
};

/** What the design must hold, worked out without simulating it. */
export function expectedValues(cycle: number): Record<string, bigint> {
  const turned = SEED << BigInt(Math.max(cycle - 1, 0) % RING_BITS);
  const ring = BigInt.asUintN(RING_BITS, turned) | (turned >> BigInt(RING_BITS));
  const before = BigInt(Math.max(cycle - 1, 0));
  return {
    load_i: cycle === 0 ? 1n : 0n,
    count_q: BigInt(cycle),
    slow_q: BigInt(cycle % PULSE_PERIOD),
    pulse: cycle % PULSE_PERIOD === PULSE_PERIOD - 1 ? 1n : 0n,
    ring_q: cycle === 0 ? 0n : ring,
    'lane_q[0]': before & 7n,
    'lane_q[1]': (before >> 5n) & 7n,
  };
}

export async function runCounter(cycles: number, options?: RecorderOptions) {
  const pins = new Recorder(
    await Model.load(await modelBytes(HARDWARE)),
    HARDWARE.strobes,
    options,
  );
  pins.phase({ id: 'count', label: 'Count' });
  pins.step({ load_i: 1, seed_i: SEED, limit_i: cycles });
  await pins.waitFor('done_o');
  return pins.finish();
}
