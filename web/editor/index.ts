export { folderOf, variantFolder } from './folders';
export { Editor } from './lazy';
export { packedForLink, unpackedFromLink } from './link-packing';
export { createSketch, deleteSketch, store as storeSketch } from './saving';
export { filesInZip } from './zip';
export { editorTheme } from './theme';
