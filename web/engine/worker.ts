import { expose } from 'comlink';
import { coreOf, loadCore } from '#cores';
import { Session } from './session';

expose(new Session(({ coreId, own }) => (own ? coreOf(own) : loadCore(coreId))));
