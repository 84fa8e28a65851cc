/** An export as firmware sees it: a model of its AXI top module, and the registers that its C header names. */
import { toolPaths } from '#design';
import { exportFiles } from '#export';
import { Model, Recorder } from '#sim';
import { configureCore, modelBytes, sources } from './cores';

const CLOCKING = {
  clock: 's_axi_aclk',
  reset: { port: 's_axi_aresetn', level: 0 },
  heldEdges: 2,
  idleEdges: 2,
  resting: { s_axi_wstrb: 'f', s_axi_bready: '1', s_axi_rready: '1' },
} as const;

/** It has a core's own `Pins`, so that the core's driver can work through the bus. */
export class ExportedBus {
  /** Runs between the polls of a wait. */
  whileWaiting?: (port: string) => void;
  private pins: Recorder;

  constructor(
    readonly model: Model,
    private readonly core: Recorder,
    private readonly header: string,
    private readonly strobes: readonly string[],
  ) {
    this.restart();
  }

  restart() {
    this.pins = new Recorder(this.model.restart());
  }

  get cycle() {
    return this.pins.cycle;
  }

  get manifest() {
    return this.core.manifest;
  }

  get interrupt() {
    return this.pins.read('irq_o');
  }

  macro(name: string) {
    return Number(
      new RegExp(`#define [A-Z]+_${name.toUpperCase()} (\\w+?)u?\\s`).exec(this.header)?.[1],
    );
  }

  phase() {}

  constant(name: string) {
    return this.core.constant(name);
  }

  idle(cycles: number) {
    for (let cycle = 0; cycle < cycles; cycle++) this.pins.step();
  }

  readWord(address: number) {
    this.pins.step({ s_axi_araddr: address, s_axi_arvalid: 1 });
    this.pins.step({ s_axi_arvalid: 0 });
    const [valid, word] = [this.pins.read('s_axi_rvalid'), this.pins.read('s_axi_rdata')];
    if (!valid) throw new Error('The read got no answer.');
    this.pins.step();
    return word;
  }

  writeWord(address: number, word: bigint | number) {
    this.pins.step({ s_axi_awaddr: address, s_axi_wdata: word, s_axi_awvalid: 1, s_axi_wvalid: 1 });
    this.pins.step();
    this.pins.step({ s_axi_awvalid: 0, s_axi_wvalid: 0, s_axi_wdata: 0 });
  }

  private wordsOf(port: string) {
    return Array.from({ length: this.macro(`${port}_WORDS`) || 1 }, (_, index) => index);
  }

  read(port: string) {
    const words = this.wordsOf(port).map(
      (index) => this.readWord(this.macro(port) + 4 * index) << BigInt(32 * index),
    );
    return words.reduce((a, b) => a | b);
  }

  set(values: Record<string, bigint | number>) {
    for (const [port, value] of Object.entries(values).filter(
      ([name]) => !this.strobes.includes(name),
    )) {
      for (const index of this.wordsOf(port))
        this.writeWord(
          this.macro(port) + 4 * index,
          (BigInt(value) >> BigInt(32 * index)) & 0xffffffffn,
        );
    }
  }

  step(values: Record<string, bigint | number> = {}) {
    this.set(values);
    const raised = this.strobes.filter((name) => values[name]).map((name) => this.macro(name));
    this.writeWord(
      0,
      raised.reduce((a, b) => a + b, 0),
    );
  }

  async waitFor(port: string) {
    while (!this.read(port)) this.whileWaiting?.(port);
  }

  async clear() {
    this.step({ clear_i: 1 });
    while (!this.read('available_o')) this.idle(200);
  }
}

export async function exportedBus(id: string, settings = {}) {
  const configuration = await configureCore(id, { ...settings, op: 'kp' });
  const { core, parameters, design } = configuration;
  const hardware = design.hardware();
  const model = await modelBytes(hardware);
  const files = await exportFiles({ core, parameters, sources, model, synthesised: null });
  const rtl = Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith('rtl/')));
  const whole = await modelBytes({
    top: `${id}_axi`,
    files: toolPaths(rtl),
    overlay: rtl,
    clocking: CLOCKING,
  });
  const strobes = [...hardware.strobes, 'clear_i', 'irq_acknowledge_i', 'write_constant_i'];
  const bus = new ExportedBus(
    await Model.load(whole),
    new Recorder(await Model.load(model)),
    files[`driver/${id}.h`],
    strobes,
  );
  return { ...configuration, bus, files };
}
