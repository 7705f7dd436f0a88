import { excerpt } from '#core/agent-text/lines';
import { refusal } from '#core/i18n/refuse';
import { type Project, type ProjectFacts, UNFILED } from '#core/model/project';
import { projectNamed, remotesOf } from '#core/projects/identity';
import type { App, Caller } from '../app/app';

export const EVERY_PROJECT = '*';

export interface Place {
  project?: string;
  scope?: ProjectFacts;
}

/** A misspelt name is refused: a task filed under it would be seen by no one. */
export function namedProject({ store }: App, name: string): Project {
  const projects = store.all().map((data) => data.project);
  const project = projectNamed(projects, name);
  if (project) return project;
  const isShared = (one: Project): boolean =>
    projects.some((other) => other !== one && other.name.toLowerCase() === one.name.toLowerCase());
  const names = projects.map((one) => (isShared(one) ? (remotesOf(one)[0] ?? one.root ?? one.id) : one.name));
  throw refusal('task.noProject', { name, known: excerpt(names.join(', '), 600) });
}

/** Where something new is filed: the project named, else the caller's own, else Unfiled. */
export function projectToFileIn(app: App, { project, scope }: Place, { agent }: Caller): Project {
  if (project && project !== EVERY_PROJECT) return namedProject(app, project);
  return app.store.projectFor(agent?.project ?? scope ?? {});
}

export function projectsToList(app: App, { project, scope }: Place, { agent }: Caller): string[] {
  if (project && project !== EVERY_PROJECT) return [namedProject(app, project).id];
  const facts = agent?.project ?? scope;
  if (project || !facts) return app.store.all().map((data) => data.project.id);
  return [...new Set([app.store.findProject(facts)?.id ?? UNFILED.id, UNFILED.id])];
}
