export { folderOf, variantFolder } from './folders';
export { Editor } from './lazy';
export { packedForLink, unpackedFromLink } from './link-packing';
export { createSketch } from './saving';
export { filesInZip } from './zip';
export { editorTheme } from './theme';
