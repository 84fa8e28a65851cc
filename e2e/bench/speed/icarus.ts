/** Icarus Verilog on the same RTL and pin changes, for as many cycles as it manages in the time. */
import assert from 'node:assert/strict';
import { toolPaths, verilogLiteral } from '#design';
import { cachedFolder, hashOf, runTool, writeFiles } from '#tools';
import type { Meter, Subject } from './subjects';

const PROBE_CYCLES = 16;

/** Icarus seldom reaches the end of a run, so the default waveforms are compared where it stops. */
function comparedSignals({ configuration: { design, operation, inputs } }: Subject): string[] {
  return design.instruments(operation.id, inputs).signals.flatMap(({ signals }) => signals);
}

/** Repeats the run until +cycles=N have passed. */
function testbench(subject: Subject): string {
  const { compilation: hardware, run, stimulus } = subject;
  const inputs = run.model.signals.filter(({ kind }) => kind === 'input');
  const parameters = Object.entries(hardware.parameters).map(
    ([name, value]) => `.${name}(${verilogLiteral(value)})`,
  );
  const changes = stimulus.map(
    ({ cycle, port, hex }) => `advance_to(${cycle}); ${port} = ${4 * hex.length}'h${hex};`,
  );
  return `module bench;
  ${inputs.map(({ name, width }) => `logic [${width - 1}:0] ${name} = ${name === 'rst_ni' ? 1 : 0};`).join('\n  ')}
  ${hardware.top} #(${parameters.join(', ')}) dut (${inputs.map(({ name }) => `.${name}`).join(', ')});
  int left, now;
  task advance_to(input int cycle);
    while (now < cycle) begin
      if (left == 0) begin
        #1 $display("@%0d", now);
        ${comparedSignals(subject)
          .map((name) => `$display("=${name} %h", dut.${name});`)
          .join('\n        ')}
        $finish;
      end
      #1 clk_i = 1; #1 clk_i = 0; now++; left--;
    end
  endtask
  initial if ($value$plusargs("cycles=%d", left)) #1 forever begin
    ${inputs.map(({ name }) => `${name} = 0;`).join(' ')}
    #1 clk_i = 1; #1 clk_i = 0; rst_ni = 1; now = 0;
    ${changes.join('\n    ')}
    advance_to(${run.totalCycles});
  end
endmodule
`;
}

function checkValues(printed: string, { run, name }: Subject): void {
  const frame = run.frame(Number(/^@(\d+)/m.exec(printed)[1]));
  // Registers without a reset are unknown here until they are written, and 0 in Verilator.
  const known = [...printed.matchAll(/^=(\S+) ([\da-f]+)$/gm)];
  assert(known.length > 0, `Icarus has no known value on ${name}`);
  for (const [, signal, hex] of known) {
    assert.equal(
      BigInt(`0x${hex}`),
      frame.value(signal),
      `Icarus disagrees on ${signal} of ${name}`,
    );
  }
}

export async function icarusMeter(subject: Subject): Promise<Meter> {
  const files = { ...subject.compilation.files, 'bench.sv': testbench(subject) };
  const compile = async (cwd: string): Promise<void> => {
    await writeFiles(cwd, files);
    await runTool(
      'iverilog',
      ['-g2012', '-pRECURSIVE_MOD_LIMIT=20', '-s', 'bench', ...toolPaths(files)],
      { cwd },
    );
  };
  const folder = await cachedFolder(`icarus/${hashOf(files)}`, compile, {
    activity: 'compiling a bench for Icarus',
  });
  async function time(cycles: number): Promise<number> {
    const start = performance.now();
    const printed = await runTool('vvp', ['-n', 'a.out', `+cycles=${cycles}`], { cwd: folder });
    const taken = performance.now() - start;
    // A repeated run starts with what the last one left in its registers.
    if (cycles > 0 && cycles < subject.run.totalCycles) checkValues(printed, subject);
    return taken;
  }

  const startUp = await time(0);
  let cycles = PROBE_CYCLES;
  return async (milliseconds) => {
    for (;;) {
      const taken = (await time(cycles)) - startUp;
      if (taken >= milliseconds) return (1000 * cycles) / taken;
      cycles = Math.ceil(cycles * Math.min(8, (1.3 * milliseconds) / Math.max(taken, 1)));
    }
  };
}
