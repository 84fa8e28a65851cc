import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { itemsOf, LONGEST_NAME, studentKey, type Lesson } from '#lessons';
import { ChooseFiles } from '#pages/workbench';
import { messageOf, navigate, showToast, trackWork, useLink } from '#state';
import { Button } from '#ui';
import { restoreHandIn, setStudent } from './hand-in';
import styles from './HandIn.module.css';

export function RestoreButton({ lesson, onDone }: { lesson: Lesson; onDone?(): void }): ReactNode {
  async function restore([file]: File[]): Promise<void> {
    try {
      const text = await restoreHandIn(lesson, file);
      if (!text) return;
      showToast({ tone: 'good', text });
      const { path, query } = useLink.getState();
      navigate(path, { step: query.step ?? 1 });
    } catch (error) {
      showToast({ tone: 'bad', text: `${file.name}: ${messageOf(error)}` });
    }
    onDone?.();
  }
  return (
    <ChooseFiles onChoose={(files) => void trackWork(restore(files))}>
      Restore from a file
    </ChooseFiles>
  );
}

interface NameFormProps {
  readonly lesson: Lesson;
  readonly student: string;
  readonly action: string;
  onDone?(): void;
}

export function NameForm({ lesson, student, action, onDone }: NameFormProps): ReactNode {
  const [name, setName] = useState(student);
  const id = useId();
  const isNew = studentKey(name) !== '' && name !== student;
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isNew) return;
    setStudent(lesson, name);
    onDone?.();
  }
  return (
    <form className={styles.name} onSubmit={submit}>
      <label htmlFor={id}>Your name or number</label>
      <input
        id={id}
        type="text"
        value={name}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" variant={student ? 'outline' : 'primary'} disabled={!isNew}>
        {action}
      </Button>
    </form>
  );
}

/** The door of a graded lesson. */
export function SignIn({ lesson }: { lesson: Lesson }): ReactNode {
  const points = itemsOf(lesson).reduce((sum, { possible }) => sum + possible, 0);
  return (
    <div className={styles.door}>
      <p className="eyebrow">Graded, out of {Math.round(100 * points) / 100} points</p>
      <h1>{lesson.title}</h1>
      <p>{lesson.summary}</p>
      <NameForm lesson={lesson} student="" action="Start" />
      <p className={styles.note}>
        Your numbers are drawn from this, so type it as your lecturer has asked. Your work stays in
        this browser until you hand it in as a file.
      </p>
      <div>
        <RestoreButton lesson={lesson} />
      </div>
    </div>
  );
}
