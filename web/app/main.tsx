import '#ui/base.css';
import { createRoot } from 'react-dom/client';
import { Boundary } from '#draw';
import { startLink, startTheme } from '#state';
import { Placeholder } from '#ui';
import { App } from './App';
import { missingFeatures } from './features';

const root = createRoot(document.getElementById('root')!);
const missing = missingFeatures();

startTheme();
if (missing.length === 0) {
  startLink();
  root.render(
    <Boundary>
      <App />
    </Boundary>,
  );
} else {
  root.render(
    <main style={{ height: '100%' }}>
      <Placeholder>
        <h1>This browser cannot run Curvescope</h1>
        <p role="alert">It lacks {missing.join(' and ')}.</p>
        <p>Use a current Chrome, Edge, Firefox or Safari, without a lockdown mode.</p>
      </Placeholder>
    </main>,
  );
}
