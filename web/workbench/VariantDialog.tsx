/** Names the copy that an edit goes into. */
import { useState, type FormEvent, type ReactNode } from 'react';
import { coreEntry } from '#cores';
import type { Core } from '#design';
import { LONGEST_NAME } from '#design/own';
import { useSketches } from '#engine';
import { folderOf, variantFolder } from '#pages/editor';
import { askToEdit, pick, queryFor, useEditRequest, useLink, useSession } from '#state';
import { Button, Dialog } from '#ui';
import { openSketch } from './open-sketch';
import { Field } from './OperationFields';
import styles from './workbench.module.css';

/** The keys of a link that belong to a lesson, or to a page around the view. */
const PAGE_KEYS = ['core', 'step', 'present', 'embed'];

function freeName({ id, title, own }: Core): string {
  const stem = own ? `${title.slice(0, LONGEST_NAME - 12)} (copy)` : `My ${coreEntry(id).nickname}`;
  const taken = Object.values(useSketches.getState()).map((sketch) => sketch?.name);
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem} ${count}`;
  return name;
}

export default function VariantDialog(): ReactNode {
  const [configuration] = useState(() => useSession.getState().shown!.configuration);
  const { core } = configuration;
  const [name, setName] = useState(() => freeName(core));

  function create(event: FormEvent): void {
    event.preventDefault();
    const view = pick(useLink.getState().query, (key) => !PAGE_KEYS.includes(key));
    const query = { ...queryFor(configuration, view), file: useEditRequest.getState().file! };
    const chosen = name.trim() || freeName(core);
    askToEdit(null);
    openSketch(core.own ? folderOf(core.own, chosen) : variantFolder(configuration, chosen), query);
  }

  return (
    <Dialog title={core.own ? 'Edit a copy' : 'Edit a variant'} onClose={() => askToEdit(null)}>
      <form className={styles.stack} onSubmit={create}>
        <p>
          Your changes go into a design of your own, which this browser keeps. The original stays as
          it is, and both stand on the chart.
        </p>
        <div className={styles.form}>
          <Field label="Name">
            {(id) => (
              <input
                id={id}
                type="text"
                maxLength={LONGEST_NAME}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            )}
          </Field>
        </div>
        <div className={styles.actions}>
          <p />
          <Button type="submit" variant="primary">
            Start editing
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
