/** Makes a design of dropped Verilog, as `curvescope add` does. */
import { Fragment, useId, useState, type ReactNode } from 'react';
import type { AddedDesign, DroppedFiles } from '#design';
import { connect } from '#engine';
import { CURVES, displayName } from '#math';
import { messageOf, navigate, trackWork } from '#state';
import { Button, Dialog, Notice } from '#ui';
import { closeDialog, useWorkbench } from './store';
import styles from './workbench.module.css';

/** With what a file's name says if it does that. */
const OPERATIONS = [
  { does: 'kp', label: 'Scalar multiplication k·P', name: /point|scalar|ecc|kp/i },
  { does: 'mul', label: 'Field multiplication', name: /mul/i },
  { does: 'sqr', label: 'Field squaring', name: /sq/i },
  { does: 'inv', label: 'Field inversion', name: /inv/i },
  { does: 'add', label: 'Field addition', name: /add/i },
];
const OWN_FIELDS = {
  poly: { option: 'Another binary field…', label: 'Polynomial', example: '8,4,3,1,0' },
  prime: { option: 'Another prime field…', label: 'Prime, in hex', example: '7fffffff' },
};
const USUAL_CURVE = 'sect163r2';

/** A curve whose size, or highest bit, is a number in the text. */
function likelyCurve(files: DroppedFiles['files']): string {
  const numbers = files.flatMap(({ text }) => text.match(/\b\d{3}\b/g) ?? []).map(Number);
  const mentioned = CURVES.filter(({ field }) =>
    numbers.some((number) => number === field.bits || number === field.bits - 1),
  );
  return (mentioned.findLast(({ nistName }) => nistName) ?? mentioned[0])?.name ?? USUAL_CURVE;
}

function Field({ label, children }: { label: string; children(id: string): ReactNode }): ReactNode {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </>
  );
}

function Findings({
  added: { id, folder, findings, questions },
}: {
  added: AddedDesign;
}): ReactNode {
  function open(): void {
    closeDialog();
    navigate(id, {});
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
      <p className={styles.folder}>
        The design and copies of your files are in <code>{folder}</code>. The page follows what you
        save there. To open it again, name that folder after <code>serve</code>.
      </p>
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
  const [does, setDoes] = useState(
    () => OPERATIONS.find(({ name }) => files.some((file) => name.test(file.name)))?.does ?? '',
  );
  const [curve, setCurve] = useState(() => likelyCurve(files));
  const [modulus, setModulus] = useState('');
  const [top, setTop] = useState('');
  const [state, setState] = useState<{ added?: AddedDesign; error?: string; isBusy?: boolean }>({});
  const ownField = Object.entries(OWN_FIELDS).find(([key]) => key === curve)?.[1];

  async function add(): Promise<void> {
    setState({ isBusy: true });
    const field = ownField ? { [curve]: modulus } : { curve };
    const request = {
      files,
      top: top.trim() || undefined,
      ...(does ? { does, field } : { field: {} }),
    };
    try {
      setState({ added: await trackWork((await connect()).addDesign!(request)) });
    } catch (error) {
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
            <Field label="It does">
              {(id) => (
                <select id={id} value={does} onChange={({ target }) => setDoes(target.value)}>
                  {OPERATIONS.map((each) => (
                    <option key={each.does} value={each.does}>
                      {each.label}
                    </option>
                  ))}
                  <option value="">Something else: I set the inputs by hand</option>
                </select>
              )}
            </Field>
            {does && (
              <Field label="Field">
                {(id) => (
                  <select id={id} value={curve} onChange={({ target }) => setCurve(target.value)}>
                    {CURVES.map((each) => (
                      <option key={each.name} value={each.name}>
                        {displayName(each)}
                      </option>
                    ))}
                    {Object.entries(OWN_FIELDS).map(([key, { option }]) => (
                      <option key={key} value={key}>
                        {option}
                      </option>
                    ))}
                  </select>
                )}
              </Field>
            )}
            {does && ownField && (
              <Field label={ownField.label}>
                {(id) => (
                  <input
                    id={id}
                    type="text"
                    required
                    placeholder={ownField.example}
                    value={modulus}
                    onChange={({ target }) => setModulus(target.value)}
                  />
                )}
              </Field>
            )}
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
