/** What other people's flows read: a FuseSoC core file, and the clock constraint. */
import { stringify } from 'yaml';
import { LICENCE } from '#design';

export interface ProjectContents {
  readonly prefix: string;
  readonly title: string;
  readonly top: string;
  /** Those that a tool is given, in order, and those that they include or read. */
  readonly rtl: readonly string[];
  readonly included: readonly string[];
  readonly data: readonly string[];
  readonly megahertz: number;
}

function coreFile({ prefix, title, top, rtl, included, data }: ProjectContents): string {
  const copied = (path: string): object => ({ [path]: { file_type: 'user', copyto: path } });
  const core = {
    name: `curvescope:export:${prefix}:0`,
    description: title,
    license: 'Apache-2.0',
    filesets: {
      rtl: {
        file_type: 'systemVerilogSource',
        files: [
          ...included.map((path) => ({ [path]: { is_include_file: true } })),
          ...rtl,
          ...data.map(copied),
        ],
      },
      constraints: {
        files: [
          { [`constraints/${prefix}.sdc`]: { file_type: 'SDC' } },
          { [`constraints/${prefix}.lpf`]: { file_type: 'LPF' } },
        ],
      },
      driver: {
        files: [
          { [`driver/${prefix}.c`]: { file_type: 'cSource' } },
          { [`driver/${prefix}.h`]: { file_type: 'cSource', is_include_file: true } },
          { [LICENCE]: { file_type: 'user' } },
        ],
      },
      bench: {
        files: [{ 'testbench.sv': { file_type: 'systemVerilogSource' } }, copied('vectors.txt')],
      },
    },
    targets: {
      default: { filesets: ['rtl'], toplevel: top },
      synth: { filesets: ['rtl', 'constraints'], toplevel: top },
      sim: {
        filesets: ['rtl', 'bench'],
        toplevel: 'testbench',
        default_tool: 'icarus',
        tools: {
          icarus: { iverilog_options: ['-g2012', '-pRECURSIVE_MOD_LIMIT=20', `-DDUT=${top}`] },
        },
      },
    },
  };
  return `CAPI=2:\n${stringify(core)}`;
}

export function projectFiles(contents: ProjectContents): Record<string, string> {
  const { prefix, megahertz } = contents;
  const note = '# A starting point: DATASHEET.md says where this rate comes from.\n';
  return {
    [`${prefix}.core`]: coreFile(contents),
    [`constraints/${prefix}.lpf`]: `${note}FREQUENCY PORT "s_axi_aclk" ${megahertz} MHZ;\n`,
    [`constraints/${prefix}.sdc`]: `${note}create_clock -name s_axi_aclk -period ${(1000 / megahertz).toFixed(3)} [get_ports s_axi_aclk]\n`,
  };
}
