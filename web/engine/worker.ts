import { expose } from 'comlink';
import { loadCore } from '../../wasm/cores';
import { Session } from './session';

expose(new Session(loadCore));
