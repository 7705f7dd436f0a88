import type { ReactNode } from 'react';
import { useProjectName } from '../i18n/names';
import { useBoard } from '../state/board';

export function ProjectOptions(): ReactNode {
  const nameOf = useProjectName();
  return Object.keys(useBoard(({ board }) => board.projects))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)))
    .map((id) => (
      <option key={id} value={id}>
        {nameOf(id)}
      </option>
    ));
}
