export { ensureChromium } from './browser';
