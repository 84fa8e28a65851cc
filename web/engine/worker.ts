import { expose } from 'comlink';
import { loadCore } from '#cores';
import { Session } from './session';

expose(new Session(loadCore));
