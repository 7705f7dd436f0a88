import { UNFILED } from '#core/model/project';
import { useBoard } from '../state/board';
import { useText } from './text';

export function useProjectName(): (id: string) => string {
  const t = useText();
  const projects = useBoard(({ board }) => board.projects);
  return (id) => (id === UNFILED.id ? t('window.unfiled') : (projects[id]?.name ?? ''));
}
