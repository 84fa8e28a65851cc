/** Whether any request to a worker is open, for the page's idle signal. */
import { create } from 'zustand';

const useOpenRequests = create<number>(() => 0);

export function countRequest<T>(request: Promise<T>): Promise<T> {
  useOpenRequests.setState((count) => count + 1, true);
  return request.finally(() => useOpenRequests.setState((count) => count - 1, true));
}

export function isEngineBusy(): boolean {
  return useOpenRequests.getState() > 0;
}

export function useEngineBusy(): boolean {
  return useOpenRequests((count) => count > 0);
}
