// Shared by `npm run locales` and by the app, which starts a person's own copy of a file the same way.

const READINESS = [false, 'ai translated', true];
const PLURAL = /_(one|other)$/;

/** The plural forms that a count up to 1,000 can take in this language. */
function pluralForms(tag) {
  const rules = new Intl.PluralRules(tag);
  return [...new Set([...Array.from({ length: 1001 }, (_, count) => rules.select(count)), 'other'])];
}

/** Every key that the language needs, with its English. */
function sourcesFor(tag, english) {
  const forms = pluralForms(tag);
  return Object.entries(english).flatMap(([key, en]) => {
    if (!PLURAL.test(key)) return [[key, en]];
    if (key.endsWith('_one')) return [];
    return forms.map((form) => key.replace(PLURAL, `_${form}`)).map((own) => [own, english[own] ?? en]);
  });
}

export function aligned(tag, english, file, partial) {
  const entries = sourcesFor(tag, english)
    .filter(([key]) => !partial || file?.strings[key])
    .map(([key, en]) => {
      const { en: was = en, text = '', ready = false } = file?.strings[key] ?? {};
      return [key, { en, text, ready: was === en && text !== '' && ready }];
    });
  const claims = entries.map(([, entry]) => entry.ready);
  return {
    name: file?.name ?? new Intl.DisplayNames(tag, { type: 'language' }).of(tag),
    ready: READINESS.find((level) => claims.includes(level)) ?? false,
    strings: Object.fromEntries(entries),
  };
}
