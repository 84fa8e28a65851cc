import { expose } from 'comlink';
import { loadCore } from '../../wasm/cores/registry';
import { Session } from './session';

expose(new Session(loadCore));
