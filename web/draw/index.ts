export { Boundary, Loading } from './Boundary';
export { KeyPrefix, useLinkKey } from './link-keys';
export { Bits } from './picture/Bits';
export { Hint } from './picture/Hint';
export { Label } from './picture/Label';
export { Legend } from './picture/Legend';
export { Note } from './picture/Note';
export { Picture } from './picture/Picture';
export { Pointable } from './picture/Pointable';
export { Tools } from './picture/Tools';
export { asButton } from './picture/as-button';
export { pointIn } from './picture/point-in';
export { reveal } from './picture/reveal';
export { BASELINE_PX, type Surface } from './picture/surface';
export { firstThatFits, monoCharacters, textWidth } from './picture/text-width';
export { usePictureExport, type Preparation } from './picture/use-picture-export';
export { Canvas } from './timeline/Canvas';
export { CursorLayer, Ruler, type Marker } from './timeline/Ruler';
export { WindowMark } from './timeline/WindowMark';
export { ZOOM_STEP, ZoomButtons } from './timeline/ZoomButtons';
export { drawPhaseBorders, drawPhases } from './timeline/draw-phases';
export { cycleAt, scrubbing, usePanZoom } from './timeline/gestures';
export { levelFor, TileCache, type Load, type Piece, type Track } from './timeline/tile-cache';
export { drawUnread, replayProgress } from './timeline/unread';
export { useShownRange } from './timeline/use-shown-range';
export { useTiles } from './timeline/use-tiles';
export { useViewport, type ViewportControl } from './timeline/use-viewport';
export {
  clampViewport,
  scaleOf,
  shows,
  spanOf,
  wholeRun,
  type Viewport,
} from './timeline/viewport';
