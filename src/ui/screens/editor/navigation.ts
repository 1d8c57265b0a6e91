import { returnTo } from '../../routes';

export const openLibrary = (): void => returnTo('#/editor/library');
export const openEditor = (): void => returnTo('#/editor');
