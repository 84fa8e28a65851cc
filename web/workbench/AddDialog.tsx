/** Makes a design of dropped Verilog, as `curvescope add` does. */
import { Fragment, useState, type ReactNode } from 'react';
import type { AddedDesign, DroppedFiles } from '#design';
import { connect, NeedsToolsError } from '#engine';
import { CURVES } from '#math';
import { messageOf, navigate, trackWork } from '#state';
import { Button, Dialog, Notice } from '#ui';
import { openSketch } from './open-sketch';
import { Field, fieldTextsOf, OperationFields, OPERATIONS, USUAL_CURVE } from './OperationFields';
import { closeDialog, useWorkbench } from './store';
import ToolsOffer from './ToolsOffer';
import styles from './workbench.module.css';

/** A curve whose size, or highest bit, is a number in the text. */
function likelyCurve(files: DroppedFiles['files']): string {
  const numbers = files.flatMap(({ text }) => text.match(/\b\d{3}\b/g) ?? []).map(Number);
  const mentioned = CURVES.filter(({ field }) =>
    numbers.some((number) => number === field.bits || number === field.bits - 1),
  );
  return (mentioned.findLast(({ nistName }) => nistName) ?? mentioned[0])?.name ?? USUAL_CURVE;
}

function Findings({ added: { made, findings, questions } }: { added: AddedDesign }): ReactNode {
  function open(): void {
    if ('files' in made) return openSketch(made.files);
    closeDialog();
    navigate(made.id, {});
  }
  return (
    <div className={styles.stack}>
      <dl className={styles.formats}>
        {findings.map(([name, meaning]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
      {questions.map(({ line, question }) => (
        <Notice key={line} tone="warning">
          Fill in line {line} of core.yaml. {question}
        </Notice>
      ))}
      {'folder' in made && (
        <p className={styles.folder}>
          The design and copies of your files are in <code>{made.folder}</code>. The page follows
          what you save there. To open it again, name that folder after <code>serve</code>.
        </p>
      )}
      <div className={styles.actions}>
        <p />
        <Button variant="primary" onClick={open} autoFocus>
          Open the design
        </Button>
      </div>
    </div>
  );
}

export default function AddDialog(): ReactNode {
  const files = useWorkbench(({ dropped }) => dropped);
  const [choice, setChoice] = useState(() => ({
    does: OPERATIONS.find(({ name }) => files.some((file) => name.test(file.name)))?.does ?? '',
    curve: likelyCurve(files),
    modulus: '',
  }));
  const [top, setTop] = useState('');
  const [state, setState] = useState<{
    added?: AddedDesign;
    error?: string;
    isBusy?: boolean;
    needsTools?: boolean;
  }>({});

  async function add(): Promise<void> {
    setState({ isBusy: true });
    const request = {
      files,
      top: top.trim() || undefined,
      does: choice.does || undefined,
      field: fieldTextsOf(choice),
    };
    try {
      setState({ added: await trackWork((await connect()).addDesign(request)) });
    } catch (error) {
      if (error instanceof NeedsToolsError) return setState({ needsTools: true });
      setState({ error: messageOf(error).replace('--top', 'the field "Top module"') });
    }
  }

  return (
    <Dialog title="Add your hardware" onClose={closeDialog}>
      {state.added ? (
        <Findings added={state.added} />
      ) : (
        <form
          className={styles.stack}
          onSubmit={(event) => {
            event.preventDefault();
            void add();
          }}
        >
          <p className={styles.folder}>{files.map(({ name }) => name).join(', ')}</p>
          <div className={styles.form}>
            <OperationFields choice={choice} allowsByHand onChange={setChoice} />
            <Field label="Top module">
              {(id) => (
                <input
                  id={id}
                  type="text"
                  placeholder="Found in the files"
                  value={top}
                  onChange={({ target }) => setTop(target.value)}
                />
              )}
            </Field>
          </div>
          {state.needsTools && (
            <ToolsOffer onReady={() => void add()}>
              Your files are built in this browser.
            </ToolsOffer>
          )}
          {state.error && (
            <Notice tone="bad">
              <pre tabIndex={0}>{state.error}</pre>
            </Notice>
          )}
          <div className={styles.actions}>
            <p className={styles.hint}>The files stay on this computer.</p>
            <Button type="submit" variant="primary" disabled={state.isBusy}>
              {state.isBusy ? 'Trying it…' : 'Add'}
            </Button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
