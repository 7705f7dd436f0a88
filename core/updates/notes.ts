const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** GitHub's feed gives a release's notes as HTML, which an item would show tag by tag. */
export function notesFromHtml(html: string): string {
  return html
    .replace(/\n?<li\b[^<>]*>\n?/g, '\n- ')
    .replace(/<\/(p|h\d|ul|ol|pre)>/g, '\n\n')
    .replace(/<\/?code>/g, '`')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
