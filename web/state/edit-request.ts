import { create } from 'zustand';

/** The file that a person wants to change, while the page asks for the name of the variant. */
export const useEditRequest = create<{ file: string | null }>(() => ({ file: null }));

export function askToEdit(file: string | null): void {
  useEditRequest.setState({ file });
}
