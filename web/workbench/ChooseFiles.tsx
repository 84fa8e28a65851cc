import { FolderOpen } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '#ui';

interface ChooseFilesProps {
  readonly children: ReactNode;
  onChoose(files: File[]): void;
}

export function ChooseFiles({ children, onChoose }: ChooseFilesProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} onClick={() => chooser.current?.click()}>
        {children}
      </Button>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Lets the same file be chosen again once it is mended.
          target.value = '';
          if (files.length > 0) onChoose(files);
        }}
      />
    </>
  );
}
