import { expect, it } from 'vitest';
import { loadCore } from '#cores';
import { configure } from '#design';
import { sources } from '#testing';
import { withSharedCode } from './shared-code';
import { compilationOf, elaborate } from './verilator/elaborate';
import { verilate } from './verilator/translate';

const count = (cpp, pattern) => Object.values(cpp).join('').match(pattern)?.length ?? 0;
const DEFINED = /static void \w+__shared/g;
const CALLED = /__shared\(vlSelf\);/g;

const instance = (name, local, statements) => `void ${name}(Vtop_leaf__W4* vlSelf) {
    VL_DEBUG_IF(VL_DBG_MSGF("+ ${name}\\n"); );
    Vtop__Syms* const __restrict vlSymsp VL_ATTR_UNUSED = vlSelf->vlSymsp;
    auto& vlSelfRef = std::ref(*vlSelf).get();
    // Locals
    IData/*3:0*/ ${local};
    // Body
${statements.map((each) => `    ${each}\n`).join('')}}
`;
const share = (...instances) =>
  withSharedCode({ 'cpp/Vtop_leaf__W4__0.cpp': instances.join('\n') }, ['leaf']);

it("keeps one copy of each width of the ladder's 27 leaves", async () => {
  const hardware = configure(await loadCore('ladder'), {}, sources).design.hardware();
  const compilation = await compilationOf(hardware, sources);
  const shaping = { ...hardware, exposure: 'signals' };
  const cpp = await verilate(compilation, await elaborate(compilation), shaping);
  expect([count(cpp, DEFINED), count(cpp, CALLED)]).toEqual([2, 27]);
});

it('shares code whatever its locals are called, but not if a constant differs', () => {
  const copy = (name, local, shift) =>
    instance(name, local, [
      `vlSelfRef.a_i = vlSymsp->TOP.${name};`,
      `${local} = vlSelfRef.a_i << ${shift};`,
      `vlSelfRef.y_o = ${local};`,
    ]);
  const cpp = share(copy('one', 't0', 1), copy('two', 't1', 1), copy('three', 't2', 2));
  expect([count(cpp, DEFINED), count(cpp, CALLED)]).toEqual([2, 3]);
});

it.each([
  ['a local', ['t = vlSymsp->TOP.x;', 'vlSelfRef.y_o = t;']],
  ['a branch', ['if (vlSelfRef.a_i) {', 'vlSelfRef.y_o = vlSymsp->TOP.x;', '}']],
])('does not cut a function through %s', (_, statements) => {
  const whole = instance('one', 't', statements);
  expect(Object.values(share(whole))).toEqual([whole]);
});
