export { Explorer, PHONE, SIDEBAR_TAB, SoloView, useLoader } from './Explorer';
export { ExplorerPage } from './ExplorerPage';
export { ResultCard } from './ResultCard';
export { Controls } from './controls/Controls';
export { NumberField } from './controls/NumberField';
export { ParameterControls } from './controls/ParameterControls';
export { Guidance, UNGUIDED, type GuidanceValue } from './guidance';
