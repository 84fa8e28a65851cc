import { spawn } from 'node:child_process';
import { InputError } from '#base';
import { appHandler, readLessons, startServer, type Folders, type RunningServer } from '#serve';
import {
  LOCAL_DISK,
  BUILT_IN_RTL,
  designFolder,
  designId,
  ensureRuntime,
  ensureTools,
  openCoreFile,
  readSources,
} from '#tools';
import { EXIT, reportProgress, type CommandSpec } from '../command';

const DEFAULT_PORT = 5173;
const PORTS_TO_TRY = 20;

/** Without a chosen port, takes the first free one from the default upwards. */
async function listen(chosenPort: number | undefined, folders: Folders): Promise<RunningServer> {
  // Loaded here, so that the other commands start sooner.
  for (let port = chosenPort ?? DEFAULT_PORT; ; port++) {
    try {
      return await startServer(port, folders, appHandler);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (chosenPort !== undefined || port === DEFAULT_PORT + PORTS_TO_TRY) {
        throw new InputError(`Port ${port} is in use. Choose another with --port.`);
      }
    }
  }
}

function openInBrowser(url: string): void {
  const opener = process.platform === 'darwin' ? 'open' : 'xdg-open';
  // The address is printed too, so a machine without a desktop loses nothing.
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

export const serve: CommandSpec = {
  name: 'serve',
  summary: 'open the explorer on 127.0.0.1 (the default command)',
  example: 'serve my-mul --port 8080',
  takesCore: false,
  define(command) {
    command
      .argument('[designs...]', 'folders of designs of your own')
      .option('--port <number>', `the port (default: the first free one from ${DEFAULT_PORT})`)
      .option('--lessons <dir>', 'add your own lessons')
      .option('--no-open', 'do not open a browser');
  },
  async run(invocation) {
    const port = invocation.integer('port', 0, 65535);
    const folders = {
      rtl: invocation.text('rtl') ?? BUILT_IN_RTL,
      lessons: invocation.text('lessons'),
      designs: invocation.args.map(designFolder),
    };
    // A wrong folder is reported now, not on the page.
    readSources(folders.rtl);
    readLessons(folders.lessons);
    for (const folder of folders.designs) openCoreFile(folder, LOCAL_DISK);
    await ensureTools('compilers', 'yosys');
    await ensureRuntime(() => reportProgress('Compiling the simulation runtime (once)'));
    const [first] = folders.designs;
    const url = (await listen(port, folders)).url + (first ? `#/${designId(first)}` : '');
    console.error(`Curvescope is at ${url} (Ctrl+C stops it).`);
    if (process.stdout.isTTY && invocation.text('open') === 'true') openInBrowser(url);
    return EXIT.done;
  },
};
