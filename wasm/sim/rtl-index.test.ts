import { expect, it } from 'vitest';
import { RtlIndex } from './rtl-index';

const index = new RtlIndex(
  {
    'pkg.sv': `package pkg; typedef enum logic [3:0] { Off, Slow = 4'h8, Fast } mode_e; endpackage`,
    'top.sv': `module top (input pkg::mode_e mode_i);
      typedef enum logic { Idle, /* Gone, */ Busy } state_e;
      state_e state_d, state_q;
      for (genvar i = 0; i < 2; i++) begin : gen_lane
        logic hold_q;
        unit #(.Width(f(3))) u_unit (.a_i(g(mode_i)));
      end
    endmodule`,
    'unit.sv': `module unit (input logic a_i); logic x_q[2]; endmodule`,
  },
  'top',
);

it('places a signal in its instance, through generate blocks', () => {
  const inner = 'gen_lane[1].u_unit.x_q[0]';
  expect(index.moduleOf(inner)?.file).toBe('unit.sv');
  expect(index.instanceOf(inner)).toBe('gen_lane[1].u_unit.');
  expect(index.isInside(inner, ['unit'])).toBe(true);

  const outer = 'gen_lane[1].hold_q';
  expect(index.moduleOf(outer)?.file).toBe('top.sv');
  expect(index.instanceOf(outer)).toBe('');
  expect(index.isInside(outer, ['unit'])).toBe(false);
  expect(index.moduleOf('absent_q')).toBeUndefined();
});

it("names the states of a module's and of a package's enumerations", () => {
  expect([...index.stateNames('state_q')!].join(' ')).toBe('0,Idle 1,Busy');
  expect([...index.stateNames('mode_i')!].join(' ')).toBe('0,Off 8,Slow 9,Fast');
  expect(index.stateNames('gen_lane[0].hold_q')).toBeUndefined();
});
