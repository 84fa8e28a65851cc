/** Apart from the folder's other entry point, so that the page loads nothing that reads core.yaml. */
export { moduleCore } from './module-core';
export { variantCore } from './variant-core';
