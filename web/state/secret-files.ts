/** Every signal and every picture of a run tells of its scalar, so a file cannot leave it out. */
import { create } from 'zustand';
import { useLink } from './link';
import { holdsSecret, secretNames } from './private-scalars';
import { useSession } from './session';

/** While `answer` is set, the page asks whether a file may hold the key. */
export const useSecretFileQuestion = create<{ answer: ((write: boolean) => void) | null }>(() => ({
  answer: null,
}));

function isSecretOnScreen(): boolean {
  const { shown } = useSession.getState();
  const isLinked = secretNames(useLink.getState().query).length > 0;
  return isLinked || (shown !== null && holdsSecret(shown.configuration));
}

/** Whether a file of a run on screen may be written. With a private key, only on express request. */
export async function mayWriteRun(): Promise<boolean> {
  if (!isSecretOnScreen()) return true;
  const write = await new Promise<boolean>((answer) => useSecretFileQuestion.setState({ answer }));
  useSecretFileQuestion.setState({ answer: null });
  return write;
}
