export { exportFiles } from './files';
export { declare, list } from './wrappers';
export { REGISTER_BLOCK, sampleWrappers, wrap, type Wrapped } from './wrapped';
