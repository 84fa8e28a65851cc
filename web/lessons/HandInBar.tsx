import { Send, User } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Lesson } from '#lessons';
import { messageOf, showToast } from '#state';
import { Button, Dialog } from '#ui';
import { openSteps, saveHandIn } from './hand-in';
import styles from './HandIn.module.css';
import { progressIn, useProgress } from './progress';
import { NameForm, RestoreButton } from './SignIn';

function handIn(lesson: Lesson): void {
  try {
    const name = saveHandIn(lesson);
    const open = openSteps(lesson).map((step) => String(lesson.steps.indexOf(step) + 1));
    const list = new Intl.ListFormat('en-GB').format(open);
    const rest = open.length > 0 ? ` Still open: step${open.length > 1 ? 's' : ''} ${list}.` : '';
    const text = `Saved ${name}. Nothing has been sent: give this file to your lecturer.${rest}`;
    showToast({ tone: open.length > 0 ? 'info' : 'good', text });
  } catch (error) {
    showToast({ tone: 'bad', text: messageOf(error) });
  }
}

/** Whose work this is, and the button that saves it. */
export function HandInBar({ lesson }: { lesson: Lesson }): ReactNode {
  const student = useProgress((all) => progressIn(all, lesson.slug).student);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <div className={styles.bar}>
      <Button
        variant="quiet"
        icon={User}
        title="Change the name, or restore work"
        onClick={() => setOpen(true)}
      >
        <span>{student}</span>
      </Button>
      <Button icon={Send} onClick={() => handIn(lesson)}>
        Hand in
      </Button>
      {isOpen && (
        <Dialog title="Your work" onClose={close}>
          <NameForm {...{ lesson, student }} action="Change" onDone={close} />
          <p className={styles.note}>
            Another name gives other numbers. Your files and answers stay, and the answers will need
            working out again.
          </p>
          <div>
            <RestoreButton lesson={lesson} onDone={close} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
