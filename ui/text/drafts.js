// Words that have not been sorted into the catalogues yet.

export const englishDrafts = {};

export const chineseDrafts = {};
