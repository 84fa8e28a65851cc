import { useState, type FormEvent, type ReactNode } from 'react';
import { moduleTemplate } from '#design/own';
import { messageOf, trackWork } from '#state';
import { Button, Dialog, Notice } from '#ui';
import { ChooseFiles } from './ChooseFiles';
import { importFiles } from './import-files';
import { openSketch } from './open-sketch';
import { Field, fieldTextsOf, OperationFields, USUAL_CURVE } from './OperationFields';
import { closeDialog } from './store';
import styles from './workbench.module.css';

export default function NewModuleDialog(): ReactNode {
  const [choice, setChoice] = useState({ does: 'mul', curve: USUAL_CURVE, modulus: '' });
  const [isClocked, setClocked] = useState(true);
  const [name, setName] = useState('');
  const [error, setError] = useState('');
  const usualName = `my_${choice.does}`;

  function create(event: FormEvent): void {
    event.preventDefault();
    const top = name.trim().replace(/[\s-]+/g, '_') || usualName;
    try {
      openSketch(
        moduleTemplate({ top, does: choice.does, field: fieldTextsOf(choice), isClocked }),
      );
    } catch (failure) {
      setError(messageOf(failure));
    }
  }
  const open = (files: File[]): void =>
    void trackWork(importFiles(files)).catch((failure: unknown) => setError(messageOf(failure)));

  return (
    <Dialog title="New module" onClose={closeDialog}>
      <form className={styles.stack} onSubmit={create}>
        <p>Start with the ports in place, and write the arithmetic. It is checked as you type.</p>
        <div className={styles.form}>
          <OperationFields choice={choice} onChange={setChoice} />
          <Field label="Timing">
            {(id) => (
              <select
                id={id}
                value={String(isClocked)}
                onChange={({ target }) => setClocked(target.value === 'true')}
              >
                <option value="true">Clocked, with start and done</option>
                <option value="false">Combinational</option>
              </select>
            )}
          </Field>
          <Field label="Name">
            {(id) => (
              <input
                id={id}
                type="text"
                placeholder={usualName}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            )}
          </Field>
        </div>
        {error && <Notice tone="bad">{error}</Notice>}
        <div className={styles.actions}>
          <ChooseFiles onChoose={open}>Open Verilog or a zip instead</ChooseFiles>
          <p />
          <Button type="submit" variant="primary">
            Create
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
