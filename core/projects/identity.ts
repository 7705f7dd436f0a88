// Which project a caller means. A project's id is permanent; whatever it has been known by is an alias.
import { type Project, type ProjectFacts, UNFILED } from '../model/project';

const lastPart = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

const nameFrom = ({ name, remotes, root }: ProjectFacts): string =>
  name?.trim() || lastPart(remotes?.[0] ?? root ?? '');

export const remotesOf = (project: Project): string[] =>
  project.aliases.flatMap((alias) => (alias.startsWith('remote:') ? alias.slice('remote:'.length) : []));

/** The project that a person or an agent calls by this id, name, remote or folder. */
function projectNamed(projects: readonly Project[], name: string): Project | undefined {
  const wanted = name.trim().toLowerCase();
  const aliases = [`name:${wanted}`, `remote:${wanted}`, `folder:${name}`];
  const sameName = projects.filter((project) => project.name.toLowerCase() === wanted);
  return (
    projects.find(
      (project) => project.id === wanted || project.aliases.some((alias) => aliases.includes(alias)),
    ) ?? (sameName.length === 1 ? sameName[0] : undefined)
  );
}

export function findProject(projects: readonly Project[], facts: ProjectFacts): Project | undefined {
  const { name, remotes = [], repository, root } = facts;
  if (name) return projectNamed(projects, name);
  if (!root && remotes.length === 0) return projects.find((project) => project.id === UNFILED.id);
  const known = (alias: string): Project | undefined =>
    projects.find((project) => project.aliases.includes(alias));
  const ownRepository = known(`repository:${repository}`);
  // A folder can be emptied and given to another repository, which its remotes give away.
  const inFolder = known(`folder:${root}`);
  const sameFolder =
    inFolder && (remotes.length === 0 || remotesOf(inFolder).length === 0) ? inFolder : undefined;
  // A clone of a folder has that folder as its remote.
  const byRemote = remotes
    .map((remote) => known(`remote:${remote}`) ?? known(`folder:${remote}`))
    .find(Boolean);
  // Tasks can be filed under a name before anyone has worked in its repository.
  const named = known(`name:${nameFrom(facts).toLowerCase()}`);
  const awaited = named?.aliases.length === 1 ? named : undefined;
  // The repository goes first so that adding a remote which another project has orphans nothing.
  return ownRepository ?? byRemote ?? sameFolder ?? awaited;
}

/** The project, knowing what the facts add. The same object if they add nothing. */
export function withFacts(project: Project, facts: ProjectFacts): Project {
  if (project.id === UNFILED.id) return project;
  const { name, remotes = [], repository, root } = facts;
  const aliases = name
    ? [`name:${name.trim().toLowerCase()}`]
    : [
        ...remotes.map((remote) => `remote:${remote}`),
        repository && `repository:${repository}`,
        root && `folder:${root}`,
      ];
  const added = aliases.filter((alias): alias is string => !!alias && !project.aliases.includes(alias));
  const rootHere = facts.elsewhere ? undefined : root;
  if (added.length === 0 && (project.root || !rootHere)) return project;
  return { ...project, aliases: [...project.aliases, ...added], root: rootHere ?? project.root };
}

export function newProject(id: string, facts: ProjectFacts): Project {
  return withFacts({ id, name: nameFrom(facts), aliases: [] }, facts);
}
